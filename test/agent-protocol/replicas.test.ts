import { join } from "node:path";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { beforeAll, expect, test } from "vitest";
import { Fixture } from "../recovery/fixture.ts";
import { post, user } from "../support/agui.ts";
import { isServing } from "../cli/support.ts";
import { toolFile } from "../support/sources.ts";
import { ALL_MODES, dataOf, lines, postJson, refusal, say, sdk, textOf, untilText } from "./support.ts";

const b4 = new Fixture(
  {
    "src/tools/lookup.ts": toolFile('run: () => "42"'),
    "src/tools/memory.ts": toolFile("run: () => process.memoryUsage.rss()"),
  },
  { leaseMs: 5000, agui: { onDisconnect: "continue" } },
);
const { model } = b4;
let here;
let there;

beforeAll(async () => {
  here = sdk(b4.server.url);
  there = sdk((await b4.app.serve()).url);
});

/** A run that pauses after its first words, until `finish` lets it call a tool and end. */
async function pausedRun(client = here, options = {}) {
  const { thread_id: id } = await here.threads.create();
  const hold = Promise.withResolvers();
  model.script(
    { text: "Looking. ", hold: hold.promise, calls: [{ name: "lookup" }] },
    { text: ["It is ", "42."] },
  );
  const stream = client.runs.stream(id, "chat", say("Hi", { streamMode: ALL_MODES, ...options }));
  const head = await untilText(stream);
  return { id, runId: head[0].data.run_id, stream, head, finish: () => hold.resolve(undefined) };
}

const rejoin = (client, { id, runId }, lastEventId?, streamMode?) =>
  Array.fromAsync(client.runs.joinStream(id, runId, { lastEventId, streamMode }));

test("a reader that hangs up gets the rest from another replica, live, with no gap or repeat", async () => {
  const abort = new AbortController();
  const run = await pausedRun(here, { signal: abort.signal });
  abort.abort();
  const connected = Promise.withResolvers();
  const lastEventId = run.head.at(-1).id;
  const rest = Array.fromAsync(
    there.runs.joinStream(run.id, run.runId, { lastEventId, onConnected: connected.resolve }),
  );
  await connected.promise;
  run.finish();

  const frames = [...run.head, ...(await rest)];
  expect(textOf(frames)).toBe("Looking. It is 42.");
  expect(frames).toEqual(await rejoin(here, run, "-1"));
});

test("from every event's id, either replica replays exactly what followed, even after an edit", async () => {
  const first = await pausedRun();
  first.finish();
  const [question] = dataOf(await Array.fromAsync(first.stream), "values")[0].messages;
  const { id } = first;
  model.script({ calls: [{ name: "lookup" }] });
  const frames = await Array.fromAsync(here.runs.stream(id, "chat", say("More", { streamMode: ALL_MODES })));
  const run = { id, runId: frames[0].data.run_id };
  const edited = await here.runs.wait(id, "chat", {
    input: { messages: [{ ...question, content: "Edited" }] },
  });
  expect(lines(edited)).toEqual(["human: Edited", "ai: Done."]);

  for (const [index, frame] of frames.entries())
    for (const client of [here, there])
      expect(await rejoin(client, run, frame.id)).toEqual(frames.slice(index + 1));
  expect(await rejoin(there, run, "0", "updates")).toEqual(
    frames.filter(({ event }) => event === "updates" || event === "end"),
  );
});

test("the SDK re-attaches by itself, in the modes it asked for, when a proxy ends its stream early", async () => {
  const cut = Promise.withResolvers();
  let hasCut = false;
  const proxy = async (url, init) => {
    const response = await fetch(url, init);
    if (init.method !== "POST") return response;
    const ending = new TransformStream({
      start: (stream) => void cut.promise.then(() => stream.terminate()),
    });
    return new Response(response.body.pipeThrough(ending), response);
  };
  const client = sdk(b4.server.url, {}, proxy);
  const onReconnect = () => {
    hasCut = true;
    run.finish();
  };
  const run = await pausedRun(client, {
    streamMode: "messages-tuple",
    reconnectDelayMs: () => 0,
    onReconnect,
  });
  cut.resolve(undefined);

  const frames = [...run.head, ...(await Array.fromAsync(run.stream))];
  expect(hasCut).toBe(true);
  expect(frames).toEqual(await rejoin(there, run, "-1", "messages-tuple"));
});

