import assert from "node:assert/strict";
import { call, type Checks, idsOf, issueAll, NOW, result, THREAD } from "./fixtures.ts";

export const LIFECYCLE_CHECKS: Checks = {
  async "an issued call is outstanding"(store) {
    assert.equal(await store.issue(call("a")), true);
    assert.deepEqual(await store.get(THREAD, "a"), { ...call("a"), status: "outstanding" });
  },

  async "issuing a call again changes nothing, before or after its answer"(store) {
    await store.issue(call("a"));
    assert.equal(await store.issue(call("a", { name: "other" })), false);
    await store.answer(THREAD, "a", result("Paris"));
    assert.equal(await store.issue(call("a", { routeId: "/other" })), false);
    assert.deepEqual(await store.get(THREAD, "a"), {
      ...call("a"),
      status: "answered",
      result: result("Paris"),
    });
  },

  async "a call that was never issued is missing, and no write creates it"(store) {
    assert.equal(await store.answer(THREAD, "a", result("Paris")), "missing");
    assert.deepEqual(await store.voidOutstanding(THREAD, ["a"]), []);
    await store.settle(THREAD, ["a"], NOW);
    assert.equal(await store.get(THREAD, "a"), undefined);
    assert.deepEqual(await store.listForThread(THREAD), []);
  },

  async "the first answer stays"(store) {
    await store.issue(call("a"));
    assert.equal(await store.answer(THREAD, "a", result("Paris")), "answered");
    assert.equal(await store.answer(THREAD, "a", result("Rome")), "already_answered");
    assert.deepEqual((await store.get(THREAD, "a"))?.result, result("Paris"));
  },

  async "a voided call takes no answer"(store) {
    await store.issue(call("a"));
    await store.voidOutstanding(THREAD, ["a"]);
    assert.equal(await store.answer(THREAD, "a", result("Paris")), "voided");
    assert.deepEqual(await store.get(THREAD, "a"), { ...call("a"), status: "voided" });
  },

  async "voiding touches only the named calls that are outstanding"(store) {
    await issueAll(store, ["answered", "named", "unnamed"]);
    await store.answer(THREAD, "answered", result("Paris"));
    assert.deepEqual(await store.voidOutstanding(THREAD, []), []);
    assert.deepEqual(await store.voidOutstanding(THREAD, ["answered", "named", "named"]), ["named"]);
    assert.deepEqual(await store.voidOutstanding(THREAD, ["named"]), []);
    const statuses = (await store.listForThread(THREAD)).map(({ status }) => status);
    assert.deepEqual(statuses, ["answered", "voided", "outstanding"]);
  },

  async "lists keep the order of issue, also within one millisecond"(store) {
    await issueAll(store, ["c", "a", "d", "b"]);
    await store.answer(THREAD, "a", result("Paris"));
    assert.deepEqual(idsOf(await store.listForThread(THREAD)), ["c", "a", "d", "b"]);
    assert.deepEqual(idsOf(await store.listOutstanding(THREAD)), ["c", "d", "b"]);
  },

  async "threads that share a call id do not share its record"(store) {
    await issueAll(store, ["a", "b"], "other");
    assert.equal(await store.answer(THREAD, "a", result("Paris")), "missing");
    await issueAll(store, ["a", "b"]);
    assert.equal(await store.answer(THREAD, "a", result("Paris")), "answered");
    assert.deepEqual(await store.voidOutstanding(THREAD, ["b"]), ["b"]);
    assert.deepEqual(await store.listOutstanding(THREAD), []);
    assert.deepEqual(idsOf(await store.listOutstanding("other")), ["a", "b"]);
  },
};

const RIVALS = Array.from({ length: 8 }, (_, index) => `rival ${index}`);

export const RACE_CHECKS: Checks = {
  async "of concurrent issues of one call, one wins"(store) {
    const won = await Promise.all(RIVALS.map((runId) => store.issue(call("a", { runId }))));
    const stored = (await store.listForThread(THREAD)).map(({ runId }) => runId);
    assert.equal(stored.length, 1);
    assert.deepEqual(
      RIVALS.filter((_, index) => won[index]),
      stored,
    );
  },

  async "of concurrent answers, one wins and is the one stored"(store) {
    await store.issue(call("a"));
    const outcomes = await Promise.all(RIVALS.map((text) => store.answer(THREAD, "a", result(text))));
    const stored = (await store.get(THREAD, "a"))?.result?.content;
    assert.ok(outcomes.includes("answered"));
    assert.deepEqual(
      outcomes,
      RIVALS.map((text) => (text === stored ? "answered" : "already_answered")),
    );
  },

  async "of an answer and a void that race, one wins"(store) {
    for (const [index, id] of RIVALS.entries()) {
      await store.issue(call(id));
      const headStart = index % 2 === 0 ? store.voidOutstanding(THREAD, [id]) : undefined;
      const [outcome, voided] = await Promise.all([
        store.answer(THREAD, id, result("Paris")),
        headStart ?? store.voidOutstanding(THREAD, [id]),
      ]);
      const winner = voided.includes(id) ? "voided" : "answered";
      assert.equal(outcome, winner);
      assert.equal((await store.get(THREAD, id))?.status, winner);
    }
  },
};

export const RETENTION_CHECKS: Checks = {
  async "settling marks the named closed calls once, and never an outstanding one"(store) {
    await issueAll(store, ["answered", "voided", "outstanding", "unnamed"]);
    await store.answer(THREAD, "answered", result("Paris"));
    await store.voidOutstanding(THREAD, ["voided", "unnamed"]);
    await store.settle(THREAD, ["answered", "voided", "outstanding"], NOW);
    await store.settle(THREAD, ["answered"], NOW + 1);

    const times = (await store.listForThread(THREAD)).map(({ settledAt }) => settledAt);
    assert.deepEqual(times, [NOW, NOW, undefined, undefined]);
    assert.deepEqual(idsOf(await store.listForThread(THREAD, { unsettled: true })), [
      "outstanding",
      "unnamed",
    ]);
    assert.equal(await store.answer(THREAD, "answered", result("Rome")), "already_answered");
  },

  async "pruning by age takes only what was settled before the time"(store) {
    await issueAll(store, ["old", "recent", "unsettled", "outstanding"]);
    await store.voidOutstanding(THREAD, ["old", "recent", "unsettled"]);
    await store.settle(THREAD, ["old"], NOW + 1);
    await store.settle(THREAD, ["recent"], NOW + 2);
    assert.equal(await store.prune({ settledBefore: NOW + 2, limit: 10 }), 1);
    assert.deepEqual(idsOf(await store.listForThread(THREAD)), ["recent", "unsettled", "outstanding"]);
  },

  async "pruning by age works in batches, across threads"(store) {
    for (const threadId of [THREAD, "other"]) {
      await issueAll(store, ["a", "b"], threadId);
      await store.voidOutstanding(threadId, ["a", "b"]);
      await store.settle(threadId, ["a", "b"], NOW);
    }
    for (const count of [3, 1, 0])
      assert.equal(await store.prune({ settledBefore: NOW + 1, limit: 3 }), count);
  },

  async "pruning a thread takes all of its records and no others"(store) {
    await issueAll(store, ["a", "b"]);
    await issueAll(store, ["a"], "other");
    await store.answer(THREAD, "a", result("Paris"));
    assert.equal(await store.prune({ threadId: THREAD }), 2);
    assert.deepEqual(await store.listForThread(THREAD), []);
    assert.deepEqual(idsOf(await store.listForThread("other")), ["a"]);
  },
};
