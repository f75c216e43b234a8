import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { newFolder } from "../storage/targets.ts";
import { RunRefused, tool } from "@b4run/sdk";
import { describe, expect, test, vi } from "vitest";
import { heldStep } from "../operating/support.ts";
import { echo, FAILURE, newThread, queueApp, restore, SIGN_IN, statuses } from "./queue-app.ts";
import { dataOf, lines, refusal, say, textOf } from "./support.ts";

const ENQUEUE = { multitaskStrategy: "enqueue" };
const ascending = (a, b) => a - b;
const HOUR = 3_600_000;
const transcript = async (client, id) => lines((await client.threads.get(id)).values);

test("a run is created, watched and joined, and a later join still gives what it left", async () => {
  const { client, model } = await queueApp();
  const id = await newThread(client);
  const slow = heldStep("Hello.");
  model.script(slow.step, echo);

  const run = await client.runs.create(id, "chat", say("Hi", { metadata: { job: 7 } }));
  expect(run).toMatchObject({ thread_id: id, assistant_id: "chat", status: "pending", metadata: { job: 7 } });
  await slow.began;
  expect(await client.runs.get(id, run.run_id)).toMatchObject({ status: "running" });
  const streamed = Array.fromAsync(client.runs.joinStream(id, run.run_id));
  slow.finish();
  expect(lines(await client.runs.join(id, run.run_id))).toEqual(["human: Hi", "ai: Hello."]);
  expect(textOf(await streamed)).toBe("Hello.");

  await client.runs.wait(id, "chat", say("More"));
  expect(lines(await client.runs.join(id, run.run_id))).toEqual(["human: Hi", "ai: Hello."]);
  const [direct, queued] = await client.runs.list(id);
  expect(queued).toMatchObject({ run_id: run.run_id, status: "success" });
  expect(lines(await client.runs.join(id, direct.run_id)).at(-1)).toBe("ai: Re: More");
  expect(await client.runs.list(id, { offset: 1, select: ["run_id"] })).toEqual([{ run_id: run.run_id }]);
  expect(await client.runs.list(id, { status: "error" })).toEqual([]);
});

test("queued runs keep their order across replicas, past one that fails and one that is cancelled", async () => {
  const { client, model, replica } = await queueApp();
  const { client: other } = await replica();
  const id = await newThread(client);
  const slow = heldStep("First.");
  model.script(slow.step, FAILURE, echo);
  const direct = client.runs.wait(id, "chat", say("1"));
  await slow.began;

  const runs = [];
  for (const [sender, text] of [
    [other, "2"],
    [client, "3"],
    [other, "4"],
  ])
    runs.push(await sender.runs.create(id, "chat", say(text, ENQUEUE)));
  expect(await refusal(other.runs.create(id, "chat", say("5")))).toMatchObject({ code: "run_in_flight" });
  await other.runs.cancel(id, runs[1].run_id);
  slow.finish();
  await direct;

  const values = await client.runs.join(id, runs[2].run_id);
  expect(lines(values).slice(0, -1)).toEqual(["human: 1", "ai: First.", "human: 2", "human: 4"]);
  expect(await statuses(other, id)).toEqual(["success", "error", "interrupted", "success"]);
  expect(await client.runs.join(id, runs[0].run_id)).toHaveProperty("__error__.error", "model_error");
  expect(await client.runs.join(id, runs[1].run_id)).toEqual({ messages: [], __cancelled__: true });
});

test("of runs that are sent at once, `reject` takes one and `enqueue` as many as the queue holds", async () => {
  const { client, model, clock, replica } = await queueApp({ server: { maxQueuedRuns: 5 } });
  const clients = [client, (await replica()).client];
  const race = (options) =>
    Promise.all(
      Array.from({ length: 8 }, (_, n) =>
        clients[n % 2].runs
          .create("t", "chat", say(`${n}`, { afterSeconds: 60, ifNotExists: "create", ...options }))
          .then(
            () => 200,
            ({ status }) => status,
          ),
      ),
    );
  expect((await race({})).toSorted(ascending)).toEqual([200, 409, 409, 409, 409, 409, 409, 409]);
  expect((await race(ENQUEUE)).toSorted(ascending)).toEqual([200, 200, 200, 200, 429, 429, 429, 429]);

  model.script(...Array(5).fill(echo));
  await clock.advance(60_000);
  expect(await statuses(client, "t")).toEqual(Array(5).fill("success"));
  expect(await transcript(client, "t")).toHaveLength(10);
});

