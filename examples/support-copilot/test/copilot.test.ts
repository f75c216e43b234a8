import assert from "node:assert/strict";
import { test } from "node:test";
import { type ScriptStep, TestClient } from "@b4run/testing";
import { UnsecuredJWT } from "jose";
import { signToken } from "../src/tokens.ts";
import type { User } from "../src/users.ts";
import { ann, bob, gus, meg, start } from "./app.ts";

const refund = (order: string, usd: number): ScriptStep => ({
  calls: [{ name: "refund", args: { order, usd } }],
});

await test("only a signed token signs in", async (t) => {
  const { b4 } = await start(t);
  const ask = (token: string) =>
    new TestClient(b4, { headers: { authorization: `Bearer ${token}` } }).say("Look up A-2");
  const claims = { ...ann, sub: ann.id, aud: "support-copilot" };

  assert.match((await ask(await signToken(ann))).text, /Rocket skates/);
  await assert.rejects(ask(new UnsecuredJWT(claims).setExpirationTime("1h").encode()), { status: 401 });
  await assert.rejects(ask(await signToken({ ...ann, id: "gone" })), { status: 401 });
  await assert.rejects(new TestClient(b4).say("Hi"), { status: 401 });
});

await test("each tenant has its own prompt, settings and tools", async (t) => {
  const { model, chatAs } = await start(t, "Good day.", "Hi there!");
  await chatAs(ann).say("Hi");
  await chatAs(gus).say("Hi");
  const [acme, globex] = model.requests;

  assert.match(acme?.system ?? "", /agent at Acme/);
  assert.match(globex?.system ?? "", /manager at Globex/);
  assert.deepEqual([acme?.settings?.maxOutputTokens, globex?.settings?.maxOutputTokens], [4000, 500]);
  assert.deepEqual(
    model.requests.map(({ tools }) => tools?.map(({ name }) => name)),
    [["look_up_order", "refund"], ["look_up_order"]],
  );
});

await test("the free plan makes no refund, even if the model calls for one", async (t) => {
  const lookUp = { calls: [{ name: "look_up_order", args: { order: "G-1" } }] };
  const { chatAs } = await start(t, refund("G-1", 90), lookUp, "I cannot.");
  const { calls } = await chatAs(gus).say("Refund G-1");
  assert.equal(calls.at(-1)?.result, JSON.stringify({ item: "Hammock", usd: 90, refund: "none" }));
});

await test("a tenant finds only its own orders", async (t) => {
  const { chatAs } = await start(t);
  assert.match((await chatAs(gus).say("Look up A-2")).text, /There is no order A-2/);
});

await test("a manager reads a colleague's thread, and nobody else does", async (t) => {
  const { chatAs } = await start(t);
  const chat = chatAs(ann);
  await chat.say("Hi");
  const read = (user: User) => chat.as(user).request("GET", `/threads/${chat.threadId}`);

  assert.partialDeepStrictEqual(await read(meg), { owner_id: "ann" });
  await assert.rejects(chat.as(meg).say("Hi"), { status: 403 });
  for (const user of [bob, gus, { ...gus, id: ann.id }]) await assert.rejects(read(user), { status: 404 });
});

await test("a card number reaches neither the model nor storage", async (t) => {
  const { model, chatAs } = await start(t, "Noted.");
  const chat = chatAs(ann);
  await chat.say("Her card is 4242 4242 4242 4242.");
  await chat.load();

  assert.equal(model.requests[0]?.messages[0]?.content, "Her card is [card number].");
  assert.equal(chat.messages[0]?.content, "Her card is [card number].");
});

await test("a tenant that has spent its budget is refused, and no other is", async (t) => {
  const costly = { text: "Done.", usage: { inputTokens: 99_000, outputTokens: 1000 } };
  const { chatAs } = await start(t, costly, "Good day.");
  await chatAs(gus).say("Read all of this");

  await assert.rejects(chatAs({ ...gus, id: "gil" }).say("Hi"), { status: 429, code: "quota_exceeded" });
  assert.equal((await chatAs(ann).say("Hi")).text, "Good day.");
});

await test("erasing a user removes their threads, and keeps their tenant's bill", async (t) => {
  const { b4, chatAs } = await start(t, { text: "Good day.", usage: { inputTokens: 70, outputTokens: 3 } });
  const chat = chatAs(ann);
  await chat.say("Hi");
  await b4.erase({ principalId: ann.id, tenantId: ann.tenant });

  await assert.rejects(chat.request("GET", `/threads/${chat.threadId}`), { status: 404 });
  assert.partialDeepStrictEqual(await b4.usage({ by: ["tenant", "principal"] }), [
    { group: { tenant: "acme", principal: null }, inputTokens: 70, outputTokens: 3 },
  ]);
});
