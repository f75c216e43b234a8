import { tool } from "@b4run/sdk";
import { expect, test } from "vitest";
import { z } from "zod";
import { heldStep } from "../operating/support.ts";
import { echo, newThread, queueApp, receiver, SIGN_IN, statuses } from "./queue-app.ts";
import { dataOf, lines, refusal, say } from "./support.ts";

const durable = (run) => tool({ description: "Waits", durable: true, run });
const CALL = { calls: [{ id: "c", name: "pay" }] };
const DAY = 86_400_000;

/** An app whose tool waits for the bank. `token` resolves once it does. */
async function bankApp(options = {}) {
  const token = Promise.withResolvers<string>();
  const pay = durable(async (_, { progress, waitFor }) => {
    progress({ label: "Calling the bank" });
    return waitFor("bank", { start: (it) => token.resolve(it.token) });
  });
  const app = await queueApp({ tools: { pay }, ...options });
  app.model.script(CALL);
  return { ...app, token: token.promise, id: await newThread(app.client) };
}

test.each([
  ["an object", z.object({ reason: z.string() }), { reason: "late" }],
  ["a text", z.string(), "card"],
  ["false", z.boolean(), false],
  ["a list", z.array(z.number()), [1, 2]],
])("a tool's question is an interrupt, and %s is its answer as it is", async (_kind, schema, answer) => {
  const pay = durable(async (_, { ask }) => ({ got: await ask("how", { message: "How?", schema }) }));
  const { client, model } = await queueApp({ tools: { pay } });
  const id = await newThread(client);
  model.script(CALL, "Done.");

  const { __interrupt__: asked } = await client.runs.wait(id, "chat", say("Pay"));
  expect(asked).toMatchObject([{ value: { reason: "input", toolCallId: "c", message: "How?" } }]);
  expect(await client.threads.get(id)).toMatchObject({ status: "interrupted" });
  const values = await client.runs.wait(id, "chat", { command: { resume: answer } });
  expect(lines(values).slice(-2)).toEqual([`tool: ${JSON.stringify({ got: answer })}`, "ai: Done."]);
});

test("a bad answer raises the question again, and one that is sent twice answers no later question", async () => {
  const question = { message: "Which?", schema: z.string() };
  const pay = durable(
    async (_, { ask }) => `${await ask("first", question)} ${await ask("second", question)}`,
  );
  const { client, model } = await queueApp({ tools: { pay } });
  const id = await newThread(client);
  model.script(CALL, "Done.");
  const resume = (answer) => client.runs.wait(id, "chat", { command: { resume: answer } });

  await client.runs.wait(id, "chat", say("Pay"));
  const [first] = (await resume(7))["__interrupt__"];
  const [second] = (await resume({ [first.id]: "a" }))["__interrupt__"];
  expect((await resume({ [first.id]: "a" }))["__interrupt__"]).toEqual([second]);
  expect(await refusal(resume("a"))).toMatchObject({ code: "stale_interrupt" });
  expect(lines(await resume({ [second.id]: "b" }))).toContain("tool: a b");
});

test("a stream shows progress and the wait as custom events, and then the rest of the turn", async () => {
  const { b4, client, model, token, id } = await bankApp();
  model.script("Paid.");
  const frames = [];
  for await (const frame of client.runs.stream(
    id,
    "chat",
    say("Pay", { streamMode: ["values", "custom"] }),
  )) {
    frames.push(frame);
    if (frame.data.waits?.length) await b4.resolve(await token, "ok");
  }
  expect(dataOf(frames, "custom").slice(0, 2)).toMatchObject([
    { type: "progress", toolCallId: "c", label: "Calling the bank" },
    { type: "waiting", toolCallId: "c", waits: [{ kind: "signal", name: "bank" }] },
  ]);
  expect(lines(dataOf(frames, "values").at(-1))).toEqual([
    "human: Pay",
    "ai: pay()",
    "tool: ok",
    "ai: Paid.",
  ]);
  expect(dataOf(frames, "end")).toMatchObject([{ status: "success" }]);
  expect(JSON.stringify(frames)).not.toContain(await token);
});

test("a reader that lost its stream during the wait gets the end, whatever it had seen", async () => {
  const { b4, client, model, clock, token, id } = await bankApp();
  model.script("Paid.");
  const frames = [];
  for await (const frame of client.runs.stream(
    id,
    "chat",
    say("Pay", { streamMode: ["values", "custom"] }),
  )) {
    frames.push(frame);
    if (frame.data.waits) break;
  }
  await b4.resolve(await token, "ok");
  await clock.settle();
  const lastEventId = frames.findLast((frame) => frame.id).id;
  const rest = await Array.fromAsync(client.runs.joinStream(id, frames[0].data.run_id, { lastEventId }));
  expect(lines(dataOf(rest, "values").at(-1)).at(-1)).toBe("ai: Paid.");
});

