import { afterAll, beforeAll, expect, test } from "vitest";
import { TestApp } from "../support/app.ts";
import { launchBrowser } from "../support/browser.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { agentFile, configFile, toolFile } from "../support/sources.ts";
import { openPlayground } from "./playground-page.ts";

const HTML = '<img src=x onerror="alert(1)"><script>alert(2)</script>';
const model = new OpenAiStandIn();
const app = new TestApp({
  "b4.config.ts": configFile({ server: { agui: { clientTools: ["/chat"], limits: { resultBytes: 100 } } } }),
  "src/auth.ts": `import { existsSync } from "node:fs";
  export default (request) => {
    const [, id, token] = /^Bearer (ann|bob)(-\\w+)?$/.exec(request.headers.get("authorization")) ?? [];
    return id && !existsSync("revoked" + token) ? { id } : null;
  };`,
  "src/app/chat/index.ts": agentFile({ tools: { approve: ["pay"] } }),
  "src/app/chat/tools/pay.ts": toolFile('run: () => "paid"'),
  "src/app/chat/tools/markup.ts": toolFile(`run: () => ${JSON.stringify(HTML)}`),
  "src/app/shops/[id]/index.ts": agentFile(),
  "src/app/shops/[id]/tools/where.ts": toolFile("run: (_, { params }) => params.id"),
});
let browser, server;
beforeAll(async () => {
  await model.start();
  [browser, server] = await Promise.all([launchBrowser(), app.serve("dev", model.env)]);
});
afterAll(() => Promise.all([browser?.close(), app[Symbol.asyncDispose](), model[Symbol.asyncDispose]()]));

async function openSignedIn(url = server.url) {
  const ui = await openPlayground(browser, url);
  await ui.signIn("ann");
  return ui;
}

test("an app with sign-in asks for a header, and each user sees only their own threads", async () => {
  await using ui = await openPlayground(browser, server.url);
  await ui.signIn("nobody");
  await ui.page.getByText("That header was refused.").waitFor();
  await ui.signIn("ann");
  model.script({ text: "Hello, Ann." });
  await ui.say("Ann's question");
  await ui.expectChat("Hello, Ann.");
  await ui.page.getByRole("link", { name: "Ann's question" }).waitFor();

  await ui.page.getByRole("button", { name: "Authorization" }).click();
  await ui.signIn("bob");
  await ui.expectChat("Talk to your agent");
  await ui.say("Bob's question");
  await ui.page.getByRole("link", { name: "Bob's question" }).waitFor();
  expect(await ui.page.locator("body").innerText()).not.toContain("Ann");

  await ui.page.getByRole("button", { name: "Authorization" }).click();
  await ui.signIn("ann");
  await ui.page.getByRole("link", { name: "Ann's question" }).click();
  await ui.expectChat("Hello, Ann.");
});

test("Markdown is rendered, while HTML from the model, a tool or the user stays text", async () => {
  await using ui = await openSignedIn();
  const links = "![pixel](/healthz) [bad](javascript:alert(3)) [good](/readyz)";
  model.script(
    { calls: [{ name: "markup" }, { name: "client_confirm", args: { question: HTML } }] },
    { text: `**Bold** ${HTML} ${links}\n\n| a |\n| -: |\n| 1 &amp; 2 |\n\n\`\`\`html\n<b>code</b>\n\`\`\`` },
  );
  await ui.say(HTML);
  await ui.button("Yes").waitFor();
  expect(await ui.page.getByRole("dialog").innerText()).toContain(HTML);
  await ui.button("Yes").click();

  await ui.expectChat(`Bold ${HTML} Image: pixel [bad](javascript:alert(3)) good`);
  expect(await ui.chat.locator(".markdown :is(strong, td, pre)").allInnerTexts()).toEqual([
    "Bold",
    "1 & 2",
    "<b>code</b>\n",
  ]);
  expect(await ui.page.getByRole("article", { name: "markup" }).textContent()).toContain(HTML);
  expect(await ui.page.locator("body :is(script, b, img:not(.brand img))").count()).toBe(0);
});

test("text shows as it streams, and Stop keeps it", async () => {
  await using ui = await openSignedIn();
  model.script({ text: "Once upon a time", hold: new Promise(() => {}) });
  await ui.say("Tell a story");
  await ui.expectChat("Once upon a time");
  await ui.button("Stop").click();

  await ui.expectChat("Stopped.");
  await ui.button("Try again").waitFor();
  await ui.say("Never mind");
  await ui.expectChat("Done.");
  await ui.expectChat("Once upon a time");
});

