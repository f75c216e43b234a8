import { once } from "node:events";
import { agent, memoryStorage, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel, TestClient, testClock } from "@b4run/testing";
import { onTestFinished, vi } from "vitest";

export const ADA = { id: "ada", org: "acme", via: "request" };
export const MO = { id: "mo", org: "acme", via: "request" };

/** Tells a restored principal from one that signed in. */
export const restore = ({ id }) => ({ id, org: "acme", via: "restore" });
export const SIGN_IN = { authenticate: () => null, tenantOf: ({ org }) => org };

/** A step of the model that never ends. */
export const hang = () => new Promise(() => {});
export const untilAborted = (signal) => once(signal, "abort").then(() => signal.throwIfAborted());
export const calls = (...names) => ({ calls: names.map((name) => ({ name })) });

/** One database and one model, for any number of servers in this process. */
export class World {
  readonly model = scriptedModel();
  readonly clock;
  /** What `whoami` saw of each run that called it. */
  readonly seen = [];
  readonly tokens = [];
  readonly logs = [];
  readonly #options;

  constructor({ storage = memoryStorage(), ...options } = {}) {
    this.clock = testClock(storage);
    this.#options = options;
  }

  async serve({ tools, server, agent: settings, route = "/chat", ...options } = {}) {
    const note = ({ principal, tenantId, props, runId }) =>
      void this.seen.push({ principal, tenantId, props, runId });
    const durable = (wait) =>
      tool({
        description: "Waits",
        durable: true,
        async run(_input, context) {
          await wait(context);
          note(context);
          return "Waited";
        },
      });
    const allTools = {
      whoami: tool({ description: "Notes the run", run: (_input, context) => note(context) ?? "Noted" }),
      refund: tool({
        description: "Needs an approval",
        approval: {},
        run: (_input, context) => note(context) ?? "Paid",
      }),
      nap: durable(({ sleep }) => sleep("nap", 60_000)),
      bank: durable(({ waitFor }) => waitFor("bank", { start: ({ token }) => void this.tokens.push(token) })),
      ...tools,
    };
    const log = (fields, message) => this.logs.push({ ...fields, message });
    const plug = new Plug(this.clock.storage);
    const b4 = await createServer({
      routes: { [route]: { agent: agent({ model: this.model, ...settings }), tools: allTools } },
      storage: plug.storage,
      logger: { info() {}, warn: log, error: log },
      ...this.#options,
      ...options,
      server: { agui: { clientTools: [route], onDisconnect: "continue" }, ...server },
    });
    onTestFinished(() => b4.close({ graceMs: 0 }));
    return Object.assign(b4, {
      client: (given = {}) => new TestClient(b4, { threadId: "t", ...given }),
      /** What is stored of the work that thread "t" has coming. */
      work: () => plug.stores.wakeUps.list("t"),
      /** The server can write nothing more, and then so long passes that all which it held has lapsed. */
      async crash({ lapses = true } = {}) {
        plug.isPulled = true;
        void b4.close({ graceMs: 0 });
        if (lapses) await plug.lapse();
        return () => plug.lapse();
      },
    });
  }

  untilModelCalls(count) {
    return vi.waitUntil(() => this.model.requests.length >= count, { timeout: 20_000, interval: 5 });
  }

  /** Starts a turn whose response nobody waits for, and resolves once the model has been called. */
  async begin(client) {
    const before = this.model.requests.length;
    client.say("Hi").catch(() => {});
    await this.untilModelCalls(before + 1);
  }
}

export async function repliesIn(client) {
  const { values } = await client.request("GET", "/threads/t");
  return values.messages
    .filter(({ type, content }) => type === "ai" && content)
    .map(({ content }) => content);
}

/** The stores, or a member of them, with every method rejecting for as long as `isFailing`. */
export function failingWhile(isFailing, message, member) {
  if (typeof member === "function")
    return (...args) => (isFailing() ? Promise.reject(new Error(message)) : member(...args));
  return Object.fromEntries(
    Object.entries(member).map(([name, it]) => [name, failingWhile(isFailing, message, it)]),
  );
}

/** A server's way to its storage. */
class Plug {
  isPulled = false;
  stores;
  readonly storage;

  constructor(storage) {
    this.storage = {
      kind: "storage",
      open: async (options) => {
        this.stores = await storage.open(options);
        return {
          ...failingWhile(() => this.isPulled, "The process is dead", this.stores),
          close: async () => {},
        };
      },
    };
    onTestFinished(() => this.stores?.close());
  }

  async lapse() {
    const { leases, wakeUps } = this.stores;
    const lease = await leases.find("t");
    if (lease) await leases.release(lease);
    for (const wakeUp of await wakeUps.list("t"))
      if (wakeUp.attempts > 0) await wakeUps.postpone(wakeUp, { dueAt: Date.now() });
  }
}
