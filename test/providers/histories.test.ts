import { beforeAll, describe, expect, test } from "vitest";
import { clientTool, result, user } from "../support/agui.ts";
import { ADAPTERS, LOOK_UP, PICK, serveAdapters } from "./adapters.ts";

const { open, urlOf, crashAndRestart } = serveAdapters({
  prompted: { systemPrompt: "Be brief." },
  typed: { output: "z.object({ id: z.int() })", history: { summariseAboveTokens: 500 } },
});

/** Sends a message from a page that shows this. */
function sendFrom(page, view: string, message) {
  page.agent.addMessage(message);
  return page.run({ context: [{ description: "The open view", value: view }] });
}

const thought = (step: object) => ({ reasoning: "Let me think.", ...step });

/** Each request has the one before it as its start, byte for byte, but for Bedrock's cache mark at the end. */
function expectOnlyGrowth(requests: object[], promptKey: string) {
  expect(requests.length).toBeGreaterThan(1);
  const texts = requests.map(({ [promptKey]: prompt, ...rest }) => ({
    prompt: JSON.stringify(prompt).replace(',{"cachePoint":{"type":"default"}}]}]', "]}]").slice(0, -1),
    rest: JSON.stringify(rest),
  }));
  for (const [index, { prompt, rest }] of texts.slice(1).entries())
    expect({ prompt: prompt.slice(0, texts[index].prompt.length), rest }).toEqual(texts[index]);
}

/** The lines are all in the history, in this order. A provider may have joined a user's message to its context. */
function expectInOrder(history: string[], lines: string[]) {
  const pattern = new RegExp(lines.map((line) => line.replaceAll(/[^\w\s]/g, "\\$&")).join(".*"), "s");
  expect(history.join("\n")).toMatch(pattern);
}

describe("after a crash", () => {
  /** For each adapter, a thread parked on a signed step, and a longer one with what its provider was sent. */
  const before = new Map();

  beforeAll(async () => {
    for (const { route, model } of ADAPTERS) {
      model.script({
        reasoning: " Which one?\n",
        signature: `signed+${route}/==`,
        text: "Asking.",
        calls: [PICK],
      });
      const parked = open(route);
      const { pending } = await parked.say("Choose");

      model.script(thought({ calls: [LOOK_UP] }), thought({ text: "Found." }), thought({ calls: [PICK] }));
      const long = open(`${route}-prompted`);
      long.agent.setState({ cart: ["tea"] });
      await sendFrom(long, "inbox", user("First"));
      const second = await sendFrom(long, "inbox", user("Second"));
      before.set(route, { parked, pending, long, longPending: second.pending, requests: model.requests });
    }
    await crashAndRestart();
  });

  describe.each(ADAPTERS)("$route", ({ route, model, returns, promptKey }) => {
    test("a parked step goes back as it was signed", async () => {
      const { parked, pending } = before.get(route);
      parked.agent.url = urlOf(route);
      model.script();

      expect((await parked.send(result(pending[0], "red"))).text).toBe("Done.");
      expect(model.lastHistory).toEqual(["user: Choose", "assistant: Asking. client_pick({})", "tool: red"]);
      expect(JSON.stringify(model.requests).match(/"[^"]*signed[^"]*"/g)).toEqual(
        returns === "signature" ? [`"signed+${route}/=="`] : null,
      );
    });

    test("the prompt has only grown, while the context and the state stayed the same", async () => {
      const { long, longPending, requests } = before.get(route);
      long.agent.url = urlOf(`${route}-prompted`);
      model.script(thought({ text: "Red it is." }));
      await sendFrom(long, "inbox", result(longPending[0], "red"));
      await sendFrom(long, "inbox", user("Third"));

      expect([...requests, ...model.requests]).toHaveLength(5);
      expectOnlyGrowth([...requests, ...model.requests], promptKey);
      expect(JSON.stringify(model.requests.at(-1)).match(/inbox|tea\b|Be brief/g)).toHaveLength(3);
    });
  });
});

const CHANGES = [
  { what: "context changes", view: "calendar", tools: ["pick"] },
  { what: "tools change", view: "inbox", tools: ["pick", "draw"] },
];

