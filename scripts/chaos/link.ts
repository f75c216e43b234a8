import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { EventType, type RunFinishedOutcome } from "@ag-ui/core";
import type { Stored } from "./memory.ts";
import type { Random } from "./random.ts";
import type { Replica } from "./replica.ts";
import {
  type Attempt,
  attempt,
  type Failed,
  type Listener,
  readJson,
  readRun,
  type Reply,
} from "./request.ts";

/** What the users of one run share. */
export interface World {
  replicas: readonly Replica[];
  /** A thread is stuck once a request and its retries, or a wait for a reply, have taken this long. */
  stuckAfterMs: number;
  /** Client calls whose answer was acknowledged. */
  roundTrips: number;
  /** How often each kind of failure was met. */
  failures: Record<string, number>;
}

/** One principal's way to the servers. Each request goes to any of them. A user's thread has their name. */
export class Link {
  readonly #world: World;
  readonly #name: string;
  readonly #luck: Random;

  constructor(world: World, name: string, luck: Random) {
    this.#world = world;
    this.#name = name;
    this.#luck = luck;
  }

  /** One AG-UI run on the user's thread. */
  run(path: string, input: object, listener: Listener, followsWaits = false): Promise<Attempt> {
    const body = { threadId: this.#name, runId: crypto.randomUUID(), ...input };
    const headers = { "x-user": this.#name, ...(!followsWaits && { prefer: "respond-async" }) };
    return this.#count(attempt(this.#pick(), { path, body, headers }, (it) => readRun(it, listener)));
  }

  /** A POST, or a GET if there is no body. A refusal with a status in `expected` is a reply like any other. */
  call(path: string, body?: unknown, expected: readonly number[] = []): Promise<Reply | Failed> {
    const request = { path, body, headers: { "x-user": this.#name } };
    return this.#count(attempt(this.#pick(), request, (it) => readJson(it, expected)));
  }

  /** The same, until it gets a reply. */
  async insist(path: string, body?: unknown, expected?: readonly number[]): Promise<Reply> {
    const deadline = Date.now() + this.#world.stuckAfterMs;
    for (;;) {
      const reply = await this.call(path, body, expected);
      if ("status" in reply) return reply;
      if (Date.now() > deadline) throw this.stuck(reply.failure);
      await this.pause();
    }
  }

  /** Sends a run again until it finishes. */
  async persist(
    send: () => Promise<Attempt>,
    movesOn: (failure: string) => boolean = () => false,
  ): Promise<RunFinishedOutcome | undefined> {
    const tooLate = AbortSignal.timeout(this.#world.stuckAfterMs);
    const silence = once(tooLate, "abort").then((): Attempt => ({ failure: "a response that does not end" }));
    for (;;) {
      const { outcome, failure = "cancelled" } = await Promise.race([send(), silence]);
      if (outcome && outcome.type !== "cancelled") return outcome;
      if (!tooLate.aborted && movesOn(failure)) return undefined;
      await this.pause();
      if (tooLate.aborted) throw this.stuck(failure);
    }
  }

  /** Only reads, so it is no help to a turn. */
  async reload(route: string): Promise<Stored> {
    const stored: Stored = { messages: [] };
    const onEvent: Listener["onEvent"] = (event) => {
      if (event.type === EventType.MESSAGES_SNAPSHOT) stored.messages = event.messages;
      if (event.type === EventType.STATE_SNAPSHOT) stored.state = event.snapshot;
    };
    const path = `/copilotkit/agent/${route}/connect`;
    stored.outcome = await this.persist(() => this.run(path, { messages: [] }, { onEvent }));
    return stored;
  }

  pause(): Promise<void> {
    return sleep(50 + this.#luck.below(200));
  }

  stuck(cause: string): Error {
    return new Error(`The thread ${this.#name} is stuck: ${cause}`);
  }

  #pick(): Replica {
    return this.#luck.pick(this.#world.replicas.filter(({ url }) => url));
  }

  async #count<Result extends object>(sent: Promise<Result>): Promise<Result> {
    const result = await sent;
    const { failures } = this.#world;
    if ("failure" in result && typeof result.failure === "string")
      failures[result.failure] = (failures[result.failure] ?? 0) + 1;
    return result;
  }
}
