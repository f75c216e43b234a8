import { expect, test } from "vitest";
import { Fixture } from "../recovery/fixture.ts";
import { statuses } from "./queue-app.ts";
import { lines, say, sdk } from "./support.ts";

const b4 = new Fixture({}, { leaseMs: 500 });
const { model } = b4;

test("accepted runs outlast kill -9, and are carried out once each and in order", async () => {
  let client = sdk(b4.server.url);
  const { thread_id: id } = await client.threads.create();
  model.script({ text: "Lost", hold: new Promise(() => {}) }, { text: "One." }, { text: "Two." });
  await client.runs.create(id, "chat", say("1"));
  const last = await client.runs.create(id, "chat", say("2", { multitaskStrategy: "enqueue" }));
  await expect.poll(() => model.requests).toHaveLength(1);
  await b4.server.crash();

  await b4.serveAgain();
  client = sdk(b4.server.url);
  const values = await client.runs.join(id, last.run_id);
  expect(lines(values)).toEqual(["human: 1", "ai: One.", "human: 2", "ai: Two."]);
  expect(await statuses(client, id)).toEqual(["success", "success"]);
});
