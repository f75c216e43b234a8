import { agent, memoryStorage, tool } from "@b4run/sdk";
import { createHandler } from "@b4run/server";
import { scriptedModel } from "@b4run/testing";
import { expect, onTestFinished, test } from "vitest";
import { ADA, calls, hang, MO, repliesIn, SIGN_IN, World } from "./support.ts";

const usage = { inputTokens: 7, outputTokens: 3 };

test("b4.run runs a turn as a principal, and another on the same thread", async () => {
  const world = new World(SIGN_IN);
  const b4 = await world.serve();
  world.model.script({ text: "One moment.", ...calls("whoami"), usage }, { text: "Done.", usage }, "Again.");

  const first = await b4.run("/chat", { input: "Hi", principal: ADA, props: { plan: "gold" } });
  expect(first).toStrictEqual({
    threadId: expect.any(String),
    text: "Done.",
    output: undefined,
    usage: { inputTokens: 14, outputTokens: 6 },
    outcome: "success",
  });
  expect(world.seen).toMatchObject([{ principal: ADA, tenantId: "acme", props: { plan: "gold" } }]);

  const { threadId } = first;
  await expect(b4.run("/chat", { input: "Mine", principal: MO, threadId })).rejects.toMatchObject({
    code: "forbidden",
  });
  expect(await b4.run("/chat", { input: "More", principal: ADA, threadId })).toMatchObject({
    text: "Again.",
  });
  expect(world.model.requests[2].messages).toHaveLength(5);
});

test.each([
  ["interrupt", calls("refund")],
  ["waiting", calls("bank")],
  ["max_iterations", calls("whoami")],
])("its outcome can be %s", async (outcome, step) => {
  const world = new World();
  const b4 = await world.serve({ server: { followWaitsMs: 0 }, agent: { maxIterations: 2 } });
  world.model.script(step, step);
  expect(await b4.run("/chat", { input: "Hi" })).toMatchObject({ outcome, text: "" });
});

test.each([
  ["without sign-in", {}, undefined],
  ["for a principal, with no restore", SIGN_IN, ADA],
  ["for nobody, in an app with sign-in", { authenticate: () => null }, undefined],
])("it follows a wait to the turn's end %s", async (_, options, principal) => {
  const world = new World(options);
  const blink = tool({
    description: "Sleeps",
    durable: true,
    run: (_input, { sleep }) => sleep("blink", 20),
  });
  const b4 = await world.serve({ tools: { blink } });
  world.model.script(calls("blink"), "Awake.");
  expect(await b4.run("/chat", { input: "Hi", principal })).toMatchObject({
    outcome: "success",
    text: "Awake.",
  });
});

test("with no principal, it cannot go on with a user's call", async () => {
  const world = new World({ authenticate: () => null });
  const b4 = await world.serve({ server: { followWaitsMs: 0 } });
  world.model.script(calls("bank"), "Hello.");
  const { threadId } = await b4.run("/chat", { input: "Refund me", principal: ADA });
  await b4.resolve(world.tokens[0], "paid");
  await world.clock.settle();

  await expect(b4.run("/chat", { input: "Hi", threadId })).rejects.toMatchObject({ code: "forbidden" });
  expect(world.seen).toEqual([]);
});

test("its turn outlives the process", async () => {
  const world = new World();
  const first = await world.serve();
  world.model.script(hang, "Done.");
  const running = first.run("/chat", { input: "Hi", threadId: "t" });
  await world.untilModelCalls(1);
  await first.close({ graceMs: 0 });
  expect((await running).outcome).toBe("cancelled");

  const next = await world.serve();
  await world.clock.settle();
  expect(await repliesIn(next.client())).toEqual(["Done."]);
});

test.each([
  ["/nowhere", { input: "Hi" }, "route_not_found", "no such route"],
  ["/chat", undefined, "invalid_envelope", "expected object"],
  ["/chat", { input: " " }, "invalid_envelope", "input: expected some text"],
  ["/chat", { input: "Hi", thread: "t" }, "invalid_envelope", "thread"],
  ["/chat", { input: "Hi", principal: { id: 7 } }, "invalid_envelope", "principal"],
  ["/chat", { input: "Hi", props: { at: new Date(0) } }, "invalid_envelope", "props: at"],
  ["/chat", { input: "x".repeat(101) }, "payload_too_large", "bodyBytes"],
])("it refuses %s with %j", async (route, options, code, text) => {
  const b4 = await new World().serve({ server: { agui: { limits: { bodyBytes: 100 } } } });
  await expect(b4.run(route, options)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(text),
  });
});

test("a handler starts for b4.run and for b4.resolve", async () => {
  const options = () => ({
    routes: { "/chat": agent({ model: scriptedModel("Hello.") }) },
    storage: memoryStorage(),
  });
  const [one, other] = [createHandler(options), createHandler(options)];
  onTestFinished(() => Promise.all([one.close(), other.close()]));

  expect((await one.run("/chat", { input: "Hi" })).text).toBe("Hello.");
  await expect(other.resolve("unknown", {})).rejects.toMatchObject({ code: "wait_not_found" });
});
