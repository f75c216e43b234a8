import { join } from "node:path";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { describe, expect, onTestFinished, test } from "vitest";
import { useApp } from "../agui/harness.ts";
import { user } from "../support/agui.ts";
import { agentFile, configFile } from "../support/sources.ts";
import { graphFile } from "./sources.ts";

const COUNT = `count: ({ turns }) => ({ turns: 1, messages: [{ role: "assistant", content: "Turn " + (turns + 1) }] })`;
const KINDS = {
  annotation: `inTurn({ ask }).compile()`,
  delta: `inTurn({ ask }, new lg.StateSchema({ messages: lg.MessagesDeltaValue })).compile()`,
  zod: `inTurn({ ask }, lg.MessagesZodState).compile()`,
  concat: `inTurn({ ask }, lg.Annotation.Root({ messages: lg.Annotation({ reducer: (a, b) => a.concat(b), default: () => [] }) })).compile()`,
  nested: `inTurn({ inner: inTurn({ ask }).compile() }).compile()`,
  agent: `createAgent({ model })`,
};
const GRAPHS = {
  ...KINDS,
  count: `inTurn({ ${COUNT} }).compile()`,
  later: `inTurn({ ${COUNT}, ask }).compile()`,
  other: `inTurn({ ${COUNT} }).compile()`,
  trim: `inTurn({
    trim: ({ messages }) => ({ messages: new lg.Overwrite([{ role: "system", content: "Had " + messages.length }, messages.at(-1)]) }),
    ask }).compile()`,
  aside: `inTurn({ aside: async ({ messages }) => void (await model.invoke(messages)), ask }).compile()`,
  both: `new lg.StateGraph(State).addNode({ a: ask, b: ask }).addEdge(lg.START, "a").addEdge(lg.START, "b").compile()`,
  moody: `inTurn({ mood({ messages }) {
      const said = messages.at(-1).text;
      if (said === "throw") throw new Error("SECRET");
    }, ask }).compile()`,
  endless: `inTurn({ again: () => ({}) }).addEdge("again", "again").compile()`,
  "echo/[team]": `inTurn({ echo: (_, { context }) => ({ messages: [{ role: "assistant", content: JSON.stringify(context) }] }) }).compile()`,
  worker: `createAgent({ model, tools: [
    tool(async () => (await model.invoke("Inner")).text, { name: "consult", schema: z.object({}) }),
    tool((_, { context }) => new Promise(() => fs.appendFileSync(context.threadId + ".journal", "started\\n")),
      { name: "hang", schema: z.object({}) }),
  ] })`,
};
const b4 = useApp({
  "b4.config.ts": configFile({ server: { leaseMs: 8000, agui: { clientTools: ["/chat", "/agent"] } } }),
  "src/app/chat/index.ts": agentFile(),
  ...Object.fromEntries(Object.entries(GRAPHS).map(([id, it]) => [`src/app/${id}/index.ts`, graphFile(it)])),
});
const { model } = b4;
const contents = ({ messages }) => messages.map(({ content }) => content);
const stored = async ({ threadId }) =>
  contents((await (await fetch(`${b4.server.url}/threads/${threadId}/state`)).json()).values);

function gate() {
  const { promise: hold, resolve: release } = Promise.withResolvers();
  onTestFinished(release);
  return { hold, release };
}

describe.each(Object.keys(KINDS))("a graph (%s)", (route) => {
  test("holds a conversation that every protocol shows once", async () => {
    const page = b4.page(route, []);
    model.script({ text: ["Hel", "lo."] }, { text: "Hello." }, { text: "Bye." });
    const first = await page.say("Hi");
    expect(first.text).toBe("Hello.");
    expect(first.last.usage).toEqual([
      { provider: "openai", model: "test-model", inputTokens: 7, outputTokens: 3, totalTokens: 10 },
    ]);
    await page.say("Again");
    expect((await page.say("Go")).snapshot).toBeUndefined();

    expect(model.lastHistory).toEqual([
      "user: Hi",
      "assistant: Hello.",
      "user: Again",
      "assistant: Hello.",
      "user: Go",
    ]);
    expect(contents(page)).toEqual(["Hi", "Hello.", "Again", "Hello.", "Go", "Bye."]);
    expect(await stored(page)).toEqual(contents(page));
  });
});

