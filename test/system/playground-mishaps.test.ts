import { TestClient } from "@b4run/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import { TestApp } from "../support/app.ts";
import { launchBrowser } from "../support/browser.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { agentFile, configFile, toolFile } from "../support/sources.ts";
import { openPlayground } from "./playground-page.ts";

const config = (agui = {}) => configFile({ server: { agui: { clientTools: ["/chat"], ...agui } } });
const PAY = toolFile('inputSchema: z.object({ amount: z.string().optional() }), run: () => "paid"');
const never = new Promise(() => {});

const model = new OpenAiStandIn();
const app = new TestApp({
  "b4.config.ts": config(),
  "src/app/chat/index.ts": agentFile({ tools: { approve: ["pay"] }, suggestedPrompts: ["Pay"] }),
  "src/app/chat/tools/pay.ts": PAY,
  "src/app/chat/tools/jam.ts": toolFile(`async run(_, { progress }) {
    progress({ label: "Feeding paper" });
    while (!fs.existsSync("jammed")) await new Promise((resolve) => setTimeout(resolve, 20));
    throw new ToolError("The printer has jammed.");
  }`),
  "src/app/busy/index.ts": agentFile(),
});
let browser, server;
beforeAll(async () => {
  await model.start();
  [browser, server] = await Promise.all([launchBrowser(), app.serve("dev", model.env)]);
});
afterAll(() => Promise.all([browser?.close(), app[Symbol.asyncDispose](), model[Symbol.asyncDispose]()]));

test("two tabs show one thread, and a message never closes an approval that its tab had not shown", async () => {
  await using first = await openPlayground(browser, server.url);
  await first.expectChat("Talk to your agent");
  const second = await first.secondTab();
  await second.expectChat("Talk to your agent");
  // The second tab hears no news until it next asks for the whole thread.
  await second.page.route(
    "**/b4-client/watch*",
    (route) => route.request().postDataJSON().version || route.continue(),
  );
  await second.page.reload();
  await second.expectChat("Talk to your agent");

  model.script({ calls: [{ name: "pay" }] }, { text: "Paid." }, { text: "Hello to you." });
  await first.say("Pay");
  await first.button("Allow once").waitFor();
  await second.say("Hello");
  await second.expectChat("Not sent yet.");
  await second.button("Allow once").click();

  for (const tab of [first, second]) await tab.expectChat("Hello to you.");
  expect(model.lastHistory.slice(-3)).toEqual(["tool: paid", "assistant: Paid.", "user: Hello"]);
});

test("a tool that is defined in each of two tabs is in both, and one that the server refuses is named", async () => {
  await using first = await openPlayground(browser, server.url);
  const second = await first.secondTab();
  await first.defineTool("plain", "{}");
  await second.defineTool("nested", `${'{"items":'.repeat(70)}{}${"}".repeat(70)}`);
  for (const tab of [first, second])
    for (const name of ["plain", "nested"]) await tab.button(`Edit ${name}`).waitFor();

  await first.say("Hello");
  await expect.poll(() => first.page.getByRole("alert").innerText()).toContain('"nested"');
  await first.button("Edit").click();
  expect(await first.composer.inputValue()).toBe("Hello");
});

test("an approval takes no click that was not meant for it, and shows direction controls as escapes", async () => {
  await using ui = await openPlayground(browser, server.url, { viewport: { width: 1366, height: 650 } });
  const { mouse, clock } = ui.page;
  async function clickAllow(clickCount: number) {
    const { x, y } = await ui.button("Allow once").boundingBox();
    await mouse.move(x + 10, y + 10);
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
  }
  // A call that has just appeared stays so, however slow this machine is.
  await clock.install();
  await clock.pauseAt(Date.now() + 3_600_000);
  await ui.page.reload();
  model.script({ calls: [{ name: "pay", args: { amount: "\u202E0001$" } }] });
  await ui.button("Pay").click();
  await ui.expectChat(String.raw`"amount": "\u202e0001$"`);
  await ui.expectChat("with any arguments, in this thread");

  await clickAllow(1);
  await clock.resume();
  await ui.button("Allow once").click({ trial: true });
  await clickAllow(2);

  await ui.button("Deny").click();
  await ui.expectChat("Done.");
  expect(model.lastHistory.at(-1)).toContain("not approved");
});

