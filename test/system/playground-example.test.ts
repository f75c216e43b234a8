import { afterAll, beforeAll, expect, test } from "vitest";
import { launchBrowser } from "../support/browser.ts";
import { copyExample } from "../support/example.ts";
import { openPlayground } from "./playground-page.ts";

const app = copyExample();
let browser, server;
beforeAll(async () => ([browser, server] = await Promise.all([launchBrowser(), app.serve("dev")])));
afterAll(() => Promise.all([browser?.close(), app[Symbol.asyncDispose]()]));

test("suggested prompts read the browser's time zone and change its theme, and the inspector shows how", async () => {
  await using ui = await openPlayground(browser, server.url, {
    timezoneId: "Asia/Tokyo",
    colorScheme: "light",
  });
  await ui.button("What is my time zone?").click();

  await ui.expectChat("Your time zone is Asia/Tokyo.");
  await ui.expectSteps("get_time_zone", "Issued", "Parked", "Answered");
  const events = ui.page.getByRole("region", { name: "Raw events" });
  await events.getByText("TOOL_CALL_START").click();
  await expect.poll(() => events.innerText()).toContain('"toolCallName": "get_time_zone"');
  expect(
    await ui.page.getByRole("list", { name: "Suggested prompts" }).getByRole("button").allInnerTexts(),
  ).toEqual(["Switch to the dark theme", "Ask me to confirm something", "Look up order 1042"]);

  const background = () => ui.page.evaluate("getComputedStyle(document.body).backgroundColor");
  expect(await background()).toBe("rgb(255, 255, 255)");
  await ui.button("Switch to the dark theme").click();

  await ui.expectChat("The theme is now dark.");
  expect(await background()).toBe("rgb(22, 23, 28)");
});

test("a reload in the middle of a park keeps the time left, and the keyboard finishes the call", async () => {
  await using ui = await openPlayground(browser, server.url);
  await ui.say("Ask me to confirm something");
  await ui.expectSteps("confirm", "Issued", "Parked");

  await ui.page.reload();
  await expect
    .poll(() => ui.page.getByRole("dialog").getByRole("timer").innerText())
    .toMatch(/^[89]:\d\d left$/);
  await ui.page.locator("[role=dialog]:focus").waitFor();
  await ui.page.keyboard.press("Tab");
  await ui.page.keyboard.press("Enter");

  await ui.expectChat("You said yes.");
  await ui.expectSteps("confirm", "Issued", "Parked", "Answered");
  await ui.page.locator("textarea:focus").waitFor();
});

test("a new message abandons a parked call", async () => {
  await using ui = await openPlayground(browser, server.url);
  await ui.say("Ask me to confirm something");
  await ui.expectSteps("confirm", "Issued", "Parked");
  await ui.say("What can you do?");

  await ui.expectSteps("confirm", "Issued", "Parked", "Abandoned");
  await ui.chat.getByRole("cell", { name: "An approval" }).waitFor();
  expect(await ui.page.getByRole("dialog").count()).toBe(0);
});

test("the page gets only the filtered view of an order", async () => {
  await using ui = await openPlayground(browser, server.url);
  await ui.button("Look up order 1042").click();

  await ui.expectChat("kept both from your browser");
  await ui.expectSteps("look_up_order", "Issued", "Finished");
  const card = await ui.page.getByRole("article").textContent();
  expect(card).toContain("Walnut desk lamp");
  expect(card).not.toMatch(/4242|loyal/);
});

test("a refund is denied with a reason, then approved after a reload", async () => {
  await using ui = await openPlayground(browser, server.url);
  await ui.button("Refund order 1042").click();
  await ui.page.getByLabel("Reason for denying").fill("Too soon");
  await ui.button("Deny").click();
  await ui.expectChat("The user's reason: Too soon");
  await ui.expectSteps("refund_order", "Issued", "Asked for approval", "Denied");

  await ui.say("Refund order 1042");
  await ui.expectSteps("refund_order", "Issued", "Needs approval");
  await ui.page.reload();
  await ui.button("Allow once").click();
  await ui.expectChat("I refunded €89.00.");
});

test("a return asks a question, calls the page, shows progress, and waits for a timer and the courier", async () => {
  await using ui = await openPlayground(browser, server.url);
  await ui.button("Return order 1042").click();
  await ui.page.getByLabel("Reason").selectOption("Damaged");
  await ui.page.getByLabel("Seconds").fill("1");
  await ui.button("Send answer").click();

  await ui.expectChat("The courier collected your Walnut desk lamp");
  await ui.expectSteps("return_order", "Issued", "Finished");
  const events = ui.page.getByRole("region", { name: "Raw events" });
  await events.locator("details").evaluateAll((rows) => rows.forEach((row) => (row.open = true)));
  for (const text of ['"get_time_zone"', "Printing the label", '"timer"'])
    await expect.poll(() => events.textContent()).toContain(text);
});