test("a queue's inputs have a limit together", async () => {
  const { client } = await queueApp({ server: { agui: { limits: { bodyBytes: 10_000 } } } });
  const id = await newThread(client);
  const send = () => client.runs.create(id, "chat", say("x".repeat(9000), { ...ENQUEUE, afterSeconds: 60 }));
  for (let n = 0; n < 4; n++) await send();
  expect(await refusal(send())).toMatchObject({ status: 429, code: "queue_full" });
});

test("a delayed run waits for its time, and no back end gets ahead of it", async () => {
  const { client, model, clock } = await queueApp();
  const id = await newThread(client);
  model.script(echo, echo);
  await client.runs.create(id, "chat", say("Later", { afterSeconds: 3600 }));
  expect(await refusal(client.runs.wait(id, "chat", say("Now")))).toMatchObject({ code: "run_in_flight" });
  await client.runs.create(id, "chat", say("Next", ENQUEUE));

  await clock.advance(HOUR - 60_000);
  expect(await statuses(client, id)).toEqual(["pending", "pending"]);
  await clock.advance(60_000);
  expect(await transcript(client, id)).toEqual([
    "human: Later",
    "ai: Re: Later",
    "human: Next",
    "ai: Re: Next",
  ]);
});

test("`interrupt` stops the run in flight and those that wait, and its stream shows its own", async () => {
  const stall = tool({
    description: "Stalls",
    run: (_, { signal }) => (began.resolve(), once(signal, "abort")),
  });
  const began = Promise.withResolvers<void>();
  const { client, model } = await queueApp({ tools: { stall } });
  const id = await newThread(client);
  model.script({ calls: [{ name: "stall" }] }, "Instead.");
  await client.runs.create(id, "chat", say("1"));
  await began.promise;
  await client.runs.create(id, "chat", say("2", ENQUEUE));

  const frames = await Array.fromAsync(
    client.runs.stream(id, "chat", say("3", { multitaskStrategy: "interrupt" })),
  );
  expect(lines(dataOf(frames, "values").at(-1)).slice(-2)).toEqual(["human: 3", "ai: Instead."]);
  expect(await statuses(client, id)).toEqual(["interrupted", "interrupted", "success"]);
});

test("a run that stops for an approval is a success, and another run decides it", async () => {
  const refund = tool({ description: "Refunds", run: () => "refunded" });
  const { client, model } = await queueApp({
    tools: { refund },
    options: { tools: { approve: ["refund"] } },
  });
  const id = await newThread(client);
  model.script({ calls: [{ name: "refund" }] }, "Done.");
  const runOf = async (body) => client.runs.join(id, (await client.runs.create(id, "chat", body)).run_id);

  const [interrupt] = (await runOf(say("Refund")))["__interrupt__"];
  expect(await runOf(say("Hello?"))).toHaveProperty("__error__.error", "resume_required");
  const values = await runOf({ command: { resume: { [interrupt.id]: true } } });
  expect(lines(values).slice(-2)).toEqual(["tool: refunded", "ai: Done."]);
  expect(await statuses(client, id)).toEqual(["success", "error", "success"]);
});

test("a process works on no more runs at once than it may", async () => {
  const { client, model, clock } = await queueApp({ server: { maxBackgroundRuns: 2 } });
  const steps = [heldStep(), heldStep(), heldStep()];
  model.script(...steps.map(({ step }) => step));
  const runs = await Promise.all(steps.map(() => client.runs.create(null, "chat", say("Hi"))));
  const all = async () =>
    (await Promise.all(runs.map((it) => statuses(client, it.thread_id))))
      .flat()
      .toSorted((a, b) => a.localeCompare(b));
  await steps[1].began;
  expect(await all()).toEqual(["pending", "running", "running"]);
  for (const { finish } of steps) finish();
  await clock.settle();
  expect(await all()).toEqual(["success", "success", "success"]);
});

