import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { launchBrowser, openTab } from "../support/browser.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { listPage, Site } from "./copilotkit-page.ts";

// The example's agent, but a thread's id says whether its own script answers or the provider's stand-in.
const AGENT = `
import { agent } from "@b4run/sdk";
import { demoModel } from "../../demo-model.ts";
export default agent({
  model: ({ threadId }) => (threadId.startsWith("provider-") ? "openai:gpt-4o-mini" : demoModel),
  tools: { approve: ["order_items"] },
});`;
const CONFIG = `export default { server: { leaseMs: 1500, agui: { limits: { bodyBytes: 50_000 } } } };`;
const UNREACHABLE = "Cannot reach the server. What you send is kept until it is back.";
const never = new Promise(() => {});

const site = new Site({ "src/app/chat/index.ts": AGENT, "b4.config.ts": CONFIG });
const provider = new OpenAiStandIn();
let browser;

// The page is several megabytes of script, and a test loads it up to three times.
vi.setConfig({ testTimeout: 180_000 });

beforeAll(async () => {
  await provider.start();
  [browser] = await Promise.all([launchBrowser(), site.start(provider.env)]);
});
afterEach(() => site.restart());
afterAll(async () => {
  await browser?.close();
  await site[Symbol.asyncDispose]();
  await provider[Symbol.asyncDispose]();
});

/** Each call is a browser of its own, which shares no storage with another. */
async function open(thread: string, viewport = { width: 1200, height: 720 }) {
  const tab = await openTab(browser, `${site.url}?thread=${thread}`, { viewport });
  onTestFinished(async () => {
    await tab[Symbol.asyncDispose]();
    expect(tab.faults).toEqual([]);
  });
  return listPage(tab.page);
}

