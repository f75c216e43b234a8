import assert from "node:assert/strict";
import { test } from "node:test";
import { TestClient } from "@b4run/testing";
import type { User } from "../src/users.ts";
import { ann, gus, start } from "./app.ts";

await test("each tenant searches its own help centre", async (t) => {
  const { b4 } = await start(t);
  const ask = (principal: User) =>
    new TestClient(b4, { principal, route: "/help" }).say("How long does shipping take?");

  const [acme, globex] = await Promise.all([ask(ann), ask(gus)]);
  assert.equal(acme.calls[0]?.result, "Acme ships in two days. Anvils take a week.");
  assert.equal(globex.calls[0]?.result, "Globex ships on Fridays.");
});
