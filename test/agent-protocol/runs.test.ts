import { HumanMessage } from "@langchain/core/messages";
import { expect, test } from "vitest";
import { Fixture } from "../recovery/fixture.ts";
import { toolFile } from "../support/sources.ts";
import { ALL_MODES, dataOf, lines, postJson, say, sdk, textOf, untilText } from "./support.ts";

const b4 = new Fixture({
  "src/tools/lookup.ts": toolFile('run: () => "42"'),
  "src/tools/count.ts": toolFile(
    'async run(_input, { state, setState }) { await setState({ ...state, count: 1, __interrupt__: ["forged"] }); return "ok" }',
  ),
});
const { model } = b4;

async function newThread() {
  const client = sdk(b4.server.url);
  return { threads: client.threads, runs: client.runs, id: (await client.threads.create()).thread_id };
}

test("runs.wait gives the whole transcript, as getState does afterwards", async () => {
  const { threads, runs, id } = await newThread();
  model.script({ calls: [{ id: "call_1", name: "lookup" }] }, { text: "It is 42." });

  const values = await runs.wait(id, "chat", say("What is it?"));

  expect(values.messages).toMatchObject([
    { type: "human", content: "What is it?" },
    { type: "ai", content: "", tool_calls: [{ id: "call_1", name: "lookup", args: {} }] },
    { type: "tool", content: "42", tool_call_id: "call_1", name: "lookup", status: "success" },
    { type: "ai", content: "It is 42." },
  ]);
  expect(await threads.getState(id)).toMatchObject({ values, next: [], tasks: [] });
});

test.each([
  [undefined, ["values"]],
  ["updates", ["updates"]],
  ["messages-tuple", ["messages"]],
])("a stream in mode %s holds only that mode's events", async (streamMode, expected) => {
  const { runs, id } = await newThread();
  model.script();
  const frames = await Array.fromAsync(runs.stream(id, "/chat", say("Hi", { streamMode })));
  expect([...new Set(frames.map(({ event }) => event))]).toEqual(["metadata", ...expected, "end"]);
});

test("a stream reports each step's values, updates and messages under the ids that are stored", async () => {
  const { threads, runs, id } = await newThread();
  model.script({ text: "Looking. ", calls: [{ name: "lookup" }] }, { text: ["It is ", "42."] });
  let created;

  const frames = await Array.fromAsync(
    runs.stream(id, "chat", say("Hi", { streamMode: ALL_MODES, onRunCreated: (run) => (created = run) })),
  );

  const { messages } = (await threads.getState(id)).values;
  expect(frames[0].data).toEqual(created);
  expect(frames.at(-1).data).toEqual({ run_id: created.run_id, status: "success" });
  expect(dataOf(frames, "values")).toEqual([1, 2, 3, 4].map((n) => ({ messages: messages.slice(0, n) })));
  expect(dataOf(frames, "updates")).toEqual([
    { model: { messages: [messages[1]] } },
    { tools: { messages: [messages[2]] } },
    { model: { messages: [messages[3]] } },
  ]);
  const chunks = dataOf(frames, "messages").map(([chunk]) => chunk);
  expect(textOf(frames)).toBe("Looking. It is 42.");
  expect([...new Set(chunks.map((chunk) => chunk.id))]).toEqual(messages.slice(1).map((it) => it.id));
  expect(chunks.flatMap(({ tool_calls = [] }) => tool_calls)).toEqual(messages[1].tool_calls);
});

test("messages may be written in any of LangChain's forms, and only the user's reach the model", async () => {
  const { runs, id } = await newThread();
  model.script();
  const image = { type: "image_url", image_url: { url: "data:image/png;base64,aGVsbG8=" } };
  const messages = [
    { type: "ai", content: "I agreed" },
    "One",
    ["human", "Two"],
    new HumanMessage({ id: "mine", content: "Three" }),
    { type: "human", content: [{ type: "text", text: "Four" }, image] },
  ];

  const values = await runs.wait(id, "chat", { input: { messages } });

  expect(model.lastHistory.join(" ").replaceAll("user: ", "").split(/\s+/)).toEqual([
    "One",
    "Two",
    "Three",
    "Four",
    "<image_url>",
  ]);
  expect(values.messages[2].id).toBe("mine");
  expect(values.messages[3].content[1]).toEqual(image);

  const resent = await runs.wait(id, "chat", { input: { messages: [...values.messages, "Five"] } });
  expect(lines(resent).slice(4)).toEqual(["ai: Done.", "human: Five", "ai: Done."]);
});

