import { postgresStorage } from "@b4run/postgres-storage";
import { agent, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel } from "@b4run/testing";
import { expect, onTestFinished, test } from "vitest";
import { runSql } from "../../scripts/postgres/server.ts";
import { postTo, user } from "../support/agui.ts";
import { networkTo } from "../support/network.ts";
import { emptyDatabase, postgres } from "../support/postgres.ts";

const HOUR = 3_600_000;
const logger = { info() {}, warn() {}, error() {} };

async function serve(url, model, { leaseMs = HOUR, tools } = {}) {
  const server = await createServer({
    routes: { "/chat": { agent: agent({ model }), tools } },
    storage: postgresStorage({ url: `${url}?query_timeout=1&connect_timeout=1` }),
    server: { leaseMs },
    authenticate: ({ headers }) => ({ id: headers.get("x-user") ?? "ada" }),
    logger,
  });
  onTestFinished(() => server.close({ graceMs: 0 }));
  return Object.assign((...messages) => postTo(server, { threadId: "t", messages }), { server });
}

const repliesIn = async (url) => runSql(url, "SELECT FROM b4_checkpoints WHERE body LIKE '%\"assistant\"%'");

test("a reply whose commit landed unheard is confirmed once the database answers, and its run succeeds", async () => {
  const url = await emptyDatabase();
  const network = await networkTo(url);
  const model = scriptedModel("The one reply.", "A second reply.");
  const send = await serve(network.url, model);

  network.muteAt = "The one reply.";
  const running = send(user("Hi"));
  await expect.poll(() => network.sent.filter((it) => it.includes("The one reply.")).length).toBe(1);
  await expect.poll(() => repliesIn(url)).toHaveLength(1);
  network.isMuted = false;

  expect(await running).toMatchObject({ text: "The one reply.", code: undefined });
  expect(network.sent.filter((it) => it.includes("The one reply.")).length).toBeGreaterThan(1);
  expect(await repliesIn(url)).toHaveLength(1);
});

test("if the outage outlasts the lease, the client's retry gets that reply, and only a later one regenerates", async () => {
  const network = await networkTo(await emptyDatabase());
  const model = scriptedModel("The one reply.", "A second reply.");
  const send = await serve(network.url, model, { leaseMs: 1000 });
  const question = user("Hi");

  network.muteAt = "The one reply.";
  expect(await send(question)).toMatchObject({ code: "storage_unavailable" });
  network.isMuted = false;
  await expect.poll(async () => (await send.server.request("/readyz")).status).toBe(200);

  expect(await send(question)).toMatchObject({ text: "The one reply.", code: undefined });
  expect(model.requests).toHaveLength(1);
  expect(await send(question)).toMatchObject({ text: "A second reply." });
});

test("a lease that a frozen database grants too late does not keep its thread busy", async () => {
  const url = await emptyDatabase();
  const network = await networkTo(url);
  const send = await serve(network.url, scriptedModel("Hello."));

  network.muteAt = "cancel_requested = 0";
  expect(await send(user("Hi"))).toMatchObject({ status: 503, code: "storage_unavailable" });
  network.isMuted = false;
  await expect.poll(async () => (await send.server.request("/readyz")).status).toBe(200);
  await expect.poll(() => runSql(url, "SELECT FROM b4_leases WHERE thread_id = 't'")).toEqual([]);
  expect(await send(user("Hi"))).toMatchObject({ text: "Hello." });
});

test("a run goes on after its database was frozen for longer than a statement may take", async () => {
  const model = scriptedModel();
  const send = await serve(await emptyDatabase(), model);
  model.script(() => {
    const thaw = postgres.freeze();
    onTestFinished(thaw);
    void send.server.request("/threads/other").then(() => send.server.request("/threads/other").then(thaw));
    return "First.";
  }, "Second.");

  expect(await send(user("Hi"))).toMatchObject({ text: "First.", code: undefined });
  expect(await send(user("Again"))).toMatchObject({ text: "Second." });
  expect(model.requests[1].messages.map(({ content }) => content)).toEqual(["Hi", "First.", "Again"]);
});

test("a tool's signal fires once its server has been cut off from the database for a whole lease", async () => {
  const network = await networkTo(await emptyDatabase());
  const aborted = Promise.withResolvers();
  const work = tool({
    description: "Works until it is stopped",
    run(_input, { signal }) {
      network.isMuted = true;
      signal.addEventListener("abort", () => aborted.resolve(signal.reason));
      return aborted.promise;
    },
  });
  const model = scriptedModel({ calls: [{ name: "work" }] });
  const send = await serve(network.url, model, { leaseMs: 1000, tools: { work } });

  const running = send(user("Hi"));
  expect(await aborted.promise).toMatchObject({ code: "storage_unavailable" });
  expect(await running).toMatchObject({ code: "storage_unavailable" });
});

test("a long search leaves the pool to others, and reads only what it selects", async () => {
  const url = await emptyDatabase();
  const network = await networkTo(url, 5);
  const send = await serve(network.url, scriptedModel("Hello."));
  await runSql(
    url,
    `INSERT INTO b4_threads (thread_id, owner_id, created_at, updated_at, info)
     SELECT n, 'bob', n, n, json_build_object('id', n::text, 'ownerId', 'bob', 'metadata', '{}'::json, 'createdAt', n, 'updatedAt', n)
     FROM generate_series(1, 1000) n`,
  );
  const search = (select) =>
    send.server.request("/threads/search", {
      method: "POST",
      headers: { "content-type": "application/json", "x-user": "bob" },
      body: JSON.stringify({ limit: 1000, select }),
    });
  const transcriptReads = () => network.sent.filter((it) => /SELECT body FROM \S*b4_checkpoints/.test(it));

  expect(await (await search(["thread_id", "metadata"])).json()).toHaveLength(1000);
  expect(transcriptReads()).toEqual([]);

  const searching = (await search()).json();
  expect(await send(user("Hi"))).toMatchObject({ text: "Hello." });
  const readsByThen = transcriptReads().length;
  expect(await searching).toHaveLength(1000);
  expect(readsByThen).toBeGreaterThan(0);
  expect(readsByThen).toBeLessThan(transcriptReads().length / 2);
});
