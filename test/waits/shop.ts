// A shop's server in this process. Its model calls `refund` when told to, and otherwise says what it last read.
import { agent, memoryStorage, tool } from "@b4run/sdk";
import { openStorage } from "@b4run/sdk/storage";
import { createServer } from "@b4run/server";
import { TestClient, testClock } from "@b4run/testing";
import { onTestFinished } from "vitest";

export const HOUR = 3_600_000;

export const durable = (run, rest = {}) => tool({ description: "Refunds", durable: true, run, ...rest });

/** Work that never ends, so that a crash can cut it off. */
export function hanging() {
  const { promise: began, resolve } = Promise.withResolvers();
  return { began, work: () => (resolve(), new Promise(() => {})) };
}

/** A `start` for `waitFor`, which keeps the tokens that it is given. */
export function bank() {
  const tokens = [];
  return { tokens, start: ({ token }) => void tokens.push(token) };
}

export async function openShop(refund, { storage = memoryStorage(), server = {}, ...config } = {}) {
  const clock = testClock(storage);
  const requests = [];
  const logs = [];
  const model = {
    async complete({ messages }) {
      requests.push(structuredClone(messages));
      const { role, content } = messages.at(-1);
      const toolCalls = [{ id: `call_${requests.length}`, name: "refund", arguments: "{}" }];
      const isOrder = role === "user" && content === "Refund it";
      const text = role === "user" && content.startsWith("[") ? "There is news." : `Read: ${content}`;
      return {
        message: { role: "assistant", ...(isOrder ? { content: "", toolCalls } : { content: text }) },
      };
    },
  };
  const log = (fields, message) => logs.push(`${message} ${fields.err?.message ?? ""}`);

  async function boot(given) {
    const life = { isOver: false };
    const open = async (options) => (life.stores = mortal(await openStorage(clock.storage, options), life));
    const app = await createServer({
      routes: { "/chat": { agent: agent({ model }), tools: { refund: given } } },
      storage: { kind: "storage", open },
      server: { ...server, agui: { clientTools: ["/chat"], ...server.agui } },
      logger: { info() {}, warn: log, error: log },
      ...config,
    });
    onTestFinished(() => (life.isOver ? undefined : app.close()));
    return { app, life };
  }

  let current = await boot(refund);
  const fetch = (request) => current.app.fetch(request);
  return {
    clock,
    requests,
    logs,
    fetch,
    /** All that the model read in its latest call, as one text. */
    modelRead: () => JSON.stringify(requests.at(-1)),
    client: (options) => new TestClient(fetch, options),

    /** Answers a wait as its webhook does, and lets the turn go on. */
    async answer(token, body) {
      const init = {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      };
      const { status } = await fetch(new Request(`http://localhost/waits/${token}`, init));
      await clock.settle();
      return status;
    },

    async deploy(next = refund) {
      await current.app.close({ graceMs: 0 });
      current.life.isOver = true;
      current = await boot(next);
    },

    /** The process dies, the thread's lease lapses, and another process starts. */
    async crash(threadId, next = refund) {
      const { life } = current;
      const { leases } = life.stores;
      const releasing = leases.release(await leases.find(threadId));
      life.isOver = true;
      await releasing;
      current = await boot(next);
    },
  };
}

/** Stores that a dead process cannot reach. Nor does the clock wait for it. */
function mortal(stores, life) {
  const guard =
    (method) =>
    (...args) =>
      life.isOver ? new Promise(() => {}) : method(...args);
  const guarded = (store) => Object.fromEntries(Object.entries(store).map(([name, it]) => [name, guard(it)]));
  const watch = (runDue) => stores.wakeUps.watch(async () => (life.isOver ? undefined : runDue()));
  const { leases, threads, calls, wakeUps } = stores;
  return {
    ...stores,
    leases: guarded(leases),
    threads: guarded(threads),
    calls: guarded(calls),
    wakeUps: { ...guarded(wakeUps), watch },
  };
}

/** The text of each message that a freshly loaded page shows. */
export async function shown(client) {
  await client.load();
  return client.messages.flatMap(({ content }) => (typeof content === "string" && content ? [content] : []));
}
