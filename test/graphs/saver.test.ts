import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { postgresStorage } from "@b4run/postgres-storage";
import { memoryStorage } from "@b4run/sdk";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { AIMessage, HumanMessage } from "@langchain/core/messages";
import { Annotation, Command, DeltaChannel, interrupt, START, StateGraph } from "@langchain/langgraph";
import { deltaChannelHistoryTests, validate } from "@langchain/langgraph-checkpoint-validation";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, test } from "vitest";
import { GraphRows, mergeRowChanges } from "../../packages/core/src/thread/graph-rows.ts";
import { GraphSaver } from "../../packages/langchain/src/saver/graph-saver.ts";
import { pruneRows } from "../../packages/langchain/src/saver/saved-namespace.ts";
import { info } from "../storage/targets.ts";
import { postgres } from "../support/postgres.ts";

// The suite has this case for `getTuple` and for `list`. It reads checkpoints from before format 4, which
// b4 has never stored, so the `it` that the suite is given does not register it.
const OLD_FORMAT_CASE = "should migrate pending sends";
const itUnlessOldFormat = new Proxy(it, {
  apply: (register, _this, [name, ...rest]) =>
    name === OLD_FORMAT_CASE ? undefined : register(name, ...rest),
});

// LangGraph's suite expects these as globals.
Object.assign(globalThis, {
  afterAll,
  afterEach,
  beforeAll,
  beforeEach,
  describe,
  expect,
  it: itUnlessOldFormat,
});

const dir = mkdtempSync(join(tmpdir(), "b4 graphs "));
afterAll(() => rmSync(dir, { recursive: true, force: true }));

const STORAGES = {
  memory: memoryStorage,
  SQLite: () => sqliteStorage({ dir }),
  Postgres: async () => postgresStorage({ url: await postgres.createDatabase() }),
};

const append = (all, added) => all.concat(added);
const oneNode = (channels, node) =>
  new StateGraph(Annotation.Root(channels)).addNode("node", node).addEdge(START, "node");

