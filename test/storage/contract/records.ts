import { expect, test } from "vitest";
import { type NewRecipe, open } from "../targets.ts";
import { insert, noise, ODD_IDS, outstanding, RESULT, startIdle, startRun, wakeUp } from "./fixtures.ts";

const signal = (id, rest = {}) => ({ ...outstanding(id), kind: "signal", parentId: "call", ...rest });
const idsOf = ({ records }) => records.map(({ toolCallId }) => toolCallId);

export function recordContract(recipe: NewRecipe) {
  test("one answer wins while another holds the lease, and only its wake-ups are written", async () => {
    const stores = await open(recipe());
    const { threads, records, wakeUps, calls } = stores;
    const closed = signal("closed", { status: "voided" });
    await threads.commit(await startRun(stores), { records: [signal("a"), closed].map(insert) });
    const answer = (threadId, id, content) =>
      records.answer(threadId, id, { ...RESULT, content }, { put: [wakeUp(content, 1)] });

    const outcomes = await Promise.all(["0", "1", "2"].map((content) => answer("t", "a", content)));
    expect(outcomes.filter((it) => it !== "already_answered")).toEqual(["answered"]);
    const refused = [answer("t", "closed", "3"), answer("t", "unknown", "4"), answer("gone", "a", "5")];
    expect(await Promise.all(refused)).toEqual(["voided", "missing", "missing"]);

    const winner = String(outcomes.indexOf("answered"));
    expect((await calls.get("t", "a")).result.content).toBe(winner);
    expect(await wakeUps.list("t")).toMatchObject([{ key: winner }]);
  });

  test("a write with no lease is all or nothing, and stores the whole record", async () => {
    const stores = await open(recipe());
    const { records, wakeUps, calls } = stores;
    const write = (key, ...writes) =>
      records.write("t", { records: writes, wakeUps: { put: [wakeUp(key)] } });
    const first = signal("a", { data: { step: 1 } });
    expect(await write("early", insert(first))).toBe("missing");
    await startIdle(stores, "t");
    expect(await write("first", insert(first))).toBe("committed");
    expect(await write("again", insert(signal("b")), insert(first))).toBe("record_changed");
    expect(await wakeUps.list("t")).toMatchObject([{ key: "first" }]);

    const changed = { ...first, data: ODD_IDS, expiresAt: 5 };
    expect(await write("second", { record: changed, was: "outstanding" })).toBe("committed");
    expect(await calls.listForThread("t")).toEqual([changed]);
  });

  test("a write that races with its thread's deletion leaves nothing behind", async () => {
    const stores = await open(recipe());
    const { leases, threads, records, wakeUps, calls } = stores;
    for (let round = 0; round < 10; round++) {
      const lease = await startRun(stores);
      await threads.commit(lease, { records: [insert(signal("a"))] });
      await Promise.all([
        records.write("t", { records: [insert(signal("b"))], wakeUps: { put: [wakeUp("b")] } }),
        records.answer("t", "a", RESULT, { put: [wakeUp("a")] }),
        threads.deleteThread(lease),
      ]);
      expect([await calls.listForThread("t"), await wakeUps.list("t")]).toEqual([[], []]);
      await leases.release(lease);
    }
  });

  test("a lookup finds records across threads, oldest first and a page at a time", async () => {
    const stores = await open(recipe());
    const { records, calls } = stores;
    const lookup = `inbox:${noise(9000)}\ud800`;
    for (const threadId of ["t", "u"]) await startIdle(stores, threadId);
    for (const [threadId, id, ofRecord] of [
      ["u", "d", lookup],
      ["t", "c", lookup],
      ["t", "near miss", lookup.replace("\ud800", "\ud801")],
      ["u", "b", lookup],
      ["t", "a", lookup],
    ])
      await records.write(threadId, { records: [insert(signal(id, { threadId, lookup: ofRecord }))] });
    const decided = signal("c", { lookup, status: "answered", result: RESULT, settledAt: 1 });
    await records.write("t", { records: [{ record: decided, was: "outstanding" }] });

    expect(idsOf(await records.find(lookup, { limit: 9 }))).toEqual(["d", "c", "b", "a"]);
    expect((await records.find(lookup, { toolCallId: "c", limit: 9 })).records).toEqual([decided]);
    const first = await records.find(lookup, { status: "outstanding", limit: 2 });
    await calls.prune({ threadId: "u" });
    const second = await records.find(lookup, { status: "outstanding", limit: 2, after: first.next });
    expect([idsOf(first), idsOf(second), second.next]).toEqual([["d", "b"], ["a"], undefined]);
  });

  test("a turn's records and the thread's background runs are read apart, and neither is pruned unsettled", async () => {
    const stores = await open(recipe());
    const run = (id, rest = {}) => ({ ...outstanding(id), kind: "run", ...rest });
    const step = signal("step", { kind: "step", status: "answered", result: RESULT });
    const all = [run("ended", { status: "voided", settledAt: 1 }), run("2"), step, run("1")];
    await stores.threads.commit(await startRun(stores), { records: all.map(insert) });
    expect(await stores.calls.prune({ settledBefore: 4e12, limit: 9 })).toBe(1);

    const stored = await stores.threads.read("t");
    expect([stored.runs, await stored.unsettledRecords()]).toEqual([[run("2"), run("1")], [step]]);
  });
}
