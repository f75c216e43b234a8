import assert from "node:assert/strict";
import { test } from "node:test";
import { loadApp } from "@b4run/cli/testing";
import { scriptedModel, TestClient } from "@b4run/testing";

await test("the agent asks the browser for its time zone, then looks up the time", async (t) => {
  const model = scriptedModel(
    { calls: [{ name: "get_time_zone" }] },
    { calls: [{ name: "current_time", args: { timeZone: "Europe/Paris" } }] },
    "Time for lunch.",
  );
  const server = await loadApp({ model });
  t.after(() => server.close());

  const browser = new TestClient(server, { tools: { get_time_zone: { handler: () => "Europe/Paris" } } });
  const { text, calls } = await browser.say("What time is it?");

  assert.equal(model.requests[1]?.messages.at(-1)?.content, "Europe/Paris");
  assert.match(String(calls[1]?.result), /\d\d:\d\d/);
  assert.equal(text, "Time for lunch.");
});
