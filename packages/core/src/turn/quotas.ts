import type { Config, Quota } from "@b4run/sdk";
import {
  type Allowance,
  type Counter,
  keyOfCounter,
  type QuotaStore,
  type ThreadInfo,
  tokenCountsOf,
  windowOf,
} from "@b4run/sdk/storage";
import { z } from "zod";
import { callApp } from "../app-code.ts";
import { B4Error, fromStorage } from "../errors.ts";
import type { Ledger } from "./ledger.ts";
import { contextOf } from "./run-context.ts";
import type { Turn } from "./turn.ts";

const MAX_QUOTAS = 32;
const MAX_KEY_LENGTH = 1024;

const amount = z.union([z.int().nonnegative(), z.literal(Infinity)], "expected a whole number, 0 or more");

const quotasSchema = z
  .array(
    z
      .strictObject({
        key: z.string().min(1).max(MAX_KEY_LENGTH),
        runs: amount.optional(),
        tokens: amount.optional(),
        per: z.enum(["minute", "hour", "day", "month"]),
      })
      .refine(({ runs, tokens }) => (runs ?? tokens) !== undefined, "expected `runs`, `tokens` or both"),
  )
  .max(MAX_QUOTAS);

export class QuotaExceeded extends B4Error {
  /** For the log. A client is not told, since a key is the app's own business. */
  readonly quota: Pick<Allowance, "key" | "unit" | "limit">;

  constructor({ key, unit, limit, endsAt }: Allowance) {
    super("quota_exceeded", { retryAfterMs: Math.max(endsAt - Date.now(), 1) });
    this.quota = { key, unit, limit };
  }
}

/** A turn, or as much of one as there is when its run is queued. */
interface Counted extends Pick<Turn, "run" | "signal" | "limits"> {
  held: { info: ThreadInfo | undefined; thread: { state: unknown }; ledger: Pick<Ledger, "uncommitted"> };
}

/** The limits that one run counts against. The app is asked for them once, when they are first needed. */
export class Quotas {
  readonly #define: NonNullable<Config["quotas"]>;
  readonly #store: QuotaStore;
  readonly #turn: Counted;
  #asking: Promise<readonly Quota[]> | undefined;
  #quotas: readonly Quota[] = [];

  constructor(define: NonNullable<Config["quotas"]>, store: QuotaStore, turn: Counted) {
    this.#define = define;
    this.#store = store;
    this.#turn = turn;
  }

  /** Counts a new turn, or rejects and counts nothing. A cancel does not cut it short: the message is still stored. */
  async admitTurn(): Promise<void> {
    await this.#ask();
    const runs = this.#allowances("runs");
    // A paused thread's messages are for a person, and cost no tokens.
    const tokens = this.#turn.held.info?.isPaused ? [] : this.#allowances("tokens");
    // The runs are read too, so that the time to retry is right if both are used up.
    if (tokens.length > 0) await this.#check([...tokens, ...runs]);
    if (runs.length > 0) refuseAny(await fromStorage(this.#store.take(runs)));
  }

  /** Comes before each model call. */
  async checkTokens(): Promise<void> {
    await this.#ask(this.#turn.signal);
    const tokens = this.#allowances("tokens");
    if (tokens.length > 0) await this.#check(tokens);
  }

  /** Those that the tokens of a call add to. */
  tokenCounters(at: number): Counter[] {
    return this.#allowances("tokens", at);
  }

  async #ask(signal?: AbortSignal): Promise<void> {
    const call = { name: "The function quotas", returns: quotasSchema, limitMs: this.#turn.limits.hookMs };
    this.#quotas = await (this.#asking ??= callApp({ ...call, signal }, () =>
      this.#define(contextOf(this.#turn)),
    ));
  }

  async #check(allowances: readonly Allowance[]): Promise<void> {
    const stored = await fromStorage(this.#store.read(allowances));
    // A fallback, or a graph's node, calls a model again before the step commits.
    const own = tokenCountsOf(this.#turn.held.ledger.uncommitted);
    const used = (it: Allowance, index: number): number =>
      (stored[index] ?? 0) + (own.get(keyOfCounter(it))?.count ?? 0);
    refuseAny(allowances.filter((it, index) => used(it, index) >= it.limit));
  }

  #allowances(unit: Counter["unit"], now = Date.now()): Allowance[] {
    return this.#quotas.flatMap(({ key, per, [unit]: limit }) =>
      limit === undefined ? [] : { key, unit, limit, ...windowOf(per, now) },
    );
  }
}

/** Names the one that starts over last. */
function refuseAny(usedUp: readonly Allowance[]): void {
  const [latest] = usedUp.toSorted((a, b) => b.endsAt - a.endsAt);
  if (latest) throw new QuotaExceeded(latest);
}