describe.each(ADAPTERS)("$route", ({ route, model, returns, promptKey }) => {
  test.each(CHANGES)(
    "no history is lost when the $what between turns, and then the prompt grows again",
    async ({ view, tools }) => {
      model.script(thought({ calls: [LOOK_UP] }), thought({ text: "Found." }));
      const page = open(route);
      await sendFrom(page, "inbox", user("First"));

      model.script(
        thought({ calls: [LOOK_UP], signature: `fresh-${page.threadId}` }),
        thought({ text: "Again." }),
      );
      page.tools = tools.map((name) => clientTool(name));
      expect((await sendFrom(page, view, user("Second"))).text).toBe("Again.");
      expect((await sendFrom(page, view, user("Third"))).text).toBe("Done.");

      const step = ['look-up({"id":"7"})', "tool: found 7"];
      expectInOrder(model.lastHistory, ["First", ...step, "Found.", "Second", ...step, "Again.", "Third"]);
      expectOnlyGrowth(model.requests, promptKey);
      const sent = JSON.stringify(model.requests.at(-1));
      expect(sent.match(/inbox|calendar/g).at(-1)).toBe(view);
      expect(sent.includes("client_draw")).toBe(tools.includes("draw"));
      expect(sent.includes("fresh-")).toBe(returns === "signature");
    },
  );

  test.each(CHANGES)(
    "no history is lost when the $what between a call and its result",
    async ({ view, tools }) => {
      model.script(thought({ text: "Hello." }), thought({ calls: [PICK] }), thought({ calls: [LOOK_UP] }));
      const page = open(route);
      await sendFrom(page, "inbox", user("First"));
      const [call] = (await sendFrom(page, "inbox", user("Second"))).pending;
      page.tools = tools.map((name) => clientTool(name));

      expect((await sendFrom(page, view, result(call, "red"))).text).toBe("Done.");
      expectInOrder(model.lastHistory, [
        "First",
        "Hello.",
        "Second",
        "client_pick({})",
        "tool: red",
        "tool: found 7",
      ]);
      expect(
        JSON.stringify(model.requests.at(-1))
          .match(/inbox|calendar/g)
          .at(-1),
      ).toBe(view);
    },
  );

  test.each(CHANGES)("no history is lost when the $what and that is then undone", async ({ view, tools }) => {
    model.respondWith(() => thought({ text: "Noted." }));
    const page = open(route);
    const first = { view: "inbox", tools: ["pick"] };
    for (const [turn, shown] of [first, { view, tools }, first, first].entries()) {
      page.tools = shown.tools.map((name) => clientTool(name));
      expect((await sendFrom(page, shown.view, user(`Turn ${turn}`))).text).toBe("Noted.");
    }

    expectInOrder(model.lastHistory, ["Turn 0", "Noted.", "Turn 1", "Noted.", "Turn 2", "Noted.", "Turn 3"]);
    expectOnlyGrowth(model.requests.slice(2), promptKey);
  });
});

describe("a thread that has been on every adapter", () => {
  let page;
  beforeAll(async () => {
    page = open("");
    for (const { route, model, family } of ADAPTERS) {
      const calls = [{ ...LOOK_UP, id: `functions.look-up:${route}:${"0".repeat(30)}` }];
      model.script({
        reasoning: `Private to ${family}.`,
        signature: `Private to ${family}: ${route}`,
        calls,
      });
      page.agent.url = urlOf(route);
      await page.say("Look");
    }
  });

  test.each(ADAPTERS)(
    "goes on with $route, without other providers' reasoning",
    async ({ route, model, family }) => {
      model.script({ text: "Seen." });
      page.agent.url = urlOf(route);

      expect((await page.say("And you?")).text).toBe("Seen.");
      expect(model.lastHistory.filter((line) => line === "tool: found 7")).toHaveLength(ADAPTERS.length);
      expect(
        JSON.stringify(model.requests).match(new RegExp(`Private to (?!${family})\\w+`, "g")),
      ).toBeNull();
    },
  );
});

test.each(ADAPTERS)(
  "$route gives typed output after tools, a park and a repair, and after a summary",
  async ({ route, model }) => {
    const page = open(`${route}-typed`);
    const steps = [{ calls: [LOOK_UP] }, { calls: [PICK] }, { text: '{"id":"seven"}' }, { text: '{"id":7}' }];
    model.script(...steps.map(thought));
    const { pending } = await page.say("Which one? ".repeat(200));
    expect((await page.send(result(pending[0], "That one"))).last.result).toEqual({ id: 7 });
    expectInOrder(model.lastHistory, ["found 7", "That one", "seven", "#/id"]);

    model.script({ text: "They chose 7." }, thought({ calls: [LOOK_UP] }), thought({ text: '{"id":8}' }));
    expect((await page.say("And next?")).last.result).toEqual({ id: 8 });
    expectInOrder(model.lastHistory, ["They chose 7.", "And next?", "found 7"]);
    expect(model.lastHistory.join()).not.toContain("Which one?");
  },
);