describe.each(Object.entries(STORAGES))("on %s", (name, storage) => {
  let stores;
  const leases = new Map();
  beforeAll(async () => void (stores = await (await storage()).open()));
  afterAll(() => stores.close());

  async function hold(threadId) {
    const lease = { threadId, token: crypto.randomUUID() };
    await stores.leases.acquire(lease, 600_000);
    await stores.threads.commit(lease, { info: info(threadId) });
    return lease;
  }

  /**
   * It takes each thread's lease on first use, as a run does. Its route is new, so it starts empty. Before each
   * use, what it has written is committed and read back.
   */
  function newSaver(route: string = crypto.randomUUID()) {
    const latest = new Map();
    async function reload(threadId, earlier) {
      if (!leases.has(threadId)) leases.set(threadId, hold(threadId));
      const lease = await leases.get(threadId);
      const rows = await earlier;
      // The saver uses the rows as soon as it has them.
      await setImmediate();
      if (rows) await stores.threads.commit(lease, { graphRows: mergeRowChanges([rows.takeChanges()]) });
      return GraphRows.load(stores.graphs, threadId, route);
    }
    const rowsOf = (threadId) => latest.set(threadId, reload(threadId, latest.get(threadId))).get(threadId);
    return Object.assign(new GraphSaver({ ids: () => [...leases.keys()], rowsOf }), { rowsOf });
  }

  describe("LangGraph's own suite", () => {
    const initializer = {
      checkpointerName: name,
      createCheckpointer: () => newSaver(),
      async destroyCheckpointer() {
        for (const lease of leases.values()) await stores.leases.release(await lease);
        leases.clear();
      },
    };
    validate(initializer);
    deltaChannelHistoryTests(initializer);
  });

  function serve(builder) {
    const threadId = crypto.randomUUID();
    const saver = newSaver();
    const graph = builder.compile({ checkpointer: saver });
    const config = { configurable: { thread_id: threadId } };
    return {
      threadId,
      graph,
      config,
      invoke: (input) => graph.invoke(input, config),
      state: async () => (await graph.getState(config)).values,
      prune: () => saver.rowsOf(threadId).then(pruneRows),
      rows: () => saver.rowsOf(threadId).then(() => stores.graphs.read(threadId, "")),
    };
  }

  test("any data comes back as it went in", async () => {
    const json = JSON.parse(`{
      "__proto__": { "polluted": true }, "nul\\u0000": "a\\u0000b", "lone": "\\ud800",
      "one": { "lc": 1, "type": "constructor", "id": ["no", "Such"], "kwargs": {} },
      "two": { "lc": 2, "type": "undefined" }, "tagged": ["undefined"], "name": { "lg_name": "DeltaSnapshot" }
    }`);
    const call = new AIMessage({ id: "m", content: "\0", tool_calls: [{ id: "c", name: "t", args: json }] });
    const rich = [
      new Set([1]),
      new Map([["k", [2n]]]),
      new Date(5),
      /a/g,
      Uint8Array.of(0, 255),
      NaN,
      undefined,
    ];
    const thread = serve(oneNode({ data: Annotation() }, () => ({ data: { json, call, rich } })));
    await thread.invoke({});

    const { data } = await thread.state();
    expect(JSON.stringify(data.json)).toBe(JSON.stringify(json));
    expect(data.rich).toStrictEqual(rich);
    expect(data.call).toBeInstanceOf(AIMessage);
    expect(data.call).toMatchObject({ id: "m", content: "\0" });
    expect(JSON.stringify(data.call.tool_calls)).toBe(JSON.stringify(call.tool_calls));
  });

  test.each([
    ["a reducer", () => Annotation({ reducer: append, default: () => [] })],
    [
      "a delta channel",
      () => new DeltaChannel((all, writes) => all.concat(...writes), { snapshotFrequency: 7 }),
    ],
  ])(
    "pruned after each turn, a thread with %s loses nothing and grows in step with it",
    async (_kind, log) => {
      const thread = serve(
        oneNode({ log: log(), turn: Annotation() }, ({ turn }) => ({ log: [entry(turn)] })),
      );
      const entry = (turn) => `${turn}`.padEnd(5000, ".");
      for (let turn = 0; turn < 30; turn++) {
        await thread.invoke({ turn });
        await thread.prune();
      }
      expect((await thread.state()).log).toEqual(Array.from({ length: 30 }, (_, turn) => entry(turn)));
      expect(JSON.stringify(await thread.rows()).length).toBeLessThan(30 * 5000 * 1.2);
    },
  );

  test("a value that no step changes is stored once", async () => {
    const thread = serve(
      oneNode({ big: Annotation(), n: Annotation() }, ({ n }) => (n ? {} : { big: "BIG" })),
    );
    for (const n of [0, 1, 2]) await thread.invoke({ n });
    const values = (await thread.rows()).filter(({ key, body }) => /"value"/.test(key) && /BIG/.test(body));
    expect(values).toHaveLength(1);
  });

  test("two branches from one checkpoint keep their own values", async () => {
    const thread = serve(oneNode({ said: Annotation({ reducer: append, default: () => [] }) }, () => ({})));
    await thread.invoke({ said: ["root"] });
    const { config: root } = await thread.graph.getState(thread.config);
    await thread.graph.invoke({ said: ["left"] }, root);
    const { config: left } = await thread.graph.getState(thread.config);
    await thread.graph.invoke({ said: ["right"] }, root);
    expect((await thread.graph.getState(left)).values.said).toEqual(["root", "left"]);
  });

  test("an interrupted graph resumes", async () => {
    const thread = serve(
      oneNode({ said: Annotation() }, () => ({ said: new HumanMessage(interrupt("Well?")) })),
    );
    await thread.invoke({});
    expect((await thread.invoke(new Command({ resume: "Yes" }))).said.content).toBe("Yes");
  });

  test("a holder whose lease has lapsed can neither write nor prune", async () => {
    const thread = serve(oneNode({ n: Annotation() }, () => ({})));
    await thread.invoke({ n: 1 });
    const before = await thread.rows();
    await stores.leases.release(await leases.get(thread.threadId));
    await hold(thread.threadId);

    await thread.invoke({ n: 2 });
    await thread.prune();
    expect(new Set(await thread.rows())).toEqual(new Set(before));
  });

  test("deleting a thread deletes its graph's state", async () => {
    const thread = serve(oneNode({ n: Annotation() }, () => ({})));
    await thread.invoke({ n: 1 });
    expect(await thread.rows()).not.toEqual([]);
    await stores.threads.deleteThread(await leases.get(thread.threadId));
    expect(await thread.rows()).toEqual([]);
  });
});
