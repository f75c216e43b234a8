// A person takes over a thread whose tool is waiting.
import { tool } from "@b4run/sdk";
import { testClock } from "@b4run/testing";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { user } from "../support/agui.ts";
import { DANA, DANA_READ, startApp } from "./support.ts";

const HOUR = 3_600_000;

/** Ann's turn has called `ship`, which sleeps for an hour and then does `next`. */
async function shipping(next = vi.fn(() => "shipped")) {
  const ship = tool({
    description: "Ship",
    durable: true,
    async run(_, context) {
      await context.sleep("packing", HOUR);
      return next(context);
    },
  });
  const clock = testClock();
  const app = await startApp({
    storage: clock.storage,
    server: { followWaitsMs: 0 },
    restore: ({ id }) => ({ id }),
    tools: { ship },
  });
  app.model.script({ calls: [{ name: "ship" }] });
  await app.ann({ messages: [user("Ship it")] });
  return { ...app, clock, next };
}

test("a wait for the world outlasts a person's message, and the model then reads both", async () => {
  const { b4, ann, clock, model, read } = await shipping();
  await b4.append("ann", DANA);
  model.script("It has shipped.");
  await clock.advance(HOUR);

  expect(read().slice(-2)).toEqual([DANA_READ, expect.stringMatching(/has now finished.*\nshipped$/)]);
  expect((await ann.texts()).at(-1)).toBe("It has shipped.");
});

test("a timer that is due during a pause runs nothing until the pause ends", async () => {
  const { b4, ann, clock, model, next } = await shipping();
  await b4.pause("ann");
  model.script("It has shipped.");
  await clock.advance(2 * HOUR);
  expect(next).not.toHaveBeenCalled();

  await b4.unpause("ann");
  await clock.settle();
  expect(next).toHaveBeenCalledOnce();
  expect((await ann.texts()).at(-1)).toBe("It has shipped.");
});

test.each([
  ["its own turn", () => {}],
  [
    "a turn that the user has chatted past",
    ({ ann, model }) => (model.script("Yes."), ann({ messages: [user("Hi?")] })),
  ],
])("a person's message withdraws a tool's question from %s", async (_name, meanwhile) => {
  const app = await shipping(vi.fn(({ ask }) => ask("speed", { message: "How fast?", schema: z.string() })));
  const { b4, ann, clock, model } = app;
  await meanwhile(app);
  await clock.advance(HOUR);
  expect((await ann.thread()).status).toBe("interrupted");

  await b4.append("ann", DANA);
  await clock.settle();
  expect((await ann.texts()).at(-1)).toBe(DANA.content);
  model.script("Welcome.");
  expect((await ann({ messages: [user("Thanks")] })).text).toBe("Welcome.");
  expect((await ann.thread()).status).toBe("idle");
});
