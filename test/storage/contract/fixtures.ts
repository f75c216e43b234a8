import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { call, info } from "../targets.ts";

export const HOUR = 3_600_000;

export { AWKWARD as ODD_IDS } from "../../../packages/testing/src/call-store/fixtures.ts";

export const RESULT = { messageId: "m", content: "Paris" };
export const outstanding = (id) => ({ ...call(id), status: "outstanding" });
export const insert = (record) => ({ record, was: "absent" });
export const stillOutstanding = (id) => ({ record: outstanding(id), was: "outstanding" });

/** Text that does not compress. */
export const noise = (length: number) => randomBytes(length).toString("base64").slice(0, length);

/** Lets a held lease run out, with nobody taking it over. */
export async function lapse(leases, lease) {
  expect(await leases.renew(lease, 1)).toBe(true);
  await sleep(20);
}

/** Makes a thread, and resolves to the lease of a run on it. */
export async function startRun({ leases, threads }, threadId = "t", rest = {}) {
  const lease = { threadId, token: crypto.randomUUID(), runId: "r" };
  expect(await leases.acquire(lease, HOUR)).toBe(true);
  expect(await threads.commit(lease, { info: info(threadId, rest) })).toBe("committed");
  return lease;
}

export const wakeUp = (key, dueAt?, rest = {}) => ({ key, dueAt, needsThread: true, body: "{}", ...rest });

/** Makes a thread with these wake-ups, which no run holds. */
export async function startIdle(stores, threadId, put = []) {
  const lease = await startRun(stores, threadId);
  expect(await stores.threads.commit(lease, { wakeUps: { put }, release: true })).toBe("committed");
}

/** One call of a model, of 10 tokens in and 1 out. */
export const modelCall = (rest = {}) => ({
  id: crypto.randomUUID(),
  at: 1000,
  routeId: "/chat",
  model: "small",
  inputTokens: 10,
  outputTokens: 1,
  ...rest,
});

export const counter = (key, unit = "runs", rest = {}) => ({ key, unit, startsAt: 0, endsAt: HOUR, ...rest });

/** The number of calls in each group, by its values. */
export async function callsBy({ usage }, by, rest = {}) {
  const totals = await usage.query({ by, ...rest });
  return Object.fromEntries(
    totals.map(({ group, calls }) => [by.map((it) => String(group[it])).join(), calls]),
  );
}
