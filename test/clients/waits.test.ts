import { describe, expect, onTestFinished, test, vi } from "vitest";
import { AiSdkTab } from "./ai-sdk-tab.ts";
import { AssistantUiTab } from "./assistant-ui-tab.ts";
import { CopilotKitTab } from "./copilotkit-tab.ts";
import { expectAtRest } from "./fixture.ts";
import { QUESTION, useShop } from "./shop.ts";
import { TanStackTab } from "./tanstack-tab.ts";

const HI = "user: Hi";
const DONE = "assistant: Done.";
const shop = useShop({}, { followWaitsMs: 0 });

const waitsIn = (tab) =>
  tab.activities.flatMap(({ type, content }) =>
    type === "waiting" ? content.waits.map((it) => it.name) : [],
  );
const expectWaiting = (tab) => expect.poll(() => waitsIn(tab)).toEqual(["bank"]);
const modelRead = () => JSON.stringify(shop.requests.at(-1).messages);

describe.each([
  ["CopilotKit", (options) => CopilotKitTab.open(options)],
  ["assistant-ui", (options) => AssistantUiTab.open(options, { query: "?edits=fork" })],
  ["TanStack AI", (options) => TanStackTab.open(options)],
  ["the AI SDK", (options) => AiSdkTab.open(options)],
])("%s", (library, open) => {
  /** The user says "Hi", and the model calls these tools. */
  async function begin(calls, { follows = true } = {}) {
    const threadId = crypto.randomUUID();
    const sign = vi.fn((_args): unknown => "Ada");
    const { url } = shop.servers[follows ? 0 : 1];
    async function openTab(load) {
      const tab = await open({ url, threadId, handlers: { sign }, load });
      onTestFinished(() => tab.close());
      return tab;
    }
    const tab = await openTab(false);
    shop.script(calls);
    tab.say("Hi");
    return { tab, threadId, sign, reload: (old = tab) => (old.close(), openTab(true)) };
  }

  test("a tool's question is answered, also after a reload", async () => {
    const { tab: first, reload } = await begin(["choose"]);
    await expectAtRest(first, [HI, "choose: …"], [QUESTION]);

    const tab = await reload();
    await expectAtRest(tab, [HI, "choose: …"], [QUESTION]);
    tab.decide({ method: "card" });
    await expectAtRest(tab, [HI, "choose: card", DONE]);
  });

  test("a tool's call to the page runs once, reloads as it streamed, and never reaches the model", async () => {
    const { tab: first, sign, reload } = await begin(["contract"]);
    const lines = [HI, "contract: filed", "sign: Ada", DONE];
    await expectAtRest(first, lines);
    first.say("Thanks");
    await expectAtRest(first, [...lines, "user: Thanks", DONE]);

    const tab = await reload();
    await expectAtRest(tab, [...lines, "user: Thanks", DONE]);
    tab.say("Bye");
    await expectAtRest(tab, [...lines, "user: Thanks", DONE, "user: Bye", DONE]);
    expect(sign.mock.calls.map(([args]) => args)).toEqual([{ q: "here" }]);
    expect(modelRead()).not.toMatch(/Ada|sign/);
    expect(shop.warnings).toEqual([]);
  });

  test("a call to the page beside a question runs once the question is answered", async () => {
    const { tab, sign } = await begin(["both"]);
    await expect.poll(() => !tab.isBusy && tab.approvals).toEqual([QUESTION]);
    tab.decide({ method: "card" });
    await expectAtRest(tab, [HI, "both: card", "sign: Ada", DONE]);
    expect(sign).toHaveBeenCalledOnce();
  });

  test("the page shows a wait for the world, and then the rest of the turn", async () => {
    const { tab, threadId, reload } = await begin(["pay"]);
    await expectWaiting(tab);
    expect(tab.isBusy).toBe(true);

    await shop.pay(threadId);
    await expectAtRest(tab, [HI, "pay: paid", DONE]);
    expect(waitsIn(tab)).toEqual([]);
    await expectAtRest(await reload(), [HI, "pay: paid", DONE]);
  });

  test("the page shows a tool's latest progress", async () => {
    const { tab } = await begin(["pack"]);
    await expectAtRest(tab, [HI, "pack: packed", DONE]);
    // There, progress is a part of its call, and the result replaces it.
    expect(tab.activities).toMatchObject(
      library === "the AI SDK" ? [] : [{ type: "progress", content: { boxes: 2 } }],
    );
  });

  test("after a wait, the tool can call the page and ask the user", async () => {
    const { tab, threadId, sign } = await begin(["receipt"]);
    await expectWaiting(tab);
    await shop.pay(threadId);
    await expectAtRest(tab, [HI, "receipt: …", "sign: Ada"], [QUESTION]);
    tab.decide({ method: "credit" });
    await expectAtRest(tab, [HI, "receipt: credit", "sign: Ada", DONE]);
    expect(sign).toHaveBeenCalledOnce();
  });

  test("the model's own call to the page is answered while its sibling waits for the world", async () => {
    const { tab, threadId, sign } = await begin(["pay", "client_sign"]);
    await expect.poll(() => tab.lines).toEqual([HI, "pay: …", "sign: Ada"]);
    await shop.pay(threadId);
    await expectAtRest(tab, [HI, "pay: paid", "sign: Ada", DONE]);
    expect(sign).toHaveBeenCalledOnce();
  });

  test("a reload shows the wait", async () => {
    const { tab: first, threadId, reload } = await begin(["pay"]);
    await expectWaiting(first);
    let tab = await reload();
    await expectWaiting(tab);
    expect(tab.lines).toEqual([HI, "pay: …"]);

    await shop.pay(threadId);
    // Its history adapter loads a thread and follows nothing.
    if (library === "assistant-ui") tab = await vi.waitUntil(() => shop.requests[1]).then(() => reload(tab));
    await expectAtRest(tab, [HI, "pay: paid", DONE]);
  });

  test("the user chats on, and the result takes its place beside the call when it comes", async () => {
    const { tab, threadId, reload } = await begin(["pay"], { follows: false });
    await expectAtRest(tab, [HI, "pay: …"]);
    shop.script("Not yet.", "It is paid.");
    tab.say("Well?");
    const chat = ["user: Well?", "assistant: Not yet."];
    await expectAtRest(tab, [HI, "pay: …", ...chat]);
    expect(waitsIn(tab)).toEqual(["bank"]);

    await shop.pay(threadId);
    await expect.poll(() => shop.requests).toHaveLength(3);
    tab.say("Thanks");
    const lines = [HI, "pay: paid", ...chat, "assistant: It is paid.", "user: Thanks", DONE];
    await expectAtRest(tab, lines);
    expect(waitsIn(tab)).toEqual([]);
    await expectAtRest(await reload(), lines);
    expect(shop.warnings).toEqual([]);
  });

  test("a turn that ended with no response open is there after the next message", async () => {
    const { tab, threadId } = await begin(["pay"], { follows: false });
    await expectAtRest(tab, [HI, "pay: …"]);
    shop.script("It is paid.");
    await shop.pay(threadId);
    await expect.poll(() => shop.requests).toHaveLength(2);
    tab.say("Thanks");
    await expectAtRest(tab, [HI, "pay: paid", "assistant: It is paid.", "user: Thanks", DONE]);
    expect(waitsIn(tab)).toEqual([]);
  });

  test("a message that is typed while the response follows is not lost", async () => {
    const { tab, threadId } = await begin(["pay"]);
    await expectWaiting(tab);
    tab.say("Well?");
    if (library === "TanStack AI") {
      // It keeps the message until the response ends.
      await shop.pay(threadId);
      await expectAtRest(tab, [HI, "pay: paid", DONE, "user: Well?", DONE]);
    } else {
      await expectAtRest(tab, [HI, "pay: …", "user: Well?", DONE]);
    }
  });

  test("a tool that the user has chatted past can still call the page and ask", async () => {
    const { tab: first, threadId, reload } = await begin(["survey"], { follows: false });
    await expectAtRest(first, [HI, "survey: …"]);
    first.say("Well?");
    await expectAtRest(first, [HI, "survey: …", "user: Well?", DONE]);
    await shop.pay(threadId);
    await expect.poll(() => shop.statusOf(threadId)).toBe("interrupted");

    const tab = await reload();
    await expectAtRest(tab, [HI, "survey: …", "user: Well?", DONE], [QUESTION]);
    shop.script("Noted.");
    tab.decide({ method: "card" });
    const lines = [HI, "survey: card", "user: Well?", DONE, "sign: Ada", "assistant: Noted."];
    await expectAtRest(tab, lines);
    await expectAtRest(await reload(tab), lines);
  });

  test(`stop ${library === "CopilotKit" ? "cancels the wait" : "only ends the response"}`, async () => {
    const { tab, threadId } = await begin(["pay"]);
    await expectWaiting(tab);
    tab.stop();
    await expect.poll(() => tab.isBusy).toBe(false);
    const answer = await fetch(`${shop.servers[0].url}/waits/${shop.tokens.get(threadId)}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: "{}",
    });
    expect(answer.status).toBe(library === "CopilotKit" ? 410 : 202);
    await expect.poll(() => shop.requests).toHaveLength(library === "CopilotKit" ? 1 : 2);
  });
});
