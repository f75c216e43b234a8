import { agent, memoryStorage, tool } from "@b4run/sdk";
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
async function twoReplicas(storage, { leaseMs = 1000, tools } = {}) {
  const slowTool = Promise.withResolvers();
  const started = Promise.withResolvers();
  const model = scriptedModel({ calls: [{ id: "ask", name: "ask" }, { name: "slow" }] }, "Both are in.");
  const slow = tool({ description: "Takes a while", run: () => (started.resolve(), slowTool.promise) });

  async function replica() {
    const server = await createServer({
      routes: { "/chat": { agent: agent({ model, tools }), tools: { slow } } },
      server: { leaseMs, agui: { clientTools: ["/chat"] } },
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
    finishTool: () => slowTool.resolve("slow"),
    readByModel: () =>
      model.requests.slice(1).map(({ messages }) => messages.slice(2).map((it) => it.content)),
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
      const step = await startSlowStep(await newStorage());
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
    here(result("ask", "refused"), { state: { colour: "new" } }),
    here(result("other", "stray")),
    here(result("ask", "blue")),
    here(result("ask", "red")),
  ]);
  const codes = replies.map(({ code }) => code);
  expect(codes.slice(0, 3)).toEqual(["run_in_flight", "run_in_flight", "run_in_flight"]);
  expect(codes.slice(3).toSorted((a, b) => a.localeCompare(b))).toEqual(["run_in_flight", undefined]);

  finishTool();
  await first;
  expect(readByModel()).toEqual([[codes[3] ? "red" : "blue", "slow"]]);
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
  expect(await app.here(result("ask", "blue"))).toMatchObject({ code: "run_in_flight" });

  app.finishTool();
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
