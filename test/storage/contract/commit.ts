import { expect, test } from "vitest";
import { call, info, type NewRecipe, open } from "../targets.ts";
import { HOUR, insert, lapse, ODD_IDS, outstanding, RESULT, startRun, stillOutstanding } from "./fixtures.ts";

const answered = (id, rest = {}) => ({ ...call(id), status: "answered", result: RESULT, ...rest });
const GRANT = { holder: { kind: "thread", id: "t" }, routeId: "/chat", tool: "refund" };

/** A step that writes some of everything. */
const step = (rest = {}) => ({
  info: info("t", { updatedAt: 2 }),
  entry: { sequence: 1, body: '"second"' },
  grants: [GRANT],
  events: [{ sequence: 0, body: "[]" }],
  release: true,
  ...rest,
});

async function everything({ threads, calls, events, leases }, lease) {
  const { info: known, entries } = await threads.read("t");
  return {
    info: known,
    entries,
    records: await calls.listForThread("t"),
    isGranted: await threads.hasGrant(GRANT),
    events: await events.read(lease, 0),
    lease: await leases.find("t"),
  };
}

export function commitContract(recipe: NewRecipe) {
  /** A held thread with one entry, and the outstanding call "a". */
  async function parked() {
    const stores = await open(recipe());
    const lease = await startRun(stores);
    const commit = (transaction) => stores.threads.commit(lease, transaction);
    await commit({ entry: { sequence: 0, body: '"first"' }, records: [insert(outstanding("a"))] });
    return { stores, lease, commit };
  }

  test("a thread that was never written reads as empty", async () => {
    const stored = await (await open(recipe())).threads.read("t");
    expect([stored.info, stored.entries]).toEqual([undefined, []]);
    expect([await stored.unsettledRecords(), await stored.findRecord("a")]).toEqual([[], undefined]);
  });

  test("one commit makes a thread with all that belongs to it, and frees its lease", async () => {
    const stores = await open(recipe());
    const lease = { threadId: "t", token: "mine", runId: "r" };
    const records = [
      outstanding("b"),
      answered("a", { settledAt: 2 ** 45 }),
      { ...call("c"), status: "voided" },
    ];
    await stores.leases.acquire(lease, HOUR);

    expect(await stores.threads.commit(lease, step({ records: records.map(insert) }))).toBe("committed");
    expect(await everything(stores, lease)).toStrictEqual({
      info: step().info,
      entries: ['"second"'],
      records,
      isGranted: true,
      events: step().events,
      lease: undefined,
    });
    expect(await stores.events.findRun("t", "r")).toEqual(lease);
  });

  test("a read lists the unsettled records, finds any, and is of one instant", async () => {
    const { stores, commit } = await parked();
    await commit({ records: [insert(answered("old", { settledAt: 5 })), insert(answered("new"))] });
    const stored = await stores.threads.read("t");
    await stores.calls.answer("t", "a", RESULT);
    await stores.calls.issue(call("later"));

    expect(await stored.unsettledRecords()).toEqual([outstanding("a"), answered("new")]);
    expect(await Promise.all(["a", "old", "later"].map((id) => stored.findRecord(id)))).toEqual([
      outstanding("a"),
      answered("old", { settledAt: 5 }),
      undefined,
    ]);
  });

  test("a record is answered and then settled by commits", async () => {
    const { stores, commit } = await parked();
    const settled = answered("a", { settledAt: 7 });
    expect(await commit({ records: [{ record: answered("a"), was: "outstanding" }] })).toBe("committed");
    expect(await stores.calls.answer("t", "a", RESULT)).toBe("already_answered");
    expect(await commit({ records: [{ record: settled, was: "answered" }] })).toBe("committed");
    expect(await stores.calls.listForThread("t")).toEqual([settled]);
    expect(await stores.calls.prune({ settledBefore: 8, limit: 10 })).toBe(1);
  });

  const taken = { sequence: 0, body: '"again"' };
  test.each([
    ["a taken sequence", "lease_lost", { entry: taken }, []],
    ["a record that exists already", "record_changed", {}, [insert(answered("a"))]],
    ["a record with another status", "record_changed", {}, [{ record: answered("a"), was: "voided" }]],
    ["a record that is missing", "record_changed", {}, [stillOutstanding("gone")]],
    ["a taken sequence and a changed record", "lease_lost", { entry: taken }, [insert(answered("a"))]],
  ])("a commit with %s is refused as %s, and leaves nothing behind", async (_, outcome, rest, writes) => {
    const { stores, lease, commit } = await parked();
    const before = await everything(stores, lease);
    expect(await commit(step({ ...rest, records: [insert(outstanding("b")), ...writes] }))).toBe(outcome);
    expect(await everything(stores, lease)).toEqual(before);
    expect(await commit(step())).toBe("committed");
  });

  test("a holder that lapsed or was replaced commits nothing, and does not free its successor's lease", async () => {
    const { stores, lease, commit } = await parked();
    await lapse(stores.leases, lease);
    expect(await commit({})).toBe("lease_lost");
    await stores.leases.acquire({ threadId: "t", token: "next" }, HOUR);
    const before = await everything(stores, lease);

    expect(await commit(step({ records: [{ record: answered("a"), was: "outstanding" }] }))).toBe(
      "lease_lost",
    );
    expect(await commit(step({ records: [insert(answered("a"))] }))).toBe("lease_lost");
    expect(await everything(stores, lease)).toEqual(before);
  });

  test("a grant that was given and an event batch that was written are no reason to refuse", async () => {
    const { stores, lease, commit } = await parked();
    await commit({ grants: [GRANT], events: [{ sequence: 0, body: '"first"' }] });
    const events = [0, 1].map((sequence) => ({ sequence, body: '"second"' }));
    expect(await commit({ grants: [GRANT, GRANT], events })).toBe("committed");
    expect((await stores.events.read(lease, 0)).map(({ body }) => body)).toEqual(['"first"', '"second"']);
  });

  test("a releasing commit notices an answer that came in since the read", async () => {
    const { stores, lease, commit } = await parked();
    expect(await commit({ records: [stillOutstanding("a")] })).toBe("committed");
    expect(await stores.calls.answer("t", "a", RESULT)).toBe("answered");

    expect(await commit({ records: [stillOutstanding("a")], release: true })).toBe("record_changed");
    expect(await stores.calls.get("t", "a")).toEqual(answered("a"));
    expect(await stores.leases.find("t")).toEqual(lease);
  });

  test("of a releasing commit and an answer that race, one sees the other", async () => {
    const stores = await open(recipe());
    for (let round = 0; round < 40; round++) {
      const [id, lease] = [`${round}`, await startRun(stores)];
      await stores.calls.issue(call(id));
      const release = () => stores.threads.commit(lease, { records: [stillOutstanding(id)], release: true });
      const [holder, outcome] = await Promise.all([
        stores.calls.answer("t", id, RESULT).then(() => stores.leases.find("t")),
        round % 2 ? release() : new Promise(setImmediate).then(release),
      ]);
      expect(outcome).toBe(holder ? "record_changed" : "committed");
      expect(await stores.calls.get("t", id)).toEqual(answered(id));
      await stores.leases.release(lease);
    }
  });

  test("any id and any text come back as they went in", async () => {
    const stores = await open(recipe());
    const texts = [...ODD_IDS, "", "NULL", '{"a",\\}', "\\", " "];
    for (const threadId of texts) {
      const lease = await startRun(stores, threadId);
      const issued = texts.map((text) => ({ ...outstanding(text), threadId, name: text }));
      const results = issued.map((it) => ({
        ...it,
        status: "answered",
        result: { ...RESULT, content: it.name },
      }));
      const entry = { sequence: 0, body: JSON.stringify(threadId) };
      await stores.threads.commit(lease, { entry, records: issued.map(insert), events: [entry] });
      await stores.threads.commit(lease, {
        records: results.map((record) => ({ record, was: "outstanding" })),
      });

      const stored = await stores.threads.read(threadId);
      expect([stored.info, stored.entries]).toEqual([info(threadId), [entry.body]]);
      expect(await stored.unsettledRecords()).toEqual(results);
      expect(await stores.events.read(lease, 0)).toEqual([entry]);

      await stores.calls.settle(threadId, [threadId], 1);
      const settled = await (await stores.threads.read(threadId)).findRecord(threadId);
      expect(settled).toMatchObject({ name: threadId, settledAt: 1 });
    }
  });

  test("a commit takes 15,000 records, keeps their order, and is refused for the last one alone", async () => {
    const stores = await open(recipe());
    const lease = await startRun(stores);
    const commit = (records) => stores.threads.commit(lease, { records });
    const ids = Array.from({ length: 15_000 }, (_, index) => `${(index * 7919) % 15_000}`);
    const settle = (id) => ({ record: answered(id, { settledAt: 1 }), was: "outstanding" });
    const unsettled = async () =>
      (await (await stores.threads.read("t")).unsettledRecords()).map(({ toolCallId }) => toolCallId);

    expect(await commit(ids.map((id) => insert(outstanding(id))))).toBe("committed");
    expect(await commit([...ids, "missing"].map(settle))).toBe("record_changed");
    expect(await unsettled()).toEqual(ids);
    expect(await commit(ids.map(settle))).toBe("committed");
    expect(await unsettled()).toEqual([]);
  });

  test("deleting a thread takes its records, and nobody else's", async () => {
    const { stores, lease } = await parked();
    await stores.calls.issue({ ...call("a"), threadId: "other" });
    expect(await stores.threads.deleteThread({ ...lease, token: "stale" })).toBe(false);
    expect(await stores.calls.listForThread("t")).toHaveLength(1);

    expect(await stores.threads.deleteThread(lease)).toBe(true);
    expect(await stores.calls.listForThread("t")).toEqual([]);
    expect(await stores.calls.listForThread("other")).toHaveLength(1);
  });
}
