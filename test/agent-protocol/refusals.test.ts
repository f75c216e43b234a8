import { RemoveMessage, SystemMessage } from "@langchain/core/messages";
import { beforeAll, expect, test } from "vitest";
import { Fixture } from "../recovery/fixture.ts";
import { everything, lines, postJson, refusal, say, sdk } from "./support.ts";

const b4 = new Fixture();
const MINE = "text-from-the-request";
const id = "kept-as-it-was";
let client;
let before;

const look = async () => [
  await everything(client, id),
  await client.threads.search(),
  b4.model.requests.length,
];
const run = (options) => () => client.runs.wait(id, "chat", say("Hi", options));
const stream = (options) => () => client.runs.stream(id, "chat", say("Hi", options)).next();

beforeAll(async () => {
  client = sdk(b4.server.url);
  await client.runs.wait(id, "chat", say("Hi", { ifNotExists: "create" }));
  before = await look();
});

async function expectRefused(call, status, code, message) {
  const refused = await refusal(call());
  expect(refused).toMatchObject({ status, code, message: expect.stringContaining(message) });
  expect(refused.message).not.toContain(MINE);
  expect(await look()).toEqual(before);
}

test.each([
  ["interrupt_before", run({ interruptBefore: [MINE] })],
  ["interrupt_after", run({ interruptAfter: "*" })],
  ["checkpoint", run({ checkpoint: { checkpoint_id: MINE } })],
  ["checkpoint_id", run({ checkpointId: MINE })],
  ["multitask_strategy", run({ multitaskStrategy: "rollback" })],
  ["strict_resume", run({ strictResume: true })],
  ["on_completion", run({ onCompletion: "delete" })],
  ["on_disconnect", run({ onDisconnect: MINE })],
  ["if_not_exists", run({ ifNotExists: MINE })],
  ["config.recursion_limit", run({ config: { recursion_limit: 3 } })],
  ["config", run({ config: { [MINE]: 1 } })],
  ["config.max_concurrency", run({ config: { max_concurrency: 1 } })],
  ["config.configurable.thread_id", run({ config: { configurable: { thread_id: MINE } } })],
  ["config.configurable.checkpoint_id", run({ config: { configurable: { checkpoint_id: MINE } } })],
  ["langsmith_tracer", run({ _langsmithTracer: { projectName: MINE } })],
  ["system", run({ input: { messages: [{ role: "system", content: MINE }, "Hi"] } })],
  ["system", run({ input: { messages: [new SystemMessage(MINE), "Hi"] } })],
  ["developer", run({ input: { messages: [["developer", MINE], "Hi"] } })],
  ["remove", run({ input: { messages: [new RemoveMessage({ id: MINE }), "Hi"] } })],
  ["command.update", run({ command: { update: { [MINE]: 1 } } })],
  ["command.goto", run({ command: { goto: MINE } })],
  ["stream_mode", stream({ streamMode: ["values", "debug"] })],
  ["feedback_keys", stream({ feedbackKeys: [MINE] })],
  ["namespace", stream({ streamNamespaces: [[MINE]] })],
  ["action", () => client.runs.cancel(id, "run", false, "rollback")],
  ["status", () => client.runs.list(id, { status: MINE })],
  ["stream_mode", () => client.runs.joinStream(id, "run", { streamMode: MINE }).next()],
  ["ttl", () => client.threads.create({ ttl: 5 })],
  ["supersteps", () => client.threads.create({ supersteps: [{ updates: [] }] })],
  ["if_exists", () => client.threads.create({ ifExists: MINE })],
  ["include", () => client.threads.get(id, { include: ["ttl"] })],
  ["status", () => client.threads.search({ status: MINE })],
  ["ttl", () => client.threads.update(id, { metadata: { topic: "new" }, ttl: 5 })],
  ["values", () => client.threads.search({ values: { [MINE]: 1 } })],
  ["extract", () => client.threads.search({ extract: { [MINE]: "values" } })],
  ["sort_by", () => client.threads.search({ sortBy: "status" })],
  ["select", () => client.threads.getState(id, undefined, { select: [`values.${MINE}`] })],
  ["metadata", () => client.threads.getHistory(id, { metadata: { [MINE]: 1 } })],
  ["checkpoint", () => client.threads.getHistory(id, { checkpoint: { checkpoint_ns: MINE } })],
])("the option %s is refused by name, and nothing changes", (name, call) =>
  expectRefused(call, 422, "unsupported_option", `\`${name}\``),
);

