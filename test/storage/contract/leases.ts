import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { info, type NewRecipe, open } from "../targets.ts";
import { HOUR, lapse, ODD_IDS } from "./fixtures.ts";

const mine = { threadId: "t", token: "mine" };
const theirs = { threadId: "t", token: "theirs" };
const entry = (sequence, body = "{}") => ({ sequence, body });

export function leaseContract(recipe: NewRecipe) {
  async function heldThread() {
    const { leases, threads } = await open(recipe());
    expect(await leases.acquire(mine, HOUR)).toBe(true);
    await threads.commit(mine, { info: info("t") });
    return { leases, threads };
  }

  test("a thread has one holder until it is released, and other threads stay free", async () => {
    const { leases, threads } = await heldThread();
    expect(await leases.acquire(theirs, HOUR)).toBe(false);
    expect(await leases.acquire({ ...theirs, threadId: "other" }, HOUR)).toBe(true);
    await leases.release(mine);
    expect(await threads.commit(mine, { entry: entry(0) })).toBe("lease_lost");
    expect(await leases.acquire(theirs, HOUR)).toBe(true);
  });

  test("a renewal sets how long the lease lasts", async () => {
    const { leases } = await heldThread();
    expect(await leases.renew(mine, HOUR)).toBe(true);
    expect(await leases.acquire(theirs, HOUR)).toBe(false);
    await leases.renew(mine, 1);
    await expect.poll(() => leases.acquire(theirs, HOUR)).toBe(true);
  });

  test("a holder whose lease has lapsed can neither write nor renew", async () => {
    const { leases, threads } = await heldThread();
    await lapse(leases, mine);
    expect(await threads.commit(mine, { entry: entry(0) })).toBe("lease_lost");
    expect(await leases.renew(mine, HOUR)).toBe(false);
    expect((await threads.read("t")).entries).toEqual([]);
  });

  test("a holder that was replaced cannot write, renew or release for its successor", async () => {
    const { leases, threads } = await heldThread();
    await lapse(leases, mine);
    expect(await leases.acquire(theirs, HOUR)).toBe(true);
    expect(await threads.commit(mine, { entry: entry(0, '"stale"') })).toBe("lease_lost");
    expect(await leases.renew(mine, HOUR)).toBe(false);
    await leases.release(mine);
    expect(await threads.commit(theirs, { entry: entry(0) })).toBe("committed");
    expect((await threads.read("t")).entries).toEqual(["{}"]);
  });

  test("a lease on one thread gives no right to write another", async () => {
    const { threads } = await heldThread();
    expect(await threads.commit({ ...mine, threadId: "other" }, { entry: entry(0) })).toBe("lease_lost");
  });

  test("entries come back by sequence, and a sequence is written once", async () => {
    const { leases, threads } = await heldThread();
    for (const sequence of [0, 10, 2]) {
      expect(await threads.commit(mine, { entry: entry(sequence, `${sequence}`) })).toBe("committed");
      expect(await threads.commit(mine, { entry: entry(sequence, '"again"') })).toBe("lease_lost");
    }
    await leases.release(mine);
    expect((await threads.read("t")).entries).toEqual(["0", "2", "10"]);
  });

  test("any thread id and any JSON come back as they went in", async () => {
    const { leases, threads } = await open(recipe());
    // The last is the longest that a request may name, in the characters that take the most room.
    const ids = [...ODD_IDS, String.fromCharCode(...randomBytes(256).map((byte) => byte % 8))];
    const bodyOf = (id) => `{"lc":1, "__proto__":{"lc":2},"id":${JSON.stringify(id)}}`;
    for (const threadId of ids) {
      expect(await leases.acquire({ ...mine, threadId }, HOUR)).toBe(true);
      await threads.commit({ ...mine, threadId }, { info: info(threadId) });
      await threads.commit({ ...mine, threadId }, { entry: entry(0, bodyOf(threadId)) });
    }
    for (const id of ids) expect((await threads.read(id)).entries).toEqual([bodyOf(id)]);
  });

  test("a thread's holder can be found while its lease is live", async () => {
    const { leases } = await heldThread();
    expect(await leases.find("t")).toEqual(mine);
    expect(await leases.find("other")).toBeUndefined();
    await lapse(leases, mine);
    expect(await leases.find("t")).toBeUndefined();
  });

  test("a request to cancel reaches the holder that it names, and never its successor", async () => {
    const { leases } = await heldThread();
    await leases.requestCancel(theirs);
    expect(await leases.listCancelRequests()).toEqual([]);
    await leases.requestCancel(mine);
    await leases.renew(mine, HOUR);
    expect(await leases.listCancelRequests()).toEqual(["mine"]);

    await lapse(leases, mine);
    expect(await leases.listCancelRequests()).toEqual([]);
    await leases.acquire(theirs, HOUR);
    expect(await leases.listCancelRequests()).toEqual([]);
  });

  test("pruning takes lapsed leases a few at a time, and leaves live ones", async () => {
    const { leases } = await heldThread();
    for (const threadId of ["a", "b", "c"]) {
      await leases.acquire({ ...theirs, threadId }, HOUR);
      await lapse(leases, { ...theirs, threadId });
    }
    expect([await leases.prune(2), await leases.prune(2), await leases.prune(2)]).toEqual([2, 1, 0]);
    expect(await leases.find("t")).toEqual(mine);
  });
}
