import { describe, expect, onTestFinished, test, vi } from "vitest";
import { AssistantUiTab } from "./assistant-ui-tab.ts";
import { CopilotKitTab } from "./copilotkit-tab.ts";
import { expectAtRest } from "./fixture.ts";
import { useShop } from "./shop.ts";
import { TanStackTab } from "./tanstack-tab.ts";

const HI = "user: Hi";
const DONE = "assistant: Done.";
const HELPED = "assistant: Helped.";
const APPROVAL = 'Allow the tool "pack" to run?';
const shop = useShop({});

describe.each([
  ["CopilotKit", (options) => CopilotKitTab.open(options)],
  ["assistant-ui", (options) => AssistantUiTab.open(options, { query: "?edits=fork" })],
  ["TanStack AI", (options) => TanStackTab.open(options)],
])("%s, with a subagent", (library, open) => {
  /** TanStack AI keeps all of a subagent's words in its card, which stands above its calls to the page. */
  const ending = (...signed) =>
    library === "TanStack AI" ? [HELPED, ...signed, DONE] : [...signed, HELPED, DONE];

  /** The user says "Hi", and the model hands that to the clerk, who gives these replies. */
  async function begin(...replies) {
    const threadId = crypto.randomUUID();
    const sign = vi.fn((): unknown => "Ada");
    async function openTab(load) {
      const tab = await open({ url: shop.servers[0].url, threadId, handlers: { sign }, load });
      onTestFinished(() => tab.close());
      return tab;
    }
    const tab = await openTab(false);
    shop.script(["clerk"], ...replies, "Helped.");
    tab.say("Hi");
    return { tab, threadId, sign, reload: (old = tab) => (old.close(), openTab(true)) };
  }

  test("its words reload as they streamed, and the thread goes on", async () => {
    const { tab: first, reload } = await begin(["nap"]);
    const lines = [HI, "clerk: Helped.", "nap: rested", HELPED, DONE];
    await expectAtRest(first, lines);
    first.say("Thanks");
    await expectAtRest(first, [...lines, "user: Thanks", DONE]);

    const tab = await reload();
    await expectAtRest(tab, [...lines, "user: Thanks", DONE]);
    tab.say("Bye");
    await expectAtRest(tab, [...lines, "user: Thanks", DONE, "user: Bye", DONE]);
    expect(shop.warnings).toEqual([]);
  });

  test("each of its calls to the page runs once", async () => {
    const { tab, sign, reload } = await begin(["client_sign"], ["client_sign"]);
    const lines = [HI, "clerk: Helped.", ...ending("sign: Ada", "sign: Ada")];
    await expectAtRest(tab, lines);
    await expectAtRest(await reload(), lines);
    expect(sign).toHaveBeenCalledTimes(2);
    expect(shop.warnings).toEqual([]);
  });

  test.each([false, true])(
    "its approval is decided, beside a call to the page (after a reload: %s)",
    async (reloads) => {
      const { tab: first, sign, reload } = await begin(["pack", "client_sign"]);
      await expect.poll(() => !first.isBusy && first.approvals).toEqual([APPROVAL]);
      const tab = reloads ? await reload() : first;
      await expect.poll(() => !tab.isBusy && tab.approvals).toEqual([APPROVAL]);
      tab.decide({ approved: true });
      const lines = [HI, "clerk: Helped.", "pack: packed", ...ending("sign: Ada")];
      await expectAtRest(tab, lines);
      await expectAtRest(await reload(tab), lines);
      expect(sign).toHaveBeenCalledOnce();
    },
  );

  test("its call to the page is answered while its other call waits for the world", async () => {
    const { tab, threadId, sign } = await begin(["pay", "client_sign"]);
    await expect.poll(() => tab.lines).toEqual([HI, "clerk: …", "pay: …", "sign: Ada"]);
    await shop.pay(threadId);
    await expectAtRest(tab, [HI, "clerk: Helped.", "pay: paid", ...ending("sign: Ada")]);
    expect(sign).toHaveBeenCalledOnce();
  });
});
