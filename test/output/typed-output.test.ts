import { agent, memoryStorage } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { FAILURE, queueApp, receiver } from "../agent-protocol/queue-app.ts";
import { dataOf, say } from "../agent-protocol/support.ts";
import { calls, hang, World } from "../background/support.ts";
import { CARD, hookedApp, redact } from "../hooks/app.ts";
import { result, user } from "../support/agui.ts";

const output = z.object({ priority: z.enum(["low", "high"]), note: z.string().optional() });
const HIGH = { priority: "high" };
const [GOOD, BAD] = [JSON.stringify(HIGH), '{"priority":"urgent"}'];

const typedApp = (options = {}, hooks?) => hookedApp(hooks, { options: { output, ...options } });

async function outputOf(schema, ...replies) {
  const { server, model } = await typedApp({ output: schema });
  model.script(...replies);
  return server.run("/chat", { input: "Triage this" });
}

describe("the value", () => {
  test("ends a turn that has run a tool, had an approval and parked, and is there again after a reload", async () => {
    const world = new World();
    const page = (await world.serve({ agent: { output } })).client({ tools: { locate: {} } });
    world.model.script(calls("whoami"), calls("refund"), calls("locate"), GOOD);

    expect((await page.say("Triage this")).output).toBeUndefined();
    const parked = await page.decide("once");
    expect(parked.output).toBeUndefined();
    expect((await page.answer(parked.pending[0].id, "Oslo")).output).toEqual(HIGH);
    expect((await page.load()).output).toEqual(HIGH);
  });

  test("is sent again to a client that lost the response, with no model call", async () => {
    const { send, model } = await typedApp();
    model.script(GOOD);
    const question = user("Triage this");
    for (let sent = 0; sent < 2; sent++)
      expect((await send(question, { runId: "r" })).last.result).toEqual(HIGH);
    expect(model.requests).toHaveLength(1);
  });

  test("reaches b4.run at the end of a wait for the world", async () => {
    const world = new World();
    const b4 = await world.serve({ agent: { output } });
    world.model.script(calls("bank"), GOOD);
    const running = b4.run("/chat", { input: "Triage this" });
    await expect.poll(() => world.tokens).toHaveLength(1);
    await b4.resolve(world.tokens[0], {});
    expect(await running).toMatchObject({ outcome: "success", output: HIGH });
  });

  test("is the Agent Protocol's structuredResponse, until the next turn begins", async () => {
    const hooks = await receiver();
    const server = { webhooks: { allow: [hooks.origin] } };
    const { client, model, clock } = await queueApp({ options: { output }, server });
    const typed = { structuredResponse: HIGH };
    model.script(GOOD, GOOD, GOOD, FAILURE);

    const job = await client.runs.create(
      "t",
      "chat",
      say("A", { webhook: hooks.origin, ifNotExists: "create" }),
    );
    await clock.settle();
    expect(JSON.parse(hooks.got[0].body).values).toMatchObject(typed);
    expect(await client.runs.join("t", job.run_id)).toMatchObject(typed);
    expect(await client.runs.wait("t", "chat", say("B"))).toMatchObject(typed);
    const values = dataOf(await Array.fromAsync(client.runs.stream("t", "chat", say("C"))), "values");
    expect([values[0].structuredResponse, values.at(-1).structuredResponse]).toEqual([undefined, HIGH]);
    expect((await client.threads.getState("t")).values).toMatchObject(typed);

    await expect(client.runs.wait("t", "chat", say("D"))).rejects.toThrow("model_error");
    const history = await client.threads.getHistory("t", { limit: 2 });
    expect(history.map((it) => it.values.structuredResponse)).toEqual([undefined, HIGH]);
    expect((await client.threads.get("t")).values).not.toHaveProperty("structuredResponse");
  });

  test("is read from the text that afterModel leaves, and is asked for whatever beforeModel does", async () => {
    const hooks = {
      beforeModel: () => ({ system: "Be kind." }),
      afterModel: ({ text }) => ({ text: redact(text) }),
    };
    const { send, model } = await typedApp({}, hooks);
    model.script(JSON.stringify({ ...HIGH, note: CARD }));
    expect((await send(user("Triage this"))).last.result).toEqual({ ...HIGH, note: "[card]" });
    expect(model.requests[0].system).toMatch(/^Be kind\..*"enum":\["low","high"\]/s);
  });

  test.each([
    ["a code block", output, `Here it is:\n\`\`\`json\n${GOOD}\n\`\`\``, HIGH],
    [
      "a null for an optional field, and a key too many",
      output,
      '{"priority":"high","note":null,"x":1}',
      HIGH,
    ],
    ["a list, under Valibot", v.array(v.string()), '["a"]', ["a"]],
    ["a value that is false", z.boolean(), "false", false],
    [
      "a default and a date",
      z.object({ n: z.int().default(1), at: z.coerce.date() }),
      '{"at":"2030-01-02"}',
      { n: 1, at: "2030-01-02T00:00:00.000Z" },
    ],
  ])("is taken from %s", async (_name, schema, reply, value) => {
    expect((await outputOf(schema, reply)).output).toEqual(value);
  });
});