test("a run goes on while the user looks at another thread", async () => {
  await using ui = await openSignedIn();
  const { promise: hold, resolve } = Promise.withResolvers<void>();
  model.script({ text: "Checking.", hold, calls: [{ name: "client_get_time_zone" }] });
  await ui.say("In the background");
  await ui.expectChat("Checking.");
  await ui.button("New thread").click();
  await ui.expectChat("Talk to your agent");
  resolve();

  await expect.poll(() => model.lastHistory.at(-1)).toBe("tool: Europe/Paris");
  await ui.page.goBack();
  await ui.expectChat("Done.");
});

test("a model's failure is explained, and trying again asks the same question once", async () => {
  await using ui = await openSignedIn();
  model.script({ error: { status: 401 } });
  await ui.say("Hello");
  await ui.expectChat("model_error");
  await ui.page.reload();
  await ui.expectChat("model_error");
  await ui.button("Try again").click();

  await ui.expectChat("Done.");
  expect(model.lastHistory).toEqual(["user: Hello"]);
  expect(await ui.page.getByRole("alert").count()).toBe(0);
});

test("two approvals and two browser calls of one step are settled one at a time", async () => {
  await using ui = await openSignedIn();
  const confirm = { name: "client_confirm", args: { question: "Sure?" } };
  model.script({ calls: [{ name: "pay" }, { name: "pay" }, confirm, { name: "client_get_time_zone" }] });
  await ui.say("Do it all");
  await ui.expectSteps("get_time_zone", "Issued", "Parked");
  await ui.button("Allow once").first().click();
  await expect.poll(() => ui.button("Deny").count()).toBe(1);
  await ui.button("Deny").click();
  await ui.button("Yes").click();

  await ui.expectChat("Done.");
  expect(model.lastHistory.slice(-4)).toEqual([
    "tool: paid",
    expect.stringContaining("not approved"),
    'tool: {"confirmed":true}',
    "tool: Europe/Paris",
  ]);
});

test("a tool can be switched off, and a built-in one answered by hand, again if the result is refused", async () => {
  await using ui = await openSignedIn();
  await ui.page.getByRole("radio", { name: "Browser tools" }).check();
  await ui.page.getByRole("switch", { name: "set_theme" }).uncheck();
  await ui.page.getByRole("switch", { name: "by hand" }).check();
  model.script({ calls: [{ name: "client_get_time_zone" }] });
  await ui.say("Where am I?");
  await ui.page.getByRole("textbox", { name: "Result" }).fill("x".repeat(101));
  await ui.button("Send result").click();
  await ui.expectChat("client_tool_result_too_large");
  expect(await ui.page.getByRole("textbox", { name: "Result" }).inputValue()).toBe("x".repeat(101));
  await ui.page.getByRole("textbox", { name: "Result" }).fill("Mars/Olympus");
  await ui.button("Send result").click();

  await ui.expectChat("Done.");
  expect(model.lastHistory.at(-1)).toBe("tool: Mars/Olympus");
  expect(JSON.stringify(model.requests[0].tools)).not.toContain("set_theme");
});

test("a route's parameter is filled in, reaches its tools, and survives a reload", async () => {
  await using ui = await openSignedIn();
  await ui.page.getByRole("combobox", { name: "Route" }).selectOption("/shops/[id]");
  await ui.page.getByLabel("id", { exact: true }).fill("café & co? 100%");
  await ui.button("Open route").click();
  model.script({ calls: [{ name: "where" }] });
  await ui.say("Which shop?");

  await ui.expectChat("Done.");
  expect(model.lastHistory.at(-1)).toBe("tool: café & co? 100%");
  await ui.page.reload();
  await ui.expectChat("Which shop?");
  await ui.page.getByRole("link", { name: "Which shop?" }).waitFor();
});

test("a draft outlasts a visit to another thread, and a message outlasts a token", async () => {
  await using ui = await openPlayground(browser, server.url);
  await ui.signIn("ann-old");
  await ui.composer.fill("A long thought");
  await ui.button("New thread").click();
  await expect.poll(() => ui.composer.inputValue()).toBe("");
  await ui.page.goBack();
  await expect.poll(() => ui.composer.inputValue()).toBe("A long thought");
  await ui.expectChat("Talk to your agent");

  app.write({ "revoked-old": "" });
  model.script({ text: "Welcome back." });
  await ui.button("Send").click();
  await ui.expectChat("unauthenticated");
  await ui.expectChat("A long thought");
  await ui.signIn("ann-new");
  await ui.expectChat("Welcome back.");
  expect(model.lastHistory).toEqual(["user: A long thought"]);
});