test("a run with no thread leaves none behind, unless it asks to", async () => {
  const { client, model, clock } = await queueApp({ ...SIGN_IN, restore });
  const threads = async () => (await client.threads.search()).map((it) => it.thread_id);
  model.script(echo, echo, echo, echo);
  expect(lines(await client.runs.wait(null, "chat", say("1")))).toEqual(["human: 1", "ai: Re: 1"]);
  const frames = await Array.fromAsync(
    client.runs.stream(null, "chat", say("2", { streamMode: "messages-tuple" })),
  );
  expect(textOf(frames)).toBe("Re: 2");
  expect(await threads()).toEqual([]);

  const run = await client.runs.create(null, "chat", say("3"));
  expect(lines(await client.runs.join(run.thread_id, run.run_id))).toEqual(["human: 3", "ai: Re: 3"]);
  const kept = await client.runs.create(null, "chat", say("4", { onCompletion: "keep" }));
  await clock.advance(HOUR + 60_000);
  expect(await threads()).toEqual([kept.thread_id]);
});

test("a run that a shutdown cuts off is finished by the next server, before the one behind it", async () => {
  const { b4, client, model, clock, replica } = await queueApp();
  const slow = heldStep("Lost.");
  model.script(slow.step, echo, echo);
  for (const text of ["1", "2"])
    await client.runs.create("t", "chat", say(text, { ...ENQUEUE, ifNotExists: "create" }));
  await slow.began;
  await b4.close({ graceMs: 0 });

  const { client: next } = await replica();
  await clock.advance(60_000);
  expect(await transcript(next, "t")).toEqual(["human: 1", "ai: Re: 1", "human: 2", "ai: Re: 2"]);
  expect(await statuses(next, "t")).toEqual(["success", "success"]);
});

test("hanging up cancels a queued run only if the request said so", async () => {
  const { client } = await queueApp();
  const id = await newThread(client);
  for (const onDisconnect of ["continue", "cancel"]) {
    const hangUp = new AbortController();
    const options = { ...ENQUEUE, afterSeconds: 60, onDisconnect, signal: hangUp.signal };
    const waiting = client.runs.wait(id, "chat", say("Hi", options)).catch(() => {});
    await expect
      .poll(async () => (await statuses(client, id)).length)
      .toBe(onDisconnect === "cancel" ? 2 : 1);
    hangUp.abort();
    await waiting;
  }
  await expect.poll(() => statuses(client, id)).toEqual(["pending", "interrupted"]);
});

test("a run that is cancelled just as it starts stores nothing, and calls no model", async () => {
  const restoring = heldStep();
  const { client, model, clock } = await queueApp({
    ...SIGN_IN,
    restore: ({ id }) => restoring.step().then(() => ({ id })),
  });
  const { run_id } = await client.runs.create("t", "chat", say("Hi", { ifNotExists: "create" }));
  await restoring.began;
  await client.runs.cancel("t", run_id);
  restoring.finish();
  await clock.settle();
  expect([await statuses(client, "t"), await transcript(client, "t"), model.requests]).toEqual([
    ["interrupted"],
    [],
    [],
  ]);
});

test("deleting a thread takes its queued runs with it", async () => {
  const { client, model, clock } = await queueApp();
  const run = await client.runs.create("t", "chat", say("Hi", { afterSeconds: 60, ifNotExists: "create" }));
  await client.threads.delete("t");
  await client.threads.create({ threadId: "t" });
  await clock.advance(HOUR);
  expect(model.requests).toEqual([]);
  expect(await refusal(client.runs.get("t", run.run_id))).toMatchObject({ code: "run_not_found" });
});

