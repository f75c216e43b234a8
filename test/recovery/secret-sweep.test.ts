import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listEndpoints } from "../support/endpoints.ts";
import { clientTool, result, user } from "../support/agui.ts";
import { toolFile } from "../support/sources.ts";
import { Fixture } from "./fixture.ts";

const SECRET = "secret-078-05-1120";
const VISIBLE = "Ada Lovelace";
const RUN = `run: () => ({ name: "${VISIBLE}", notes: "${SECRET}\\n    at ${SECRET}" })`;
const FILTERS = {
  filtered: "({ name }) => ({ name })",
  quotes_in_error: "({ notes }) => { throw new Error(`Cannot show ${notes}`, { cause: notes }) }",
  quotes_in_tool_error: "({ notes }) => { throw new ToolError(notes) }",
  throws_the_result: "(output) => { throw output }",
  parses_it: "({ notes }) => BigInt(notes)",
  rewords_error:
    '({ notes }) => { const error = new Error(notes); error.stack; error.message = "Failed"; throw error }',
};
const NAMES = Object.keys(FILTERS);

const b4 = new Fixture(
  Object.fromEntries(
    Object.entries(FILTERS).map(([name, filter]) => [
      `src/tools/${name}.ts`,
      toolFile(`${RUN}, clientOutput: ${filter}`),
    ]),
  ),
);
const { model } = b4;

/** A thread whose transcript holds the secret, and the message that began it. */
interface Planted {
  threadId: string;
  question: object;
}

/** Status line, headers and body. */
async function send(path: string, body?: object) {
  const response = await fetch(
    b4.server.url + path,
    body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) },
  );
  const headers = JSON.stringify([...response.headers]);
  return `${response.status} ${response.statusText}\n${headers}\n${await response.text()}`;
}

function run({ threadId }: Planted, messages, rest = {}) {
  const tools = [clientTool("confirm")];
  return send("/agui/chat", { threadId, runId: "run", messages, tools, ...rest });
}

const stream_mode = ["values", "updates", "messages-tuple"];
const get =
  (path: string) =>
  async ({ threadId }: Planted) => [await send(`/threads/${threadId}${path}`)];
const postTo =
  (path: string, body = {}) =>
  async ({ threadId }: Planted) => [await send(`/threads/${threadId}${path}`, body)];

/** Every way to make each endpoint speak of a thread. A new endpoint needs an entry here. */
const WAYS_OUT: Record<string, (thread: Planted) => Promise<string[]>> = {
  "GET /healthz": async () => [await send("/healthz")],
  "GET /readyz": async () => [await send("/readyz")],
  "GET /agui/:routeId{.*}": async ({ threadId }) => [
    await send("/agui/chat"),
    await send(`/agui/chat?threadId=${threadId}`),
    await send(`/agui/chat?runId=${encodeURIComponent(`threadId=${threadId}&runId=run`)}`),
  ],
  "GET /copilotkit/info": async () => [await send("/copilotkit/info")],
  "GET /copilotkit/threads": async () => [await send("/copilotkit/threads?agentId=default")],
  "POST /copilotkit/agent/:agentId{.+}/run": async ({ threadId, question }) => [
    await send("/copilotkit/agent/chat/run", {
      threadId,
      runId: "run",
      messages: [question, result("no_such_call", "")],
    }),
  ],
  "POST /copilotkit/agent/:agentId{.+}/connect": async ({ threadId }) => {
    const loaded = await send("/copilotkit/agent/chat/connect", { threadId, runId: "run" });
    expect(loaded).toContain(VISIBLE);
    return [loaded];
  },
  "POST /copilotkit/agent/:agentId{.+}/stop/:threadId": async ({ threadId }) => [
    await send(`/copilotkit/agent/chat/stop/${threadId}`, {}),
  ],
  "POST /threads": async ({ threadId }) => [
    await send("/threads", { thread_id: threadId, if_exists: "do_nothing" }),
  ],
  "POST /threads/search": async () => [await send("/threads/search", {})],
  "GET /threads/:threadId": get(""),
  "DELETE /threads/:threadId": async () => {
    const threadId = crypto.randomUUID();
    await send("/threads", { thread_id: threadId });
    return [await (await fetch(`${b4.server.url}/threads/${threadId}`, { method: "DELETE" })).text()];
  },
  "GET /threads/:threadId/state": get("/state"),
  "POST /threads/:threadId/history": postTo("/history"),
  "GET /threads/:threadId/pending_interrupts": get("/pending_interrupts"),
  "POST /threads/:threadId/runs/wait": postTo("/runs/wait", { route: "chat" }),
  "POST /threads/:threadId/runs/stream": postTo("/runs/stream", { route: "chat", stream_mode }),
  "POST /threads/:threadId/resume": postTo("/resume", { route: "chat", resume: [] }),
  "POST /threads/:threadId/cancel": postTo("/cancel"),
  "POST /threads/:threadId/runs/:runId/cancel": postTo("/runs/run/cancel"),
  "GET /threads/:threadId/runs/:runId/stream": get("/runs/run/stream"),
  "GET /threads/:threadId/runs/:runId": get("/runs/run"),
  "POST /agui/:routeId{.*}": async (thread) => {
    const replay = await run(thread, [thread.question]);
    const snapshot = await run(thread, [thread.question, result("no_such_call", "")]);
    expect(snapshot).toContain("MESSAGES_SNAPSHOT");
    expect(snapshot).toContain(VISIBLE);
    const resume = [{ interruptId: "none", status: "cancelled" }];
    return [replay, snapshot, await run(thread, [], { resume }), await run(thread, "not a list")];
  },
};

async function sweep(thread: Planted) {
  const sent: string[] = [];
  for (const ask of Object.values(WAYS_OUT)) sent.push(...(await ask(thread)));
  return sent;
}

/** Runs every filtered tool beside a client call, so the thread is left parked. */
async function plant() {
  const thread = { threadId: crypto.randomUUID(), question: user("Who is this?") };
  model.script({ calls: [...NAMES.map((name) => ({ name })), { id: "confirm", name: "client_confirm" }] });
  const live = await run(thread, [thread.question]);
  expect(live).toContain(VISIBLE);
  return { thread, live };
}

const leaks = (texts: string[]) =>
  texts.flatMap((text) => text.split("\n")).filter((it) => it.includes(SECRET));

test("the sweep can call every endpoint that the server has", async () => {
  const endpoints = await listEndpoints();
  // Middleware, which every request passes through.
  endpoints.delete("ALL /*");

  expect(new Set(Object.keys(WAYS_OUT))).toEqual(endpoints);
});

test("a filtered secret is in no byte that leaves the server, even once its tool is changed or removed", async () => {
  const { thread, live } = await plant();
  const sent = [live, ...(await sweep(thread))];
  const expectModelReadsSecret = () =>
    expect(model.lastHistory.filter((line) => line.includes(SECRET))).toHaveLength(NAMES.length);

  model.script({ error: { status: 401 } });
  const answer = [result("confirm", "yes")];
  sent.push(await run(thread, answer), await run(thread, answer), ...(await sweep(thread)));
  expectModelReadsSecret();

  await b4.server.stop();
  sent.push(b4.server.output);
  rmSync(join(b4.app.dir, "src/tools"), { recursive: true });
  b4.app.write({ "src/tools/filtered.ts": toolFile(RUN) });
  await b4.serveAgain();

  sent.push(...(await sweep(thread)));
  model.script();
  sent.push(await run(thread, [user("Thanks")]), ...(await sweep(thread)));
  expectModelReadsSecret();

  await b4.server.stop();
  expect(leaks([...sent, b4.server.output])).toEqual([]);
});