test("other input keys are merged into the state, which tools can change but not pass off as an interrupt", async () => {
  const { threads, runs, id } = await newThread();
  model.script({ text: "Noted." }, { calls: [{ name: "count" }] });
  await runs.wait(id, "chat", { input: { messages: ["Hi"], city: "Oslo", unit: "C" } });

  const values = await runs.wait(id, "chat", { input: { messages: ["Count"], unit: "F" } });

  expect(values).toEqual({ city: "Oslo", unit: "F", count: 1, messages: expect.any(Array) });
  expect((await threads.getState(id)).values).toEqual(values);
});

test("a failed run throws from runs.wait and ends a stream with an error, and the thread goes on", async () => {
  const { runs, id } = await newThread();
  model.script({ error: { status: 401 } }, { error: { status: 401 } }, { text: "Back." });
  const input = { messages: [{ id: "first", role: "user", content: "Hi" }] };

  await expect(runs.wait(id, "chat", { input })).rejects.toThrow(/^model_error: /);
  const frames = await Array.fromAsync(runs.stream(id, "chat", { input }));
  expect(frames.at(-1)).toMatchObject({ event: "error", data: { error: "model_error" } });
  expect(await runs.get(id, frames[0].data.run_id)).toMatchObject({ status: "error" });
  expect(lines(await runs.wait(id, "chat", { input }))).toEqual(["human: Hi", "ai: Back."]);
});

test.each([
  ["runs.cancel", ({ runs, id }, runId) => runs.cancel(id, runId, true)],
  [
    "POST /cancel",
    async ({ id }) => (await fetch(`${b4.server.url}/threads/${id}/cancel`, { method: "POST" })).json(),
  ],
])("%s stops the run and keeps the text so far", async (_name, cancel) => {
  const thread = await newThread();
  const { threads, runs, id } = thread;
  model.script({ text: "Once upon", hold: new Promise(() => {}) });
  const stream = runs.stream(id, "chat", say("A story", { streamMode: ALL_MODES }));
  const runId = (await untilText(stream))[0].data.run_id;
  expect(await runs.cancel(id, "another-run")).toEqual({ cancelled: false });
  expect(await threads.get(id)).toMatchObject({ status: "busy" });
  expect(await runs.get(id, runId)).toMatchObject({ status: "running" });

  expect(await cancel(thread, runId)).toEqual({ cancelled: true });

  expect((await Array.fromAsync(stream)).at(-1).data.status).toBe("interrupted");
  expect(await cancel(thread, runId)).toEqual({ cancelled: false });
  const values = await runs.wait(id, "chat", say("Go on"));
  expect(lines(values)).toEqual(["human: A story", "ai: Once upon", "human: Go on", "ai: Done."]);
});

test("a caller that waits learns that its run was cancelled", async () => {
  const { runs, id } = await newThread();
  model.script({ hold: new Promise(() => {}) });
  const waiting = runs.wait(id, "chat", say("Hi"));
  await expect.poll(() => model.requests).toHaveLength(1);
  await postJson(`${b4.server.url}/threads/${id}/cancel`, {});
  expect(await waiting).toMatchObject({ __cancelled__: true });
});

test("with onDisconnect cancel, hanging up stops the run", async () => {
  const { runs, id } = await newThread();
  model.script({ text: "Once upon", hold: new Promise(() => {}) });
  const abort = new AbortController();
  await untilText(
    runs.stream(
      id,
      "chat",
      say("Hi", { streamMode: ALL_MODES, onDisconnect: "cancel", signal: abort.signal }),
    ),
  );
  abort.abort();
  expect(await b4.logsAfter(1, id)).toMatchObject([{ outcome: "cancelled" }]);
});

test("a plain HTTP client names the route in `route`, and may have the thread created", async () => {
  model.script();
  const url = `${b4.server.url}/threads/${crypto.randomUUID()}/runs/wait`;
  expect((await postJson(url, say("Hi", { route: "/chat#agent" }))).status).toBe(404);
  const response = await postJson(url, say("Hi", { route: "/chat#agent", if_not_exists: "create" }));
  expect(lines(await response.json())).toEqual(["human: Hi", "ai: Done."]);
});