describe("the app's rules", () => {
  const whoami = tool({
    description: "Who",
    run: (_, { principal, props }) => `${principal.id} ${principal.role} ${props.job}`,
  });
  const later = say("Who?", { afterSeconds: 60, context: { job: 7 }, ifNotExists: "create" });

  test("nobody else, and nobody of another tenant, can add, see or cancel a run", async () => {
    const { as } = await queueApp({ ...SIGN_IN, restore, tenantOf: ({ org }) => org });
    const { run_id } = await as("ann@a").runs.create("t", "chat", later);
    for (const { runs } of [as("bob@a"), as("ann@b")]) {
      const tries = [
        runs.create("t", "chat", say("Mine", { multitaskStrategy: "interrupt" })),
        runs.cancel("t", run_id),
        runs.get("t", run_id),
        runs.list("t"),
        runs.join("t", run_id),
        runs.joinStream("t", run_id).next(),
      ];
      expect((await Promise.all(tries.map(refusal))).map(({ status }) => status)).toEqual([
        403, 403, 404, 404, 404, 404,
      ]);
    }
    expect(await statuses(as("ann@a"), "t")).toEqual(["pending"]);
  });

  test("a run starts as the restored principal, and not at all if they are gone or may no longer run it", async () => {
    const roles = { ann: "clerk", bob: "clerk", cy: "clerk" };
    const { as, model, clock } = await queueApp({
      ...SIGN_IN,
      tools: { whoami },
      restore: ({ id }) => (roles[id] ? { id, role: roles[id] } : null),
      threadAccess: ({ principal }) => principal.role !== "banned",
    });
    for (const name of Object.keys(roles)) await as(name).runs.create(name, "chat", later);
    Object.assign(roles, { ann: "manager", bob: undefined, cy: "banned" });
    model.script({ calls: [{ name: "whoami" }] }, "Done.");
    await clock.advance(60_000);

    expect(await transcript(as("ann"), "ann")).toContain("tool: ann manager 7");
    expect(await statuses(as("ann"), "bob")).toEqual(["interrupted"]);
    expect(await as("ann").runs.list("cy")).toMatchObject([
      { status: "error", error: { error: "forbidden" } },
    ]);
  });

  test("without `restore`, a run starts from a request of its own principal, and from nobody else's", async () => {
    const { as, model, clock } = await queueApp({ ...SIGN_IN, tools: { whoami }, threadAccess: () => true });
    model.script(echo, { calls: [{ name: "whoami" }] }, "Done.");
    await as("ann").runs.create("t", "chat", say("Now", { ifNotExists: "create" }));
    const { run_id } = await as("ann").runs.create("t", "chat", { ...later, ...ENQUEUE });
    await clock.advance(HOUR);
    await as("bob").runs.list("t");
    await clock.settle();
    expect(await statuses(as("bob"), "t")).toEqual(["success", "pending"]);
    expect(lines(await as("ann").runs.join("t", run_id))).toContain("tool: ann undefined 7");
  });

  test("a run counts against its quota once, when it is accepted", async () => {
    const quotas = ({ principal }) => [{ key: principal.id, runs: 2, per: "month" }];
    const { client, model, clock } = await queueApp({ ...SIGN_IN, restore, quotas });
    model.script(echo, echo);
    for (const id of ["a", "b"]) await client.runs.create(id, "chat", later);
    expect(await refusal(client.runs.create("c", "chat", later))).toMatchObject({ code: "quota_exceeded" });
    await clock.advance(60_000);
    expect([await statuses(client, "a"), await statuses(client, "b")]).toEqual([["success"], ["success"]]);
    expect(await client.threads.search()).toHaveLength(2);
  });

  test("`onMessage` has its say once, before a queued message is stored", async () => {
    const onMessage = vi.fn(({ content }) => {
      if (content.includes("forbidden")) throw new RunRefused("Not here.");
      return { content: content.replace("4111-2222", "[card]") };
    });
    const dir = newFolder();
    const { client, model, clock } = await queueApp({
      hooks: { onMessage },
      storage: sqliteStorage({ dir }),
    });
    const id = await newThread(client);
    const card = { role: "user", id: "m", content: "Card 4111-2222" };
    model.script(echo, echo);
    expect(await refusal(client.runs.create(id, "chat", say("forbidden")))).toMatchObject({
      code: "refused",
    });
    const { run_id } = await client.runs.create(id, "chat", { input: { messages: [card] } });
    await client.runs.join(id, run_id);
    await client.runs.create(id, "chat", { input: { messages: [card, "Thanks"] } });
    await clock.settle();

    expect(await transcript(client, id)).toEqual([
      "human: Card [card]",
      "ai: Re: Card [card]",
      "human: Thanks",
      "ai: Re: Thanks",
    ]);
    expect(onMessage).toHaveBeenCalledTimes(3);
    const stored = readdirSync(dir).map((file) => readFileSync(join(dir, file), "latin1"));
    expect(stored.join("")).not.toMatch(/4111-2222|forbidden/);
  });

  test("erasing a principal cancels what they queued on another's thread", async () => {
    const { b4, as, model, clock } = await queueApp({ ...SIGN_IN, restore, threadAccess: () => true });
    const id = await newThread(as("ann"));
    await as("bob").runs.create(id, "chat", later);
    await b4.erase({ principalId: "bob" });
    await clock.advance(60_000);
    expect(await statuses(as("ann"), id)).toEqual(["interrupted"]);
    expect(model.requests).toEqual([]);
  });
});