test.each([
  ["body.input.messages[0].role", run({ input: { messages: [{ type: MINE, content: "" }] } })],
  [
    "body.input.messages[0].content",
    run({ input: { messages: [{ type: "human", content: [{ type: MINE }] }] } }),
  ],
  ["body.input", run({ input: MINE })],
  ["`route`", () => client.runs.wait(id, undefined, say("Hi"))],
  ["`command.resume`", run({ command: { resume: [MINE] } })],
  ["too long", () => client.runs.wait(MINE.repeat(20), "chat", say("Hi", { ifNotExists: "create" }))],
  ["Last-Event-ID", () => client.runs.joinStream(id, "run", { lastEventId: MINE }).next()],
  ["body.before", () => client.threads.getHistory(id, { before: { configurable: { checkpoint_id: MINE } } })],
  ["body.after_seconds", run({ afterSeconds: -1 })],
  ["body.after_seconds", run({ afterSeconds: 1e12 })],
  ["`limit`", () => client.runs.list(id, { limit: 0 })],
  ["body.limit", () => client.threads.search({ limit: 1001 })],
])("a malformed request is refused with a message that says %s", (message, call) =>
  expectRefused(call, 400, "invalid_envelope", message),
);

test.each([
  ["route_not_found", "b4 routes", () => client.runs.wait("new", MINE, say("Hi", { ifNotExists: "create" }))],
  ["thread_not_found", "no such thread", () => client.runs.wait(MINE, "chat", say("Hi"))],
  ["run_not_found", "no such run", () => client.runs.get(id, MINE)],
  ["route_not_found", "Agent Protocol", () => client.threads.updateState(id, { values: {} })],
  ["run_not_found", "no such run", () => client.runs.join(id, MINE)],
  ["route_not_found", "b4 routes", () => client.runs.create(null, MINE, say("Hi"))],
  ["thread_not_found", "no such thread", () => client.runs.create(MINE, "chat", say("Hi"))],
  ["route_not_found", "Agent Protocol", () => client.runs.delete(id, "run")],
])("what is not there is 404 %s, with a message that says %s", (code, message, call) =>
  expectRefused(call, 404, code, message),
);

test("an app that allows no webhook refuses each", () =>
  expectRefused(
    run({ webhook: `http://${MINE}.invalid/` }),
    422,
    "webhook_not_allowed",
    "server.webhooks.allow",
  ));

test.each([MINE, "constructor", "tools"])("a body with the key %s is refused", async (key) => {
  const response = await postJson(
    `${b4.server.url}/threads/${id}/runs/wait`,
    say("Hi", { route: "chat", [key]: [1] }),
  );
  expect(response.status).toBe(422);
  expect(await response.text()).not.toContain(MINE);
  expect(await look()).toEqual(before);
});

test("options that ask for what happens anyway are accepted", async () => {
  const frames = await Array.fromAsync(
    client.runs.stream(id, "chat", {
      ...say("Again"),
      config: { tags: ["nightly"], configurable: { thread_id: id } },
      context: {},
      metadata: { job: 7 },
      streamMode: [],
      streamSubgraphs: true,
      streamResumable: true,
      interruptBefore: [],
      checkpoint: null,
      multitaskStrategy: "reject",
      onDisconnect: "continue",
      afterSeconds: 0,
      ifNotExists: "reject",
      strictResume: false,
      durability: "exit",
    }),
  );
  expect(lines(frames.at(-2).data).slice(-2)).toEqual(["human: Again", "ai: Done."]);
  before = await look();
});