test("a background run lasts through a wait for the world, and its webhook has the end", async () => {
  const hooks = await receiver();
  const { b4, client, model, clock, token, id } = await bankApp({
    server: { webhooks: { allow: [hooks.origin] } },
  });
  model.script("Paid.");
  const { run_id } = await client.runs.create(id, "chat", say("Pay", { webhook: hooks.origin }));
  await clock.settle();
  expect([await statuses(client, id), hooks.got]).toEqual([["running"], []]);

  const joined = client.runs.join(id, run_id);
  await b4.resolve(await token, "ok");
  expect(lines(await joined).at(-1)).toBe("ai: Paid.");
  await clock.settle();
  expect(await statuses(client, id)).toEqual(["success"]);
  expect(hooks.got.map(({ body }) => JSON.parse(body).values)).toEqual([await joined]);
});

test("the next run does not wait for the world, and the result reaches the model later", async () => {
  const { b4, client, model, clock, token, id } = await bankApp({ server: { followWaitsMs: 0 } });
  model.script(echo, "Paid.");
  const { run_id } = await client.runs.create(id, "chat", say("Pay"));
  expect(lines(await client.runs.join(id, run_id))).toEqual(["human: Pay", "ai: pay()"]);
  await client.runs.create(id, "chat", say("Hello"));
  await clock.settle();
  expect(await statuses(client, id)).toEqual(["success", "success"]);

  await b4.resolve(await token, "ok");
  await clock.settle();
  expect(lines((await client.threads.get(id)).values).slice(2)).toEqual([
    "tool: ok",
    "human: Hello",
    "ai: Re: Hello",
    "ai: Paid.",
  ]);
});

test("cancelling a run that waits for the world ends its wait", async () => {
  const { client, model, clock, id } = await bankApp();
  const { run_id } = await client.runs.create(id, "chat", say("Pay"));
  await clock.settle();
  await client.runs.cancel(id, run_id);
  await clock.advance(DAY);
  expect(await client.runs.join(id, run_id)).toHaveProperty("__cancelled__", true);
  expect(model.requests).toHaveLength(1);
});

test("a person who takes over ends a run that waits for the world", async () => {
  const { b4, client, clock, id } = await bankApp();
  await client.runs.create(id, "chat", say("Pay"));
  await clock.settle();
  await b4.append(id, { author: "Dana", content: "I am on it." });
  expect(await statuses(client, id)).toEqual(["success"]);
});

test("hanging up on a run that waits for the world cancels nothing, whatever was asked", async () => {
  const { b4, client, model, clock, token, id } = await bankApp();
  model.script("Paid.");
  const { run_id } = await client.runs.create(id, "chat", say("Pay"));
  await clock.settle();
  const hangUp = new AbortController();
  await client.runs.joinStream(id, run_id, { cancelOnDisconnect: true, signal: hangUp.signal }).next();
  hangUp.abort();
  await client.threads.get(id);
  await clock.advance(60_000);

  await b4.resolve(await token, "ok");
  expect(lines(await client.runs.join(id, run_id)).at(-1)).toBe("ai: Paid.");
});

test("a run that first finishes an earlier call keeps its message, even if its server stops meanwhile", async () => {
  const token = Promise.withResolvers<string>();
  const gate = heldStep();
  const pay = durable(async (_, { waitFor }) => {
    await waitFor("bank", { start: (it) => token.resolve(it.token) });
    return gate.step();
  });
  const restoring = heldStep();
  let isSlow = false;
  const restore = async ({ id }) => (isSlow && (await restoring.step()), { id });
  const app = await queueApp({ ...SIGN_IN, restore, tools: { pay }, server: { maxBackgroundRuns: 1 } });
  const { b4, client, model, clock } = app;
  model.script(CALL, echo, echo);
  await client.runs.create("t", "chat", say("Pay", { ifNotExists: "create" }));
  await clock.settle();

  // The bank answers while the second run has the process's only slot, and has yet to take the thread.
  isSlow = true;
  const { run_id } = await client.runs.create("t", "chat", say("Hello"));
  await restoring.began;
  await b4.resolve(await token.promise, "ok");
  restoring.finish();
  await gate.began;
  expect(await statuses(client, "t")).toEqual(["running", "pending"]);
  await b4.close({ graceMs: 0 });
  gate.finish();

  const { client: next } = await app.replica();
  await clock.advance(60_000);
  expect(lines(await next.runs.join("t", run_id)).slice(-2)).toEqual(["human: Hello", "ai: Re: Hello"]);
});