test("once a run's events are gone, re-attaching gives a snapshot", async () => {
  const run = await pausedRun();
  run.finish();
  const values = dataOf(await Array.fromAsync(run.stream), "values").at(-1);
  const stores = await sqliteStorage({ dir: join(b4.app.dir, ".b4") }).open();
  await stores.events.prune(0, 1000).finally(() => stores.close());

  const frames = await rejoin(there, run, "2", "updates");
  expect(frames.map(({ event }) => event)).toEqual(["metadata", "values"]);
  expect(frames[1].data).toEqual(values);
});

test("another replica refuses a second run, cancels the first, and can then use the thread", async () => {
  const { id, runId, stream } = await pausedRun();
  const hangUps = model.hangUps;
  expect(await refusal(there.runs.wait(id, "chat", say("Me too")))).toMatchObject({ code: "run_in_flight" });

  await there.runs.cancel(id, runId);

  expect((await Array.fromAsync(stream)).at(-1).data.status).toBe("interrupted");
  await expect.poll(() => model.hangUps).toBe(hangUps + 1);
  expect(lines(await there.runs.wait(id, "chat", say("Go on")))).toEqual([
    "human: Hi",
    "ai: Looking. ",
    "human: Go on",
    "ai: It is 42.",
  ]);
});

test("with onDisconnect continue, a browser's run outlives its page and can be followed elsewhere", async () => {
  const run = { id: crypto.randomUUID(), runId: crypto.randomUUID() };
  const hold = Promise.withResolvers();
  const abort = new AbortController();
  model.script({ text: "Looking. ", hold: hold.promise, calls: [{ name: "lookup" }] });
  const input = { threadId: run.id, runId: run.runId, messages: [user("Hi")] };
  const posted = post(b4.url(), input, { signal: abort.signal });
  await expect.poll(() => model.requests).toHaveLength(1);
  abort.abort();
  await expect(posted).rejects.toThrow(/abort/);

  const stream = there.runs.joinStream(run.id, run.runId);
  const head = await untilText(stream);
  hold.resolve(undefined);
  expect(textOf([...head, ...(await Array.fromAsync(stream))])).toBe("Looking. Done.");
});

test("readers that stall hold neither the thread nor their backlog, and lose nothing", async () => {
  const MIB = 1024 * 1024;
  const STEPS = 20;
  const { thread_id: id } = await here.threads.create();
  const residentBytes = async () => {
    model.script({ calls: [{ name: "memory" }] });
    return Number((await here.runs.wait(id, "chat", say("Memory?"))).messages.at(-2).content);
  };
  const atFirst = await residentBytes();

  // Every `values` frame repeats the state, so each reader is owed over 40 MiB.
  model.script(...Array.from({ length: STEPS }, () => ({ calls: [{ name: "lookup" }] })));
  const input = { messages: ["Go"], padding: "x".repeat(MIB) };
  const stalled = await postJson(`${b4.server.url}/threads/${id}/runs/stream`, { route: "chat", input });
  await b4.logsAfter(2, id);
  const others = await Promise.all(
    Array.from({ length: 20 }, () => fetch(b4.server.url + stalled.headers.get("location"))),
  );

  expect((await residentBytes()) - atFirst).toBeLessThan(500 * MIB);
  for (const { body } of others) await body.cancel();
  expect((await stalled.text()).match(/^event: values$/gm)).toHaveLength(2 * STEPS + 2);
});

test("on SIGTERM a replica finishes every run, read or not, and the others can replay them", async () => {
  const leaving = await b4.app.serve();
  const abort = new AbortController();
  const read = await pausedRun(sdk(leaving.url));
  const unread = await pausedRun(sdk(leaving.url), { signal: abort.signal });
  abort.abort();
  model.script();

  const stopped = leaving.stop();
  await expect.poll(() => isServing(leaving.url)).toBe(false);
  read.finish();
  expect(textOf([...read.head, ...(await Array.fromAsync(read.stream))])).toBe("Looking. Done.");
  unread.finish();

  expect(await stopped).toBe(0);
  const frames = await rejoin(there, unread);
  expect(textOf(frames)).toBe("Looking. Done.");
  expect(frames.at(-1).data.status).toBe("success");
});

test("a reader is told when its run's replica has died, however far ahead of storage it was", async () => {
  const dying = await b4.app.serve();
  const abort = new AbortController();
  const run = await pausedRun(sdk(dying.url), { signal: abort.signal });
  await untilText(there.runs.joinStream(run.id, run.runId, { signal: abort.signal }));
  abort.abort();
  await dying.crash();

  expect(await rejoin(there, run, "999")).toMatchObject([
    { event: "error", data: { error: "internal_error" } },
  ]);
  // A replica that is left takes the turn up.
  await expect
    .poll(async () => lines((await there.threads.getState(run.id)).values).at(-1))
    .toBe("ai: It is 42.");
});