describe("attachments", () => {
  const attached = (type, mimeType, filename) => ({
    type,
    source: { type: "url", value: `data:${mimeType};base64,REFUQQ==` },
    metadata: { filename },
  });

  test("a document keeps its name", async () => {
    await b4.thread("annotation", []).say([attached("document", "application/pdf", "lease.pdf")]);
    expect(model.requests[0].messages[0].content).toMatchObject([{ file: { filename: "lease.pdf" } }]);
  });

  test.each([
    ["later", ["Turn 1"]],
    ["delta", []],
    ["concat", []],
    ["agent", []],
    ["nested", []],
  ])(
    "a refused image becomes a note, and only the node that failed runs again (%s)",
    async (route, earlier) => {
      model.respondWith((body) =>
        JSON.stringify(body).includes("REFUQQ")
          ? { error: { status: 400, message: "No." } }
          : { text: "Done." },
      );
      const page = b4.page(route, []);
      await page.say([{ type: "text", text: "See" }, attached("image", "image/png", "door.png")]);
      expect(contents(page).slice(1)).toEqual([...earlier, "Done."]);
      expect(model.lastHistory[0]).toMatch(/^user: See \[Left out: image "door.png"/);

      await page.say("Thanks");
      expect(model.requests).toHaveLength(3);
    },
  );
});

test("hanging up cancels the model call, and the text that was streamed is kept", async () => {
  const { hangUps } = model;
  model.script({ text: "So far", hold: gate().hold });
  const thread = b4.thread("annotation", []);
  const run = await thread.open(user("Hi"));
  await run.until(/So far/);
  run.hangUp();
  await expect.poll(() => model.hangUps).toBe(hangUps + 1);
  await thread.say("Go on");
  expect(model.lastHistory).toEqual(["user: Hi", "assistant: So far", "user: Go on"]);
});

test("an edit forks the graph's messages too", async () => {
  const thread = b4.thread("annotation", []);
  await thread.send(user("One", "one"));
  await thread.send(user("Two", "two"));
  await thread.send(user("One", "one"), user("Zwei", "two"));
  expect(model.lastHistory).toEqual(["user: One", "assistant: Done.", "user: Zwei"]);
});

test("a thread moves between an agent and a graph, even while parked", async () => {
  const thread = await b4.parked();
  await thread.post({ route: "annotation", tools: [], messages: [user("Never mind")] });
  await thread.say("Back");
  await thread.post({ route: "annotation", tools: [], messages: [user("And forth")] });
  expect(model.lastHistory.map((line) => line.slice(0, 19))).toEqual([
    "user: Hi",
    "assistant: client_a",
    "tool: The client di",
    "user: Never mind",
    "assistant: Done.",
    "user: Back",
    "assistant: Done.",
    "user: And forth",
  ]);
});

test("what a graph does to its own messages lasts, and leaves the transcript whole", async () => {
  const page = b4.page("trim", []);
  for (const text of ["One", "Two", "Three"]) await page.say(text);
  expect(model.lastHistory).toEqual(["system: Had 4", "user: Three"]);
  expect(await stored(page)).toEqual(["One", "Done.", "Two", "Done.", "Three", "Done."]);
});

test("streamed text that the graph does not keep is taken back", async () => {
  const page = b4.page("aside", []);
  model.script({ text: "Aside." }, { text: "Answer." });
  await page.say("Hi");
  expect(contents(page)).toEqual(["Hi", "Answer."]);
});

test("two nodes stream side by side", async () => {
  const page = b4.page("both", []);
  model.script({ text: ["A", "a"] }, { text: ["B", "b"] });
  await page.say("Hi");
  expect(contents(page).toSorted()).toEqual(["Aa", "Bb", "Hi"]);
  expect((await stored(page)).toSorted()).toEqual(["Aa", "Bb", "Hi"]);
});

test("a graph's tool calls are shown, but not a model call that a tool makes", async () => {
  const consult = { calls: [{ id: "same", name: "consult" }] };
  model.script(consult, { text: "Inner one" }, { text: "Done." }, consult, { text: "Inner two" });
  const page = b4.page("worker", []);
  expect(await page.say("Hi")).toMatchObject({
    calls: [{ id: "same", name: "consult" }],
    results: [{ toolCallId: "same", content: "Inner one" }],
    text: "Done.",
  });
  // Asked to regenerate, the provider reuses its id, which the transcript replaces.
  page.agent.setMessages(page.messages.slice(0, 1));
  const { calls, results } = await page.run();
  expect(calls[0].id).not.toBe("same");
  expect(results).toEqual([{ toolCallId: calls[0].id, content: "Inner two" }]);
});

test("a call id that the provider reuses is replaced in the graph's own messages too", async () => {
  const same = { id: "same", name: "consult" };
  const inner = { text: "Inner" };
  model.script({ calls: [same] }, inner, { calls: [same, same] }, inner, inner, { text: "Done." });
  const thread = b4.thread("worker", []);
  const first = await thread.say("Hi");
  model.script({ calls: [same] }, inner, { text: "Again." });
  const second = await thread.say("Once more");

  expect([first.text, second.text]).toEqual(["Done.", "Again."]);
  const shown = [...first.calls, ...second.calls].map(({ id }) => id);
  expect(new Set(shown).size).toBe(4);
  expect(model.requests.at(-1).messages.flatMap((it) => it.tool_call_id ?? [])).toEqual(shown);
});

test("nodes are told the route's parameters and what the page sent", async () => {
  const thread = b4.thread("echo/red", []);
  const context = [{ description: "Page", value: "Home" }];
  const { text } = await thread.post({ messages: [user("Hi")], context, state: { n: 1 } });
  expect(JSON.parse(text)).toMatchObject({ params: { team: "red" }, context, state: { n: 1 } });
});

test("a node that throws fails the run, and the thread goes on", async () => {
  const thread = b4.thread("moody", []);
  const failed = await thread.say("throw");
  expect(failed.code).toBe("internal_error");
  expect(failed.body).not.toContain("SECRET");
  expect((await thread.say("Hello?")).text).toBe("Done.");
  expect(model.lastHistory).toEqual(["user: throw", "user: Hello?"]);
});

test("an endless graph ends with max_iterations", async () => {
  expect((await b4.thread("endless", []).say("Hi")).code).toBe("max_iterations");
});

test("a message that the provider refuses does not poison the thread", async () => {
  const thread = b4.thread("annotation", []);
  model.script({ error: { status: 400, message: "SECRET content policy" } });
  const failed = await thread.say("Poison");
  expect(failed.code).toBe("model_error");
  expect(failed.body).not.toContain("SECRET");
  expect((await thread.say("Hello?")).text).toBe("Done.");
  expect(model.lastHistory.join()).not.toContain("Poison");
});

test.each([
  [1, true],
  [2, false],
  [3, true],
])(
  "after %i refusals that explain nothing, it is %s that the model reads the first message",
  async (count, isRead) => {
    const thread = b4.thread("annotation", []);
    model.script(...Array.from({ length: count }, () => ({ error: { status: 400, message: "No." } })));
    for (const text of ["First", "Second", "Third"].slice(0, count)) await thread.say(text);
    expect((await thread.say("Hello?")).text).toBe("Done.");
    expect(model.lastHistory.includes("user: First")).toBe(isRead);
  },
);

test.each([
  ["cut off", null],
  ["filtered", "content_filter"],
  ["given up", "insufficient_system_resource"],
])("a reply that is %s fails the graph, and its call does not run", async (_name, finish) => {
  model.script({ calls: [{ name: "consult" }], finish });
  expect(await b4.thread("worker", []).say("Hi")).toMatchObject({ code: "model_error", calls: [] });
  expect(model.requests).toHaveLength(1);
});

test("a reply that the output limit cuts is kept and marked", async () => {
  model.script({ text: "Hel", finish: "length" });
  const { text, last } = await b4.thread("annotation", []).say("Hi");
  expect([text, last.metadata]).toEqual(["Hel", { finishReason: "length" }]);
});

test("a graph without the middleware refuses client tools, and the check reports its listing", async () => {
  expect(await b4.thread("agent").say("Hi")).toMatchObject({
    status: 422,
    code: "client_tools_not_supported",
  });
  const { stdout } = await b4.app.run(["check", "--json"]);
  expect(JSON.parse(stdout).problems).toEqual([
    expect.objectContaining({ message: expect.stringMatching(/"\/agent".*clientToolsMiddleware/) }),
  ]);
});

test.each(["annotation", "nested"])(
  "the saved state of a graph (%s) stays near the size of its messages, and goes with the thread",
  async (route) => {
    const thread = b4.thread(route, []);
    for (let turn = 0; turn < 10; turn++) await thread.say("x".repeat(10_000));
    const stores = await sqliteStorage({ dir: join(b4.app.dir, ".b4") }).open();
    onTestFinished(() => stores.close());
    const bytes = JSON.stringify(await stores.graphs.read(thread.threadId, "")).length;
    expect(bytes).toBeGreaterThan(100_000);
    expect(bytes).toBeLessThan(130_000);

    await fetch(`${b4.server.url}/threads/${thread.threadId}`, { method: "DELETE" });
    expect(await stores.graphs.read(thread.threadId, "")).toEqual([]);
  },
);

test("after a crash, each route has its own state back, and a tool that was running is not run again", async () => {
  const counting = b4.thread("count", []);
  await counting.say("Hi");
  expect((await counting.post({ route: "other", messages: [user("Hi")] })).text).toBe("Turn 1");

  const hanging = b4.thread("worker", []);
  const hi = user("Hi");
  model.script({ calls: [{ name: "hang" }] });
  await hanging.open(hi);
  await expect.poll(() => b4.journal(hanging.threadId)).toEqual(["started"]);
  await b4.restart();

  expect((await counting.say("Again")).text).toBe("Turn 2");
  await expect.poll(async () => (await hanging.send(hi)).text).toContain("Done.");
  expect(model.lastHistory.at(-1)).toMatch(/^tool: .*unknown/);
  expect(b4.journal(hanging.threadId)).toEqual(["started"]);
});