test("a server tool shows its progress, and its failure at once", async () => {
  await using ui = await openPlayground(browser, server.url);
  model.script({ calls: [{ name: "jam" }] }, { text: "Let me see", hold: never });
  await ui.say("Print it");
  await ui.expectChat("Feeding paper");
  app.write({ jammed: "" });
  await ui.expectSteps("jam", "Issued", "Failed");
  await ui.expectChat("The printer has jammed.");
  await ui.button("Stop").click();
  await ui.expectChat("Stopped.");
});

test("a link to an unknown route says so, and the keyboard reaches each of 52 threads and a new one", async () => {
  model.script();
  await Promise.all(
    Array.from({ length: 52 }, (_, index) =>
      new TestClient(server.url, { route: "/busy" }).say(`Thread ${index}`),
    ),
  );
  await using ui = await openPlayground(browser, `${server.url}/#route=/gone`);
  await ui.page.getByText("This app does not serve /gone.").waitFor();
  await ui.page.getByRole("combobox", { name: "Route" }).selectOption("/busy");
  const { keyboard } = ui.page;
  const links = ui.page.getByRole("navigation").getByRole("link");
  const focused = () => ui.page.locator(":focus").innerText();

  await ui.button("Show older threads").click();
  await expect.poll(() => links.count()).toBe(52);
  await links.first().focus();
  await keyboard.press("ArrowDown");
  expect(await focused()).toBe(await links.nth(1).innerText());
  await links.last().click();
  await ui.button("Rename").waitFor();
  await links.last().press("Shift+Tab");
  expect(await focused()).toContain("New thread");
  await keyboard.press("Control+Shift+O");
  await ui.button("Rename").waitFor({ state: "detached" });
});

test("a reply that b4's end cuts off says why, and goes on when b4 is back", async () => {
  await using ui = await openPlayground(browser, server.url);
  model.script({ text: "Once upon", hold: never }, { text: "Once upon a time." });
  await ui.say("Tell a story");
  await ui.expectChat("Once upon");

  await server.stop();
  await ui.expectChat("This page goes on when b4 dev is back.");
  expect(await ui.chat.innerText()).not.toContain("Stopped.");
  await ui.button("Try again").waitFor();
  server = Object.assign(app.spawn(["dev", "--port", new URL(server.url).port], model.env), {
    url: server.url,
  });
  await server.waitFor(/is ready at/);
  await ui.page.reload();
  await ui.expectChat("Once upon a time.");
});

test("the page says that a saved file is broken, and a reply outlasts the save that mends it", async () => {
  await using ui = await openPlayground(browser, server.url);
  app.write({ "src/app/chat/tools/pay.ts": "export default {{" });
  await server.waitFor(/Still serving/);
  model.script({ text: "Once upon", hold: never }, { text: "Once upon a time." });
  await ui.say("Tell a story");
  await ui.expectChat("Once upon");
  await ui.page.getByText("Your latest change does not load").waitFor();

  app.write({ "src/app/chat/tools/pay.ts": PAY });
  await ui.expectChat("Once upon a time.");
  await expect.poll(() => ui.page.getByRole("alert").count()).toBe(0);
});

test("a question that expires loses its buttons, and says so", async () => {
  const printed = server.output.length;
  app.write({ "b4.config.ts": config({ clientToolTtlMs: 1000 }) });
  await server.waitFor(/is ready at/, printed);
  await using ui = await openPlayground(browser, server.url);
  model.script({ calls: [{ name: "client_confirm", args: { question: "Sure?" } }] });
  await ui.say("Ask me");

  await ui.expectChat("It takes no answer now");
  expect(await ui.button("Yes").count()).toBe(0);
});
