// The real run service in this process, on memory storage, with a scripted model and a fake clock.
import { ModelError } from "@b4run/models";
import { agent, memoryStorage, tool } from "@b4run/sdk";
import { openStorage } from "@b4run/sdk/storage";
import { expect, onTestFinished, vi } from "vitest";
import { reportThread } from "../src/public/thread-report.ts";
import { serveEmbedded } from "../src/setup/embedded.ts";

export const START = 1_000_000;
const LEASE_MS = 15_000;
export const TTL_MS = 600_000;
/** How long a request waits for a busy thread. */
const PATIENCE_MS = 2000;
/** Far more than any test needs. A turn that goes round in circles then fails instead of hanging. */
const MAX_STORAGE_CALLS = 200;

/** A reply with calls, each written as `"id:tool"` or `"id:tool:arguments"`. */
export const calls = (...written) => ({
  content: "",
  toolCalls: written.map((text) => {
    const [id, name, ...rest] = text.split(":");
    return { id, name, arguments: rest.join(":") || "{}" };
  }),
});

/** A model call that fails, after streaming `text`. */
export const fails =
  (kind, text = "") =>
  ({ onDelta }) => {
    onDelta({ type: "text", text });
    throw new ModelError(kind);
  };

export const serverTool = (run, rest = {}) => tool({ description: "A tool", run, ...rest });

/** A tool or a model call that goes on until the test ends it. `began` resolves to its last argument. */
export function slow() {
  const ended = Promise.withResolvers();
  const run = vi.fn(() => ended.promise);
  async function began() {
    await settle();
    expect(run).toHaveBeenCalledOnce();
    return run.mock.lastCall.at(-1);
  }
  return { run, began, end: ended.resolve };
}

/** Lets all that is not waiting for a timer or for the test come to rest. */
const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A message in one line, such as `"assistant: Hello"`, `"assistant: [a, b]"` or `"a: its result"`. */
export function lineOf({ role, content, toolCalls, toolCallId, isError, error }) {
  if (role === "tool") return `${toolCallId}${isError || error ? " failed" : ""}: ${content}`;
  return `${role}: ${toolCalls ? `[${toolCalls.map(({ id }) => id).join(", ")}]` : content}`;
}

/** `before` may throw, or wait, ahead of each method. */
export function intercept(store, before) {
  const wrap =
    (name) =>
    async (...args) => (await before(name, ...args), store[name](...args));
  return Object.fromEntries(Object.keys(store).map((name) => [name, wrap(name)]));
}

const OUTAGE_MS = 60_000;

/** Serves `/chat/[room]`, whose browser offers the tool `pick`. The rest of the options are the agent's. */
export async function startApp({
  tools = {},
  approve = [],
  agui = {},
  route,
  langChain,
  threadAccess,
  ...options
} = {}) {
  vi.useFakeTimers({
    now: START,
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date", "performance"],
  });
  onTestFinished(() => void vi.useRealTimers());
  let skewMs = 0;
  const now = performance.now.bind(performance);
  performance.now = () => now() + skewMs;

  const stores = await openStorage(memoryStorage());
  const script = [];
  const model = {
    async complete(request, chat) {
      app.requests.push(structuredClone(request));
      const next = script.shift() ?? fails("not_found");
      const given = typeof next === "function" ? await next(chat) : next;
      const { usage, finishReason, ...message } = typeof given === "string" ? { content: given } : given;
      return { message: { role: "assistant", ...message }, usage, finishReason };
    },
  };
  const log = (level) => (fields, message) => app.logs.push({ level, message, ...fields });
  let server;
  let runs = 0;

  async function boot(serverTools) {
    const process = { isAlive: true, calls: 0 };
    const reach = (group) =>
      intercept(stores[group], (name, ...args) => {
        if (!process.isAlive) throw new Error("The process is dead.");
        if (++process.calls > MAX_STORAGE_CALLS) throw new Error("The turn does not end.");
        return app.before[`${group}.${name}`]?.(...args);
      });
    const [leases, threads] = [reach("leases"), reach("threads")];
    const opened = {
      ...stores,
      calls: reach("calls"),
      ping: async () => app.before.ping?.(),
      leases: {
        ...leases,
        async acquire(...args) {
          const isTaken = await leases.acquire(...args);
          if (!isTaken) vi.advanceTimersByTime(PATIENCE_MS);
          return isTaken;
        },
      },
      threads: {
        ...threads,
        async commit(lease, transaction) {
          const outcome = await threads.commit(lease, transaction).catch((error) => {
            // The outage outlasts the retries. Only the clock that times them moves, so the lease holds.
            skewMs += OUTAGE_MS;
            throw error;
          });
          if (outcome === "committed") app.commits.push(structuredClone(transaction));
          return outcome;
        },
      },
    };
    const listed = approve.filter((name) => name in serverTools);
    const { service } = await serveEmbedded(
      {
        routes: {
          "/chat/[room]": route ?? {
            agent: agent({ model, tools: { approve: listed }, ...options }),
            tools: serverTools,
          },
        },
        storage: { kind: "storage", open: async () => opened },
        server: { agui: { clientTools: ["/chat/[room]"], ...agui } },
        threadAccess,
        logger: { info() {}, warn: log("warn"), error: log("error") },
      },
      async () => langChain(model),
    );
    return { process, service };
  }

  const app = {
    stores,
    requests: [],
    commits: [],
    logs: [],
    /** By a name such as `"threads.commit"`: what happens ahead of that call to storage. */
    before: {},
    get service() {
      return server.service;
    },
    modelWill: (...replies) => void script.push(...replies),
    /** The history of the model's latest call. */
    modelRead: () => app.requests.at(-1).messages.map(lineOf),

    /** Resolves once the request is accepted. */
    start: async (messages, { principal, ...rest } = {}) =>
      (await server.service.as(principal)).start({
        route: "/chat/red",
        threadId: "thread",
        runId: `run-${++runs}`,
        messages,
        tools: [{ name: "pick", description: "Picks one" }],
        resume: [],
        context: [],
        caller: "browser",
        isRejoinable: false,
        ...rest,
      }),
    run: async (messages, rest) => finish(await app.start(messages, rest)),

    /** The process dies, its lease lapses, and another starts on the same storage. */
    async crash(serverTools = tools) {
      server.process.isAlive = false;
      await settle();
      vi.clearAllTimers();
      vi.setSystemTime(Date.now() + LEASE_MS);
      app.before = {};
      server = await boot(serverTools);
    },

    view: async () => (await server.service.as(undefined)).getThread("thread"),
    transcript: async () => (await app.view()).messages.map(lineOf),
    report: async () => reportThread(stores, await stores.threads.getThread("thread")),
    record: (id) => (agui.clientToolStore ?? stores.calls).get("thread", id),
  };
  server = await boot(tools);
  return app;
}

/** Reads a run to its end. */
export async function finish(run) {
  const events = (await Array.fromAsync(run.events())).flat();
  const text = events.flatMap((it) => (it.type === "delta" && it.stream === "text" ? [it.text] : []));
  return { ...events.at(-1), events, text: text.join("") };
}

export const DONE = { kind: "done", interrupts: [], pendingCalls: [], waits: [], goesOn: false };
export const failed = (code) => ({ kind: "failed", code, message: expect.any(String) });

/** Resume entries that give each of a run's interrupts the same answer. */
export const decideAll = ({ ending }, payload) => ({
  resume: ending.interrupts.map(({ id }) => ({ interruptId: id, status: "resolved", payload })),
});
