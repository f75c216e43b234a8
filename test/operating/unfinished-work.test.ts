// Erasing and exporting a principal whose work is under way.
import { postgresStorage } from "@b4run/postgres-storage";
import { createMemoryClientToolCallStore, memoryStorage, tool } from "@b4run/sdk";
import { expect, test } from "vitest";
import { user } from "../support/agui.ts";
import { emptyDatabase } from "../support/postgres.ts";
import { heldStep, startApp } from "./support.ts";

const say = (text, rest = {}) => ({ messages: [user(text)], ...rest });

/** Storage whose server never hears of a cancellation, as a stalled replica does not. */
const deaf = (storage) => ({
  kind: "storage",
  async open(options) {
    const stores = await storage.open(options);
    return { ...stores, leases: { ...stores.leases, listCancelRequests: async () => [] } };
  },
});

test.each([
  ["memory", () => memoryStorage()],
  ["Postgres", async () => postgresStorage({ url: await emptyDatabase() })],
  ["an app's own call store", () => memoryStorage(), createMemoryClientToolCallStore()],
])("a stalled run's tool answers no call of the next thread with its id, on %s", async (_, open, store) => {
  const steps = { ann: heldStep("Ann's orders"), bob: heldStep("Bob's orders") };
  const orders = tool({ description: "Orders", run: (_input, { principal }) => steps[principal.id].step() });
  const { b4, ann, bob, model } = await startApp({
    storage: deaf(await open()),
    server: { agui: { clientToolStore: store } },
    tools: { orders },
  });
  const call = { calls: [{ id: "call_1", name: "orders" }] };
  model.script(call, call, "Done.");
  const anns = ann(say("Hi", { threadId: "t" }));
  await steps.ann.began;
  await b4.erase({ principalId: "ann" });
  const bobs = bob(say("Hi", { threadId: "t" }));
  await steps.bob.began;

  steps.ann.finish();
  await anns;
  expect(JSON.stringify(await b4.export({ principalId: "bob" }))).not.toContain("Ann's orders");
  steps.bob.finish();
  await bobs;
  expect(await bob.texts("t")).toContain("Bob's orders");
});

test("an export has what is kept of their requests for work to come, and nothing of the app's or of others'", async () => {
  const nap = tool({ description: "Naps", durable: true, run: (_, { sleep }) => sleep("nap", 3_600_000) });
  const server = { followWaitsMs: 0 };
  const { b4, ann, bob, model } = await startApp({ tools: { nap }, server, threadAccess: () => true });
  model.script(...Array.from({ length: 3 }, () => ({ calls: [{ name: "nap" }] })));
  const context = [{ description: "Page", value: "Orders" }];
  await ann(say("Hi", { context, forwardedProps: { city: "Oslo" } }));
  await bob(say("Hi", { threadId: "ann", forwardedProps: { city: "Rome" } }));
  await b4.run("/chat", { input: "Hi", threadId: "ann", principal: { id: "ann" }, props: { key: "k" } });
  await b4.request("/threads/ann/runs", {
    method: "POST",
    headers: { "x-user": "ann", "content-type": "application/json" },
    body: JSON.stringify({
      assistant_id: "/chat",
      input: { messages: [user("Later")] },
      after_seconds: 3600,
    }),
  });

  const [{ requests }] = (await b4.export({ principalId: "ann" })).threads;
  expect(requests.map((it) => [it.context, it.props, it.messages.map(({ content }) => content)])).toEqual(
    expect.arrayContaining([
      [context, { city: "Oslo" }, []],
      [[], undefined, []],
      [[], expect.toBeOneOf([undefined, {}]), ["Later"]],
    ]),
  );
  expect(requests).toHaveLength(3);
});
