import { agent } from "@b4run/sdk";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { expectAtRest } from "./fixture.ts";
import { QUESTION, useShop } from "./shop.ts";
import { DONE, HI } from "./stories.ts";
import { LangChainTab, LangGraphTab } from "./use-stream-tab.ts";

const shop = useShop();
beforeAll(async () => {
  for (const options of [{}, {}, { agui: { clientToolTtlMs: 300 } }])
    shop.servers.push(await shop.serve(options, { tools: shop.withDeclaredSign }));
});

const activity = (tab, type) => tab.activities.find((it) => it.type === type)?.content;
const expectWaiting = (tab) =>
  expect.poll(() => activity(tab, "waiting")?.waits).toMatchObject([{ name: "bank" }]);

describe.each([
  ["@langchain/react", LangChainTab],
  ["LangGraph's SDK", LangGraphTab],
])("useStream of %s", (_library, Tab) => {
  /** The user says "Hi", and the model calls these tools. A reload reaches another replica. */
  async function begin(calls) {
    const threadId = crypto.randomUUID();
    const sign = vi.fn((_args): unknown => "Ada");
    const defaultHeaders = { "B4-Tab": crypto.randomUUID() };
    async function openTab({ url }) {
      const tab = await Tab.open({ url, threadId, handlers: { sign } }, { defaultHeaders });
      onTestFinished(() => tab.close());
      return tab;
    }
    const tab = await openTab(shop.servers[0]);
    shop.script(calls);
    tab.say("Hi");
    return { tab, threadId, sign, reload: () => (tab.close(), openTab(shop.servers[1])) };
  }

  test("a tool's question is answered after a reload", async () => {
    const { tab: first, reload } = await begin(["choose"]);
    await expectAtRest(first, [HI, "choose: …"], [QUESTION]);
    const tab = await reload();
    await expectAtRest(tab, [HI, "choose: …"], [QUESTION]);
    tab.decide({ method: "card" });
    await expectAtRest(tab, [HI, "choose: card", DONE]);
  });

  test("a call to the page beside a question runs once that is answered, and reloads as it streamed", async () => {
    const { tab, sign, reload } = await begin(["both"]);
    await expect.poll(() => !tab.isBusy && tab.approvals).toEqual([QUESTION]);
    expect(sign).not.toHaveBeenCalled();
    tab.decide({ method: "card" });
    await expectAtRest(tab, [HI, "both: card", "sign: Ada", DONE]);
    await expectAtRest(await reload(), [HI, "both: card", "sign: Ada", DONE]);
    expect(sign.mock.calls).toEqual([[{ q: "here" }]]);
  });

  test("the page shows a tool's latest progress", async () => {
    const { tab } = await begin(["pack"]);
    await expectAtRest(tab, [HI, "pack: packed", DONE]);
    await expect.poll(() => activity(tab, "progress")).toMatchObject({ boxes: 2 });
  });

  test("a reload shows a wait for the world, after which the tool calls the page and asks", async () => {
    const { tab: first, threadId, sign, reload } = await begin(["receipt"]);
    await expectWaiting(first);
    const tab = await reload();
    await expectWaiting(tab);

    await shop.pay(threadId);
    await expectAtRest(tab, [HI, "receipt: …", "sign: Ada"], [QUESTION]);
    tab.decide({ method: "credit" });
    await expectAtRest(tab, [HI, "receipt: credit", "sign: Ada", DONE]);
    expect(sign).toHaveBeenCalledOnce();
  });

  test("the user chats on during a wait, and the result takes its place beside the call", async () => {
    const { tab, threadId, reload } = await begin(["pay"]);
    await expectWaiting(tab);
    // The SDK's hook keeps a message until its response ends.
    if (Tab === LangGraphTab) await shop.pay(threadId);
    tab.say("Well?");
    if (Tab === LangChainTab) {
      await expectAtRest(tab, [HI, "pay: …", "user: Well?", DONE]);
      await shop.pay(threadId);
    }
    const chat = Tab === LangChainTab ? ["user: Well?", DONE, DONE] : [DONE, "user: Well?", DONE];
    await expectAtRest(tab, [HI, "pay: paid", ...chat]);
    await expectAtRest(await reload(), [HI, "pay: paid", ...chat]);
  });

  test("an answer to an expired call shows as closed", async () => {
    const { url } = shop.servers[2];
    const threadId = crypto.randomUUID();
    const answer = Promise.withResolvers();
    const sign = vi.fn(() => answer.promise);
    const tab = await Tab.open({ url, threadId, handlers: { sign } });
    onTestFinished(() => tab.close());
    shop.script(["client_sign"]);
    tab.say("Hi");
    await expect.poll(() => sign).toHaveBeenCalled();
    await expect
      .poll(async () => (await fetch(`${url}/threads/${threadId}`)).text())
      .toContain("did not return");
    answer.resolve("Ada");
    await expectAtRest(tab, [HI, expect.stringMatching(/^sign: .*did not return/), DONE]);
  });

  test("the model's own call to the page is answered while its sibling waits, whose output stays filtered", async () => {
    const { tab, threadId, sign } = await begin(["pay", "client_sign"]);
    await expect.poll(() => tab.lines).toEqual([HI, "pay: …", "sign: Ada"]);
    await shop.pay(threadId, shop.servers[1]);
    await expectAtRest(tab, [HI, "pay: paid", "sign: Ada", DONE]);
    expect(activity(tab, "waiting").waits).toEqual([]);
    expect(sign).toHaveBeenCalledOnce();
  });
});

test("the SDK's hook has each call's state in toolProgress", async () => {
  const tab = await LangGraphTab.open({ url: shop.servers[0].url, threadId: "packing", handlers: {} });
  onTestFinished(() => tab.close());
  shop.script(["pack"]);
  tab.say("Hi");
  await expect
    .poll(() => tab.rendered.toolProgress)
    .toMatchObject([{ name: "pack", state: "completed", data: { boxes: 2 }, result: { content: "packed" } }]);
});

test("@langchain/react drops a reply that streamed and was never stored", async () => {
  const { promise: seen, resolve: goOn } = Promise.withResolvers<void>();
  const model = {
    async complete(_request, { onDelta }) {
      onDelta({ type: "text", text: "Once upon" });
      await seen;
      const content = "a time ".repeat(100);
      onDelta({ type: "text", text: content });
      return { message: { role: "assistant", content }, finishReason: "stop" };
    },
  };
  const routes = { "/chat": { agent: agent({ model }) } };
  const { url, close } = await shop.serve({ agui: { limits: { replyBytes: 100 } } }, { routes });
  onTestFinished(close);
  const tab = await LangChainTab.open({ url, threadId: "runaway", handlers: {} });
  onTestFinished(() => tab.close());
  tab.say("Hi");
  await expect.poll(() => tab.lines).toEqual([HI, "assistant: Once upon"]);
  goOn();
  await expect.poll(() => [tab.lines, tab.errors]).toEqual([[HI], [expect.stringContaining("replyBytes")]]);
});
