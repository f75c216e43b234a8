import { agent, memoryStorage, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel } from "@b4run/testing";
import { expect, test } from "vitest";
import { calls, repliesIn, untilAborted, World } from "./support.ts";

test("a process does at most maxBackgroundRuns at once, and all the work in the end", async () => {
  const world = new World();
  const b4 = await world.serve({ server: { maxBackgroundRuns: 2 } });
  const threads = ["a", "b", "c", "d", "e", "f", "g"];
  world.model.script(...threads.map(() => calls("bank")));
  for (const threadId of threads) await b4.client({ threadId }).say("Refund me");

  const gate = Promise.withResolvers();
  world.model.script(...threads.map(() => () => gate.promise));
  for (const token of world.tokens) await b4.resolve(token, "paid");
  await world.untilModelCalls(threads.length + 2);
  // A request is no background work, and gives a third run every chance to begin.
  await b4.client({ threadId: "a" }).request("POST", "/threads/search", { ids: threads });
  expect(world.seen).toHaveLength(2);

  gate.resolve("Refunded.");
  await world.clock.settle();
  expect(world.seen).toHaveLength(threads.length);
});

test("a process with maxBackgroundRuns: 0 leaves the work to another", async () => {
  const world = new World();
  const web = await world.serve({ server: { maxBackgroundRuns: 0 } });
  world.model.script(calls("nap"), "Awake.");
  await web.client().say("Nap");
  await world.clock.advance(60_000);
  expect(world.seen).toEqual([]);

  await world.serve();
  await world.clock.settle();
  expect(await repliesIn(web.client())).toEqual(["Awake."]);
});

test("a model that keeps calling a tool that sleeps reaches maxIterations", async () => {
  const world = new World();
  const b4 = await world.serve({ agent: { maxIterations: 3 } });
  world.model.script(...Array.from({ length: 10 }, () => calls("nap")));
  await b4.client().say("Nap");
  await world.clock.advance(3_600_000);

  expect(world.model.requests).toHaveLength(3);
  expect(world.logs).toContainEqual(expect.objectContaining({ outcome: "max_iterations" }));
  expect(await b4.work()).toEqual([]);
});

test("cancelling a thread closes its wait, and nothing wakes", async () => {
  const world = new World();
  const b4 = await world.serve();
  world.model.script(calls("bank", "nap"), "Hello.");
  await b4.client().say("Refund me");
  await b4.client().request("POST", "/threads/t/cancel", {});

  await expect(b4.resolve(world.tokens[0], "paid")).rejects.toMatchObject({ code: "wait_closed" });
  await world.clock.advance(60_000);
  expect(world.model.requests).toHaveLength(1);
  expect(await b4.work()).toEqual([]);
  expect((await b4.client().say("Hello?")).text).toBe("Hello.");
});

test("cancelling a run also closes the wait that stands beside its running tool", async () => {
  const world = new World();
  const b4 = await world.serve({
    tools: { slow: tool({ description: "Slow", run: (_input, { signal }) => untilAborted(signal) }) },
  });
  world.model.script(calls("bank", "slow"));
  await world.begin(b4.client());
  await expect.poll(() => world.tokens).toHaveLength(1);
  await b4.client().request("POST", "/threads/t/cancel", {});

  await expect(b4.resolve(world.tokens[0], "paid")).rejects.toMatchObject({ code: "wait_closed" });
  expect(await b4.work()).toEqual([]);
});

test.each([
  ["https://app.example", undefined, "https://app.example/waits/"],
  ["https://APP.example:443/", "/api/b4", "https://app.example/api/b4/waits/"],
  ["https://app.example/api/b4/", "/api/b4", "https://app.example/api/b4/waits/"],
])(
  "with the publicUrl %s and the basePath %s, a wait's URL starts with %s",
  async (publicUrl, basePath, start) => {
    const world = new World();
    const given = [];
    const hook = tool({
      description: "Waits",
      durable: true,
      run: (_input, { waitFor }) =>
        waitFor("hook", { start: ({ url, token }) => void given.push(url, token) }),
    });
    const b4 = await world.serve({ tools: { hook }, basePath, server: { publicUrl } });
    world.model.script(calls("hook"));
    await b4.client({ basePath }).say("Go");
    expect(given[0]).toBe(start + given[1]);
  },
);

test.each([
  ["publicUrl", { publicUrl: "app.example" }],
  ["publicUrl", { publicUrl: "https://user:password@app.example" }],
  ["publicUrl", { publicUrl: "https://app.example/?page=1" }],
  ["followWaitsMs", { followWaitsMs: -1 }],
  ["maxBackgroundRuns", { maxBackgroundRuns: 1.5 }],
  ["webhooks.allow.0", { webhooks: { allow: ["ftp://app.example"] } }],
  ["webhooks.secret", { webhooks: { allow: [], secret: "whsec_c2hvcnQ=" } }],
])("a bad server.%s stops the boot", async (key, server) => {
  const routes = { "/chat": agent({ model: scriptedModel() }) };
  await expect(createServer({ routes, storage: memoryStorage(), server })).rejects.toThrow(
    `\`server.${key}\``,
  );
});
