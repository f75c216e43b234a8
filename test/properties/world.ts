import { B4Error } from "@b4run/core/service";
import { serveEmbedded } from "@b4run/core/setup";
import { agent, createMemoryClientToolCallStore, memoryStorage, tool } from "@b4run/sdk";
import { expect, vi } from "vitest";
import { toAgui } from "../../packages/server/src/agui/events.ts";
import { summarise } from "../support/agui.ts";

const TTL_MS = 600_000;
const LEASE_MS = 15_000;
const WRITES = new Set(["issue", "answer", "voidOutstanding", "settle", "commit", "release"]);
const CALLS = {
  client: { name: "client_ask", arguments: '{"n":1}' },
  invalid: { name: "client_ask", arguments: '{"n":"one"}' },
  malformed: { name: "client_ask", arguments: '{"n":' },
  unknown: { name: "nothing", arguments: "{}" },
  server: { name: "work", arguments: "{}" },
  guarded: { name: "refund", arguments: "{}" },
  throwing: { name: "explode", arguments: "{}" },
};
export const CALL_KINDS = Object.keys(CALLS);
const SECRET = "only-the-model-reads-this";

const realNow = performance.now.bind(performance);
let skewMs = 0;

/** The real run service on one thread, with a model, a clock and a storage that a test controls. */
export class World {
  /** What the model does next. With nothing left, it replies. */
  script = [];
  /** Every history that the model was sent. */
  readonly histories = [];
  /** The content of each client result that won its record. */
  readonly accepted: string[] = [];
  /** The call id of each execution of a server tool. */
  readonly executions: string[] = [];
  /** Those of them that needed an approval. */
  readonly guardedExecutions: string[] = [];
  /** How many results had been accepted at each fork, which may leave them behind. */
  readonly forks: number[] = [];
  #writesLeft = Infinity;
  #stores;
  #service;
  #connection: AbortController;
  readonly #ownCallStore;

  constructor(
    readonly lateResults: "drop" | "carry",
    hasOwnCallStore: boolean,
  ) {
    this.#ownCallStore = hasOwnCallStore ? createMemoryClientToolCallStore() : undefined;
  }

  async restart() {
    this.#stores ??= await memoryStorage().open();
    if (this.#writesLeft < 0) vi.setSystemTime(Date.now() + LEASE_MS);
    await this.#service?.closeStorage();
    // A dead process retries nothing, so for it each moment outlasts a lease.
    performance.now = () => realNow() + (this.#writesLeft < 0 ? (skewMs += LEASE_MS) : skewMs);
    this.#writesLeft = Infinity;

    const model = { complete: (request, options) => this.#complete(request, options) };
    const serverTool = (run) =>
      tool({
        description: "A tool",
        clientOutput: () => "filtered",
        run: (_input, { toolCallId }) => {
          this.executions.push(toolCallId);
          return run(toolCallId);
        },
      });
    const tools = {
      work: serverTool(() => SECRET),
      refund: serverTool((id) => this.guardedExecutions.push(id)),
      explode: serverTool(() => Promise.reject(new Error(SECRET))),
    };
    const { threads, leases, calls } = this.#stores;
    const stores = { threads: this.#fused(threads), leases: this.#fused(leases), calls: this.#fused(calls) };
    const clientToolStore = this.#ownCallStore && this.#fused(this.#ownCallStore);
    const { service } = await serveEmbedded({
      routes: {
        "/chat": { agent: agent({ model, maxIterations: 3, tools: { approve: ["refund"] } }), tools },
      },
      server: { agui: { clientTools: ["/chat"], lateResults: this.lateResults, clientToolStore } },
      storage: { open: async () => ({ ...this.#stores, ...stores }) },
      logger: { info() {}, warn() {}, error() {} },
    });
    this.#service = service;
  }

  passTtl() {
    vi.setSystemTime(Date.now() + TTL_MS);
  }

  async pendingApprovals() {
    const exists = await this.#stores.threads.getThread("t");
    const thread = exists && (await (await this.#service.as(undefined)).getThread("t"));
    return thread?.interrupts ?? [];
  }

  /** All that a refusal must leave alone. It may still tidy up records after a crash. */
  async #stored() {
    const results = (await (this.#ownCallStore ?? this.#stores.calls).listForThread("t")).map(
      ({ result }) => result,
    );
    return JSON.stringify([await this.#stores.threads.read("t"), results]);
  }

  /** With `crashAfter`, the server dies after that many writes and the client hears nothing. */
  async send(request, crashAfter = Infinity) {
    const before = await this.#stored();
    this.#writesLeft = crashAfter;
    const tools = [{ name: "ask", parameters: { type: "object", properties: { n: { type: "number" } } } }];
    const events = [];
    this.#connection = new AbortController();
    try {
      const run = await (
        await this.#service.as(undefined)
      ).start({
        context: [],
        caller: "browser",
        hangUp: this.#connection.signal,
        route: "/chat",
        threadId: "t",
        tools,
        ...request,
      });
      for await (const batch of run.events()) events.push(...batch);
    } catch (error) {
      if (this.#writesLeft >= 0) {
        if (!(error instanceof B4Error)) throw error;
        expect(await this.#stored()).toBe(before);
        return { refusal: error.code };
      }
    }
    expect(JSON.stringify(events)).not.toContain(SECRET);
    if (this.#writesLeft >= 0)
      return summarise(events.flatMap((event) => toAgui(event, { threadId: "t", runId: request.runId })));
    await this.restart();
    return undefined;
  }

  #fused(store) {
    const guarded = Object.entries(store).map(([name, method]) => [
      name,
      async (...args) => {
        if (WRITES.has(name)) this.#writesLeft -= 1;
        if (this.#writesLeft < 0) throw new Error("The process is dead");
        const outcome = await method(...args);
        const { records = [], entry } = outcome === "committed" ? args[1] : {};
        const answers = records.filter(({ was }) => was === "outstanding").map(({ record }) => record.result);
        for (const answer of outcome === "answered" ? [args[2]] : answers)
          if (answer?.content.startsWith("<answer")) this.accepted.push(answer.content);
        if (entry && "keep" in JSON.parse(entry.body)) this.forks.push(this.accepted.length);
        return outcome;
      },
    ]);
    return Object.fromEntries(guarded);
  }

  async #complete({ messages }, { signal, onDelta }) {
    this.histories.push(messages);
    await new Promise((resolve) => setImmediate(resolve));
    const next = this.script.shift() ?? { does: "reply" };

    if (next.does === "call") {
      const toolCalls = next.calls.map(({ kind, id }) => ({ id, ...CALLS[kind] }));
      if (next.thenCancel) this.#connection.abort();
      return { message: { role: "assistant", content: "", toolCalls } };
    }
    if (next.does !== "fail") onDelta({ type: "text", text: "Re" });
    if (next.does === "reply") return { message: { role: "assistant", content: "Reply" } };
    if (next.does === "cancel") this.#connection.abort();
    throw signal.reason ?? Object.assign(new Error("The provider failed"), { status: 401 });
  }
}
