import assert from "node:assert/strict";
import { test } from "node:test";
import { TestClient } from "@b4run/testing";
import { ann, gus, start } from "./app.ts";

const ticket = "I was charged twice for A-2.";

await test("a ticket is sorted by what its order cost, within its own tenant", async (t) => {
  const { b4 } = await start(t);
  const [acme, globex] = [
    await b4.run("/triage", { input: ticket, principal: ann }),
    await b4.run("/triage", { input: ticket, principal: gus }),
  ];

  assert.deepEqual(acme.output, { priority: "high", team: "billing", order: "A-2" });
  assert.deepEqual(globex.output, { priority: "low", team: "billing" });
});

await test("a model that makes up a team gets one chance to mend that", async (t) => {
  const [wrong, right] = ['{"priority":"low","team":"legal"}', '{"priority":"low","team":"general"}'];
  const { b4 } = await start(t, wrong, right, wrong, wrong);
  const sort = () => new TestClient(b4, { route: "/triage", principal: ann }).say(ticket);

  assert.deepEqual((await sort()).output, { priority: "low", team: "general" });
  await assert.rejects(sort(), { code: "invalid_output" });
});