test("a graph's interrupt, which belongs to no call, is a form too", async () => {
  await using ui = await openPlayground(browser, `${server.url}/#route=/workflow`);
  await ui.button("Book a delivery").click();
  await ui.page
    .getByRole("dialog", { name: "When shall we deliver" })
    .getByLabel("slot")
    .selectOption("morning");
  await ui.button("Send answer").click();
  await ui.expectChat("Booked for tomorrow morning, Europe/Paris time.");
});

test("a subagent's work shows inside its call, and it reaches the page's tools", async () => {
  await using ui = await openPlayground(browser, server.url);
  await ui.button("Plan a delivery").click();

  await ui.expectChat("the courier will come by day");
  expect(await ui.page.getByRole("region", { name: "Subagent plan_delivery" }).innerText()).toContain(
    "Your time zone is Europe/Paris.",
  );
});

test("a tool that the user defines is checked, kept, and answered by hand", async () => {
  await using ui = await openPlayground(browser, server.url);
  for (const [name, parameters, problem] of [
    ["confirm", "{}", "Another tool has that name."],
    ["pick", "{ type: object }", "must be a valid JSON object"],
    ["pick", '{"type":"objekt"}', '"type" must be "object"'],
    ["pick", '{"properties":5}', '"properties" must be an object'],
    ["pick", '{"properties":{"of":{"type":"text"}}}', '"properties.of.type" must be one of'],
  ]) {
    await ui.defineTool(name, parameters);
    await expect.poll(() => ui.page.getByRole("alert").innerText()).toContain(problem);
  }
  await ui.defineTool("pick", '{"type":"object","properties":{"of":{"type":"string"}}}');
  await ui.page.reload();

  await ui.say('Call pick with {"of":"colours"}');
  await ui.expectChat('"of": "colours"');
  await ui.page.getByRole("textbox", { name: "Result" }).fill("teal");
  await ui.button("Send result").click();
  await ui.expectChat("The tool returned: teal");

  // With an empty box, it is an error all the same.
  await ui.say("Call pick");
  await ui.button("Send as error").click();
  await ui.expectChat("I could not use that tool.");
  await ui.expectSteps("pick", "Issued", "Parked", "Failed");
});

test("on a phone, the thread list leads back to an earlier thread, and nothing overflows", async () => {
  await using ui = await openPlayground(browser, server.url, { viewport: { width: 320, height: 700 } });
  const question = `Time zone? ${"x".repeat(200)}`;
  await ui.say(question);
  await ui.expectChat("Europe/Paris");
  expect(await ui.page.evaluate("document.documentElement.scrollWidth")).toBe(320);
  const cramped = await ui.page.locator("button, summary, input, textarea, h1").evaluateAll((all) =>
    all
      .filter((it) => it.checkVisibility())
      .filter((it) => (it.matches("h1") ? it.scrollWidth > it.clientWidth : it.offsetHeight < 44))
      .map((it) => it.outerHTML),
  );
  expect(cramped).toEqual([]);

  await ui.page.getByRole("radio", { name: "Threads" }).check();
  await ui.button("New thread").click();
  await ui.expectChat("Talk to your agent");
  await ui.page.reload();
  await ui.page.getByRole("radio", { name: "Threads" }).check();
  await ui.page.getByRole("link", { name: "Time zone? xxx" }).click();
  await ui.expectChat("Europe/Paris");
});

test("an answer given while the server is dead gets through, once, after a restart", async () => {
  await using ui = await openPlayground(browser, server.url);
  await ui.say("Ask me to confirm something");
  await ui.expectSteps("confirm", "Issued", "Parked");

  await server.crash();
  await ui.button("No").click();
  await ui.expectChat("The server cannot be reached.");
  await ui.expectSteps("confirm", "Issued", "Parked", "Answer not sent yet");

  await app.spawn(["dev", "--port", new URL(server.url).port]).waitFor(/is ready at/);
  await ui.expectChat("You said no.");
  await ui.expectSteps("confirm", "Issued", "Parked", "Answered");
  await ui.page.reload();
  await ui.expectChat("You said no.");
  expect(await ui.chat.getByText("You said").count()).toBe(1);
});
