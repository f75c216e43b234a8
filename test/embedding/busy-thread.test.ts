import { agent, createMemoryClientToolCallStore, memoryStorage, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { postgresStorage } from "@b4run/postgres-storage";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { scriptedModel } from "@b4run/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { newFolder } from "../storage/targets.ts";
import { clientTool, postTo, result, user } from "../support/agui.ts";
import { emptyDatabase } from "../support/postgres.ts";

const STORAGES = {
  memory: memoryStorage,
  SQLite: () => sqliteStorage({ dir: newFolder() }),
  Postgres: async () => postgresStorage({ url: await emptyDatabase() }),
};

/** Two replicas of an agent whose first step asks the browser and starts a slow server tool. */
async function twoReplicas(storage, { leaseMs = 1000, tools, clientToolStore } = {}) {
  const slowTool = Promise.withResolvers();
  const started = Promise.withResolvers();
  const model = scriptedModel({ calls: [{ id: "ask", name: "ask" }, { name: "slow" }] }, "Both are in.");
  const slow = tool({
    description: "Takes a while",
    async run(_input, context) {
      started.resolve();
      const state = await slowTool.promise;
      if (state) await context.setState(state);
      return "slow";
    },
  });

  async function replica() {
    const server = await createServer({
      routes: { "/chat": { agent: agent({ model, tools }), tools: { slow } } },
      server: { leaseMs, agui: { clientTools: ["/chat"], clientToolStore } },
      storage,
    });
    onTestFinished(() => server.close({ graceMs: 0 }));
    const send = (messages, rest) =>
      postTo(server, { threadId: "t", tools: [clientTool("ask")], messages: [messages].flat(), ...rest });
    return Object.assign(send, { server });
  }

  return {
    here: await replica(),
    there: await replica(),
    toolStarted: started.promise,
    finishTool: (state) => slowTool.resolve(state),
    readByModel: () =>
      model.requests
        .slice(1)
        .map(({ messages }) =>
          messages.slice(messages.findIndex((it) => it.toolCalls) + 1).map((it) => it.content),
        ),
  };
}

async function startSlowStep(storage, options) {
  const app = await twoReplicas(storage, options);
  const first = app.here(user("Hi"));
  await app.toolStarted;
  return { ...app, first };
}

async function untilAnswered({ server }) {
  await vi.waitUntil(
    async () => (await (await server.request("/threads/t")).text()).includes("blue"),
    10_000,
  );
}

describe.each(Object.entries(STORAGES))("while a server tool runs, on %s", (_name, newStorage) => {
  test.each(["here", "there"])(
    "its sibling's answer is taken %s, and the model goes on once both are in",
    async (where) => {
      // Another replica waits the lease out. A shorter one can lapse on a busy machine.
      const step = await startSlowStep(await newStorage(), { leaseMs: where === "here" ? 60_000 : 3000 });
      expect(await step[where](result("ask", "blue"))).toMatchObject({
        text: "",
        pending: [],
        code: undefined,
      });
      expect(step.readByModel()).toEqual([]);

      step.finishTool();
      expect(await step.first).toMatchObject({ text: "Both are in.", pending: [] });
      await step[where](result("ask", "red"));
      expect(step.readByModel()).toEqual([["blue", "slow"]]);
    },
  );
});

test("a request that brings more than answers is refused whole, and of two answers the first counts", async () => {
  const { here, first, finishTool, readByModel } = await startSlowStep(memoryStorage());
  const replies = await Promise.all([
    here([result("ask", "refused"), user("And this")]),
    here(result("other", "stray")),
    here(result("ask", "blue")),
    here(result("ask", "red")),
  ]);
  const codes = replies.map(({ code }) => code);
  expect(codes.slice(0, 2)).toEqual(["run_in_flight", "run_in_flight"]);
  expect(codes.slice(2).toSorted((a, b) => a.localeCompare(b))).toEqual(["run_in_flight", undefined]);

  finishTool();
  await first;
  expect(readByModel()).toEqual([[codes[2] ? "red" : "blue", "slow"]]);
});

/** Resolves once a request that was sent before it has outwaited the two seconds that others get. */
const outwait = (send) => send(result("other", "stray")).then(() => send(result("other", "stray")));

test("an answer that needs the lease waits for the tool, whose change to the state stays too", async () => {
  const own = await startSlowStep(memoryStorage(), { clientToolStore: createMemoryClientToolCallStore() });
  const step = await startSlowStep(memoryStorage());
  const answers = [own.here(result("ask", "blue")), step.here(result("ask", "blue"), { state: { page: 1 } })];
  await outwait(step.here);
  own.finishTool();
  step.finishTool({ tool: 2 });

  expect(await Promise.all(answers)).toMatchObject([{ text: "Both are in." }, { text: "Both are in." }]);
  expect([...own.readByModel(), ...step.readByModel()]).toEqual([
    ["blue", "slow"],
    ["blue", "slow"],
  ]);
  expect(await (await step.here.server.request("/threads/t")).json()).toMatchObject({
    values: { page: 1, tool: 2 },
  });
});

test("an answer that is sent again is acknowledged again", async () => {
  const { here, first, finishTool, readByModel } = await startSlowStep(memoryStorage());
  const answer = result("ask", "blue");
  await here(answer);
  expect(await here(answer)).toMatchObject({ pending: [], code: undefined });

  finishTool();
  await first;
  expect(readByModel()).toEqual([["blue", "slow"]]);
});

test("a message that came with an approval outlasts a sibling's answer", async () => {
  const app = await twoReplicas(memoryStorage(), { tools: { approve: ["slow"] } });
  const [{ id: interruptId }] = (await app.here(user("Hi"))).last.outcome.interrupts;
  const resume = [{ interruptId, status: "resolved", payload: { approved: true } }];
  const approving = app.here(user("And this"), { resume });
  await app.toolStarted;
  const answering = app.here(result("ask", "blue"));
  await outwait(app.here);

  app.finishTool();
  expect(await answering).toMatchObject({ text: "", code: undefined });
  expect(await approving).toMatchObject({ text: "Both are in.", code: undefined });
  expect(app.readByModel()[0].at(-1)).toBe("And this");
});

describe("an answer that waits for another replica's lease", () => {
  test("does not undo a cancel", async () => {
    const { here, there, first, readByModel } = await startSlowStep(memoryStorage(), { leaseMs: 60_000 });
    const answering = there(result("ask", "blue"));
    await untilAnswered(here);
    await here.server.request("/threads/t/cancel", { method: "POST" });
    await first;
    expect(await answering).toMatchObject({ text: "", code: undefined });
    expect(readByModel()).toEqual([]);
  });

  test("does not hold up a shutdown", async () => {
    const { here, there, first, finishTool } = await startSlowStep(memoryStorage(), { leaseMs: 600_000 });
    const answering = there(result("ask", "blue"));
    await untilAnswered(here);
    // The replicas share one storage, which closing leaves usable.
    await there.server.close({ graceMs: 0 });
    expect(await answering).toMatchObject({ code: undefined });
    finishTool();
    expect(await first).toMatchObject({ text: "Both are in." });
  });
});