test("the agent changes the page once, through a regeneration and a reload, on a narrow screen", async () => {
  const { page, button, say, items, replies } = await open("narrow", { width: 320, height: 640 });
  await say("Add socks and a map");
  await expect.poll(replies).toEqual(["Added socks, a map."]);
  await button("Regenerate").click();
  await expect.poll(replies).toEqual(["I have seen to that already."]);
  await button("Make it green").click();
  const both = ["I have seen to that already.", "The page is green now."];
  await expect.poll(replies).toEqual(both);

  await page.reload();
  await say("Add a hat and socks");
  await expect.poll(replies).toEqual([...both, "Added a hat, socks."]);
  expect(await items()).toEqual(["socks", "a map", "a hat"]);
  expect(await page.locator("main").getAttribute("data-colour")).toBe("green");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("a card says what it asks and what came of it, and a message in its place closes it", async () => {
  const { button, box, say, type, cards, replies, status } = await open("cards");
  await say("Order a tent");
  await expect.poll(cards).toEqual(["Order a tent? Allow Deny"]);
  await say("Clear the list");
  await button("Keep it").waitFor();
  await say("Order a \u202Estove");
  await button("Deny").click();
  await expect.poll(replies).toEqual(["All right, I have ordered nothing."]);

  await say("Order a rope");
  // The second click of a double click that began on something else.
  await button("Deny").click({ trial: true });
  await button("Deny").dispatchEvent("click", { detail: 2 });
  await button("Allow").click();
  await expect
    .poll(cards)
    .toEqual([
      "Order a tent? Not ordered",
      "Clear the whole list? Closed without an answer",
      "Order a \\u202estove? Not ordered",
      "Order a rope? Ordered",
    ]);

  const tooLong = "word ".repeat(12_000).trim();
  await type(tooLong);
  await expect.poll(status).toMatch(/bodyBytes/);
  await expect.poll(() => box.inputValue()).toBe(tooLong);
});

test("what the user types and chooses while b4 is down is delivered once it is back", async () => {
  const { page, button, box, atRest, say, type, items, said, cards, replies, status } = await open("outage");
  await say("Add socks");
  await expect.poll(replies).toEqual(["Added socks."]);
  await say("Clear the list");
  await button("Clear it").waitFor();
  await atRest();

  await site.crash();
  await button("Clear it").click();
  await expect.poll(status).toBe(UNREACHABLE);
  expect(await cards()).toEqual(["Clear the whole list? Sending your answer…"]);
  expect(await items()).toEqual(["socks"]);
  await type("Order a tent");
  await box.fill("Half a thought");
  await page.reload();
  await expect.poll(status).toBe(UNREACHABLE);
  expect(await said()).toEqual(["Order a tent"]);

  await site.restart();
  await expect.poll(cards).toEqual(["Clear the whole list? Cleared", "Order a tent? Allow Deny"]);
  expect(await items()).toEqual([]);
  expect(await box.inputValue()).toBe("Half a thought");

  await site.crash();
  await button("Allow").click();
  await expect.poll(status).toBe(UNREACHABLE);
  await site.restart();
  await expect
    .poll(replies)
    .toEqual(["Added socks.", "The list is empty now.", "Ordered a tent from a pretend shop."]);
  expect(await said()).toEqual(["Add socks", "Clear the list", "Order a tent"]);
});

test("a reply that streams slowly is shown whole, with nothing in it that runs or loads", async () => {
  const { page, say, replies } = await open("provider-slow");
  const rest = Promise.withResolvers();
  const pieces = [
    "Pack ",
    "**light**. ",
    '<img src="x" onerror="document.title = 1"><script>document.title = 2</script>',
    "![A map](http://127.0.0.1/map.png) [Go](javascript:alert(1)) ",
    "and go.",
  ];
  provider.script({ text: pieces, holdAfterFirst: rest.promise });
  await say("What do I need?");
  await expect.poll(replies).toEqual(["Pack"]);
  rest.resolve();
  await expect.poll(replies).toEqual(["Pack light. A map Go and go."]);
  expect(await page.locator("aside :is(img, script, [href^=javascript])").count()).toBe(0);
});

test("a model that fails or hangs, or a b4 that dies in a reply, leaves the cause and a way on", async () => {
  const { button, say, said, replies, status } = await open("provider-faults");
  provider.script({ text: "Let me", streamError: { status: 500, message: "Oops" } }, { text: "A tent." });
  await say("One");
  await expect.poll(status).toMatch(/model.*Try again/s);
  await button("Try again").click();
  await expect.poll(async () => (await replies()).at(-1)).toBe("A tent.");
  expect(await status()).toBe("");

  provider.script({ hold: never }, { text: "A hat." });
  await say("Two");
  await expect.poll(() => provider.requests).toHaveLength(1);
  await button("Stop").click();
  await button("Try again").click();
  await expect.poll(async () => (await replies()).at(-1)).toBe("A hat.");

  provider.script({ text: "Well", hold: never }, { text: "A map." });
  await say("Three");
  await expect.poll(async () => (await replies()).at(-1)).toBe("Well");
  await site.crash();
  await expect.poll(status).toBe(UNREACHABLE);
  await site.restart();
  await expect.poll(async () => (await replies()).at(-1)).toBe("A map.");
  expect(await said()).toEqual(["One", "Two", "Three"]);
  await expect.poll(status).toBe("");
});

test("a call whose result hangs on the way is finished, and counts once", async () => {
  const { page, say, items, replies } = await open("lost");
  let runs = 0;
  await page.route("**/run", (route) => (++runs === 2 ? undefined : route.continue()));
  await page.clock.install();
  await say("Add socks");
  await expect.poll(() => runs).toBe(2);
  await page.clock.fastForward(30_000);
  await expect.poll(replies).toEqual(["Added socks."]);
  expect(await items()).toEqual(["socks"]);
  expect(runs).toBe(3);
});

test("two browsers and a second tab show one list, which agrees with the chat", async () => {
  const [first, second] = await Promise.all([open("provider-shared"), open("provider-shared")]);
  const add = (item) => ({ calls: [{ name: "client_add_items", args: { items: [item] } }] });
  const end = Promise.withResolvers();
  provider.script(add("socks"), { text: "Socks.", hold: end.promise }, add("a map"), { text: "A map." });
  await second.atRest();
  await first.say("Socks, please");
  await expect.poll(first.replies).toEqual(["Socks."]);
  await second.type("A map, please");
  await expect.poll(second.status).toBe("Your message will be sent when this reply ends.");
  end.resolve();
  await expect.poll(second.replies).toEqual(["Socks.", "A map."]);
  expect(await second.items()).toEqual(["socks", "a map"]);

  provider.script({ calls: [{ name: "client_clear_list" }] }, { text: "Kept." });
  await first.say("Clear it");
  await first.button("Keep it").waitFor();
  await second.page.evaluate(() => dispatchEvent(new Event("focus")));
  await second.button("Clear it").waitFor();
  await second.page.context().setOffline(true);
  await second.button("Clear it").click();
  const tab = listPage(await first.page.context().newPage());
  await tab.page.goto(first.page.url());
  await tab.button("Keep it").click();
  await expect.poll(tab.replies).toContain("Kept.");
  await second.page.context().setOffline(false);

  for (const { cards, items } of [first, second, tab]) {
    await expect.poll(cards).toEqual(["Clear the whole list? Kept"]);
    expect(await items()).toEqual(["socks", "a map"]);
  }
  expect(provider.requests).toHaveLength(2);
});
