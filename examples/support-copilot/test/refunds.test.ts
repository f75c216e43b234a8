import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import type { TestClient } from "@b4run/testing";
import { openDemoBank, type Payout } from "../scripts/demo-bank.ts";
import { ann, bob, gus, meg, start } from "./app.ts";

const DAY_MS = 86_400_000;

/** The app beside a bank. `clock.settle()` lets it finish what a manager or the bank has set going. */
async function startWithBank(t: TestContext) {
  const { b4, clock, chatAs } = await start(t);
  const payouts: Payout[] = [];
  const bank = await openDemoBank(0, (payout) => payouts.push(payout));
  t.after(() => bank.close());
  const address = bank.address();
  assert.ok(address && typeof address === "object");
  process.env.BANK_URL = `http://127.0.0.1:${address.port}`;

  async function megDecides(decision: Parameters<TestClient["review"]>[1]) {
    const [approval] = await chatAs(meg).inbox();
    assert.ok(approval);
    await chatAs(meg).review(approval.id, decision);
    await clock.settle();
  }

  async function bankReports(status: string) {
    const [payout] = payouts;
    assert.ok(payout);
    const headers = { "content-type": "application/json" };
    const body = JSON.stringify({ status });
    const response = await b4.request(payout.callback, { method: "POST", headers, body });
    await clock.settle();
    return response.status;
  }

  return { clock, chatAs, payouts, megDecides, bankReports };
}

async function lastReply(chat: TestClient): Promise<string> {
  await chat.load();
  return JSON.stringify(chat.messages.findLast(({ role }) => role === "assistant")?.content);
}

await test("a small refund needs no approval, and is made only once", async (t) => {
  const chat = (await start(t)).chatAs(ann);
  assert.match((await chat.say("Refund $5 of A-1")).text, /Refunded \$5/);
  assert.match((await chat.say("Refund $5 of A-1")).text, /has a refund already/);
});

await test("a large refund waits for a manager and then for the bank, while the chat goes on", async (t) => {
  const { chatAs, payouts, megDecides, bankReports } = await startWithBank(t);
  const chat = chatAs(ann);
  assert.deepEqual((await chat.say("Refund $480 of A-2")).approvals, []);
  assert.partialDeepStrictEqual(await chatAs(meg).inbox(), [
    { message: "Refund $480 of order A-2?", requesterId: "ann" },
  ]);
  assert.equal(payouts.length, 0);

  await megDecides("once");
  assert.partialDeepStrictEqual(payouts, [{ order: "A-2", usd: 480 }]);
  assert.match((await chat.say("Look up A-2")).text, /"refund":"pending"/);

  assert.deepEqual([await bankReports("paid"), await bankReports("paid")], [202, 200]);
  assert.match(await lastReply(chat), /Refunded \$480 of order A-2 through the bank, approved by meg/);
  assert.equal(payouts.length, 1);
});

await test("only another manager of the same tenant decides", async (t) => {
  const { chatAs } = await start(t);
  await chatAs(meg).say("Refund $900 of A-4");
  await chatAs(ann).say("Refund $250 of A-3");

  const [approval, ...others] = await chatAs(meg).inbox();
  assert.ok(approval);
  assert.deepEqual([approval.requesterId, others], ["ann", []]);
  for (const user of [ann, bob, gus]) {
    assert.deepEqual(await chatAs(user).inbox(), []);
    await assert.rejects(chatAs(user).review(approval.id, "once"), { status: 404 });
  }
});

await test("a refund that is denied, or left for three days, never reaches the bank", async (t) => {
  const { clock, chatAs, payouts, megDecides } = await startWithBank(t);
  const chat = chatAs(ann);
  await chat.say("Refund $250 of A-3");
  await megDecides({ decision: "deny", reason: "It was used" });
  assert.match(await lastReply(chat), /not approved.*It was used/);

  await chat.say("Refund $250 of A-3");
  await clock.advance(3 * DAY_MS);
  assert.match(await lastReply(chat), /nobody approved this call in time/);
  assert.deepEqual(payouts, []);
});

await test("an order can be refunded again after the bank has declined", async (t) => {
  const { chatAs, megDecides, bankReports } = await startWithBank(t);
  const chat = chatAs(ann);
  await chat.say("Refund $250 of A-3");
  await megDecides("once");
  await bankReports("declined");

  assert.match(await lastReply(chat), /The bank declined/);
  assert.match((await chat.say("Look up A-3")).text, /"refund":"none"/);
});

await test("a refund stays pending if the bank is silent for five days", async (t) => {
  const { clock, chatAs, megDecides, bankReports } = await startWithBank(t);
  const chat = chatAs(ann);
  await chat.say("Refund $900 of A-4");
  await megDecides("once");
  await clock.advance(5 * DAY_MS);

  assert.equal(await bankReports("paid"), 410);
  await chat.load();
  assert.match((await chat.say("Look up A-4")).text, /"refund":"pending"/);
});