describe("a reply that does not fit", () => {
  test.each([
    ["breaks the schema", BAD, "#/priority"],
    ["is prose", "It is urgent.", "not one complete JSON value"],
    ["is empty", "", "not one complete JSON value"],
    ["breaks off", '{"priority":"high"', "not one complete JSON value"],
    ["offers two values", `\`\`\`\n${GOOD}\n\`\`\` or \`\`\`\n${BAD}\n\`\`\``, "not one complete JSON value"],
  ])("is repaired if it %s, and only the model reads why", async (_name, reply, reason) => {
    const { send, model, read } = await typedApp();
    model.script(reply, GOOD);
    const { last, body } = await send(user("Triage this"));
    expect(last.result).toEqual(HIGH);
    expect(read()).toEqual(["Triage this", reply, expect.stringContaining(reason)]);
    expect(body).not.toContain(reason);
  });

  test("fails the run the second time, and the next turn has a repair of its own", async () => {
    const { server, model } = await typedApp();
    model.script(BAD, BAD, BAD, GOOD);
    const ask = () => server.run("/chat", { input: "Triage this", threadId: "t" });
    expect(await ask()).toMatchObject({ outcome: "invalid_output", output: undefined });
    expect(model.requests).toHaveLength(2);
    expect(await ask()).toMatchObject({ outcome: "success", output: HIGH });
  });

  test("fails the same request again, while asking again goes on with what the tools gave", async () => {
    const { send, model, read } = await typedApp();
    const question = user("Triage this");
    model.script({ calls: [{ name: "ask", id: "c" }] }, BAD, BAD, BAD, GOOD);
    await send(question);
    for (let sent = 0; sent < 2; sent++)
      expect((await send(result("c", "Oslo"), { runId: "r" })).code).toBe("invalid_output");
    expect((await send(question)).last.result).toEqual(HIGH);
    expect(read()).toContain("Oslo");
  });

  test("gets no second repair by parking", async () => {
    const { send, model } = await typedApp();
    model.script(BAD, { calls: [{ name: "ask", id: "c" }] }, BAD, GOOD);
    await send(user("Triage this"));
    expect((await send(result("c", "Oslo"))).code).toBe("invalid_output");
  });

  test.each([
    [GOOD, HIGH],
    [BAD, undefined],
  ])("has its one repair after a crash: %s", async (repair, value) => {
    const world = new World();
    const first = await world.serve({ agent: { output } });
    world.model.script(BAD, hang, repair, GOOD);
    await world.begin(first.client());
    await world.untilModelCalls(2);
    await first.crash();

    const next = await world.serve({ agent: { output } });
    await world.clock.settle();
    expect(world.model.requests).toHaveLength(3);
    expect(world.model.requests[2]).toEqual(world.model.requests[1]);
    expect((await next.client().request("GET", "/threads/t")).values.structuredResponse).toEqual(value);
  });
});

test("a schema that throws or hangs fails the run, and gives no value", async () => {
  for (const check of [() => JSON.parse("{"), hang]) {
    const options = { output: output.refine(async () => check()) };
    const { server, model } = await hookedApp(undefined, { options, agui: { limits: { hookMs: 50 } } });
    model.script(GOOD);
    expect(await server.run("/chat", { input: "Hi" })).toMatchObject({
      outcome: "internal_error",
      output: undefined,
    });
  }
});

test.each([
  [{ output: { type: "object" } }, /output.*expected a schema/],
  [{ output: z.object({ at: z.date() }) }, /`output` cannot be shown to a model: JSON has no date/],
  [{ history: { summarizeAboveTokens: 1000 } }, /summariseAboveTokens/],
  [{ history: { summariseAboveTokens: 1000, model: "nobody:m" } }, /model must be/],
])("a mistake in the options stops the start: %#", async (options, message) => {
  const routes = { "/chat": agent({ model: { complete: hang }, ...options }) };
  await expect(createServer({ routes, storage: memoryStorage() })).rejects.toThrow(message);
});
