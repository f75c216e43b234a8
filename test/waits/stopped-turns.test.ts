// A call that the thread has moved on from wakes, and finds that the latest turn has stopped short.
import { expect, test } from "vitest";
import { calls, World } from "../background/support.ts";
import { durable, HOUR } from "./shop.ts";

const twoNaps = durable(async (_input, { sleep }) => {
  await sleep("first", HOUR);
  await sleep("second", HOUR);
  return "Rested";
});

function fail() {
  throw Object.assign(new Error("Bad request"), { status: 400 });
}

test.each([
  ["failed", [fail]],
  ["reached maxIterations", [calls("whoami"), calls("whoami"), calls("whoami")]],
])("a turn that %s stays so until the call has ended, and then the model reads of that", async (_, steps) => {
  const world = new World();
  const b4 = await world.serve({ tools: { twoNaps }, agent: { maxIterations: 2 } });
  const page = b4.client();
  world.model.script(calls("twoNaps"), ...steps, "It has rested.");
  await page.say("Rest");
  await expect(page.say("Meanwhile")).rejects.toThrow(/model_error|max_iterations/);
  const { length } = world.model.requests;

  await world.clock.advance(HOUR + 1);
  expect(world.model.requests).toHaveLength(length);
  await world.clock.advance(HOUR + 1);
  expect(world.model.requests).toHaveLength(length + 1);
  expect(world.model.requests.at(-1).messages.at(-1).content).toContain("Rested");
});
