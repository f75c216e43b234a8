import { agent, memoryStorage, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { postgresStorage } from "@b4run/postgres-storage";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { scriptedModel } from "@b4run/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { newFolder } from "../storage/targets.ts";
import { clientTool, parseSse, result, summarise, user } from "../support/agui.ts";
import { emptyDatabase, postgres } from "../support/postgres.ts";

const STORAGES = {
  memory: memoryStorage,
  SQLite: () => sqliteStorage({ dir: newFolder() }),
  ...(postgres && { Postgres: async () => postgresStorage({ url: await emptyDatabase() }) }),
};

/** A step that asks the browser and starts a slow server tool, on the first of two replicas. */
async function startSlowStep(storage) {
  const slowTool = Promise.withResolvers();
  const started = Promise.withResolvers();
  const model = scriptedModel({ calls: [{ id: "ask", name: "ask" }, { name: "slow" }] }, "Both are in.");
  const slow = tool({ description: "Takes a while", run: () => (started.resolve(), slowTool.promise) });

  async function replica() {
    const server = await createServer({
      routes: { "/chat": { agent: agent({ model }), tools: { slow } } },
      server: { leaseMs: 1000, agui: { clientTools: ["/chat"] } },
      storage,
    });
    onTestFinished(() => server.close({ graceMs: 0 }));
    return async (...messages) => {
      const response = await server.request("/agui/chat", {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({
          threadId: "t",
          runId: crypto.randomUUID(),
          tools: [clientTool("ask")],
          messages,
        }),
      });
      return response.ok ? summarise(parseSse(await response.text())) : (await response.json()).error;
    };
  }

  const [here, there] = [await replica(), await replica()];
  const first = here(user("Hi"));
  await started.promise;
  const readByModel = () =>
    model.requests.slice(1).map(({ messages }) => messages.slice(2).map((it) => it.content));
  return { here, there, first, finishTool: () => slowTool.resolve("slow"), readByModel };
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
    here(result("ask", "refused"), user("And this")),
    here(result("other", "stray")),
    here(result("ask", "blue")),
    here(result("ask", "red")),
  ]);
  const codes = replies.map(({ code }) => code);
  expect(codes.slice(0, 2)).toEqual(["run_in_flight", "run_in_flight"]);
  expect(codes.slice(2).toSorted()).toEqual(["run_in_flight", undefined]);

  finishTool();
  await first;
  expect(readByModel()).toEqual([[codes[2] ? "red" : "blue", "slow"]]);
});
