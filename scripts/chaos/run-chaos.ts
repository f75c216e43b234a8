import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { PostgresServer } from "../postgres/server.ts";
import type { SmallDisk } from "../postgres/small-disk.ts";
import type { Plant } from "./app/src/plants.ts";
import { type ChatsReport, runChats } from "./chats.ts";
import { count } from "./count.ts";
import { type FaultName, FAULTS, faultsOf, LEASE_MS, QUERY_TIMEOUT_S } from "./faults.ts";
import type { World } from "./link.ts";
import { startModel } from "./model.ts";
import { Random } from "./random.ts";
import { Replica } from "./replica.ts";
import { QUESTION_PENDING } from "./waits/customer.ts";
import { type ErrandsReport, runErrands } from "./waits/errands.ts";
import { startOutside } from "./waits/outside.ts";
import type { Promises } from "./waits/story.ts";

const STUCK_AFTER_MS = 90_000;

/** What a client may be told when something has been broken on purpose. */
const EXPECTED_FAILURES = new Set([
  "connection lost",
  "stalled",
  "lease lost",
  "events broke off",
  "run_in_flight",
  "storage_unavailable",
  "client_tool_store_unavailable",
  "model_error",
  QUESTION_PENDING,
]);

export interface ChaosOptions {
  /** Three servers share it. Without it, two share a SQLite folder. */
  postgres?: PostgresServer;
  /** Holds the data, if it is to be filled. */
  disk?: SmallDisk;
  /** By default, all that the storage allows. */
  kinds?: readonly FaultName[];
  /** Fixes the conversations and the order of the faults, though not where in a request each lands. */
  seed: string;
  /** The run goes on until it has had at least this many of each. */
  roundTrips: number;
  faults: number;
  /** How many chat at once. Half as many again send errands, and a quarter queue background runs. */
  users: number;
  /** Defects that the run should find. */
  plants?: readonly Plant[];
  stuckAfterMs?: number;
  onFault?: (progress: string) => void;
}

export interface ChaosReport extends Pick<World, "roundTrips" | "failures">, ChatsReport, ErrandsReport {
  faults: Record<string, number>;
  /** The servers' logs, which are kept only if there are violations. */
  logs: string;
}

export async function runChaos(options: ChaosOptions): Promise<ChaosReport> {
  const { seed, users, stuckAfterMs = STUCK_AFTER_MS } = options;
  const dir = mkdtempSync(join(tmpdir(), "b4-chaos-"));
  for (const file of ["ledger", "journal"]) writeFileSync(join(dir, file), "");
  const replicas: Replica[] = [];
  const world = { replicas, stuckAfterMs, roundTrips: 0, failures: {} };
  const promises: Promises = { answers: new Map(), runs: new Set() };
  const model = await startModel();
  const outside = await startOutside(world, promises);
  const env = {
    ...outside.env,
    CHAOS_DIR: dir,
    CHAOS_DATA_DIR: options.disk?.dir ?? dir,
    CHAOS_DATABASE_URL: await newDatabaseUrl(options),
    CHAOS_LEASE_MS: `${LEASE_MS}`,
    CHAOS_PLANTS: options.plants?.join() ?? "",
    OPENAI_BASE_URL: model.url,
    OPENAI_API_KEY: "none",
  };
  while (replicas.length < (options.postgres ? 3 : 2))
    replicas.push(new Replica(env, join(dir, `server-${replicas.length}.log`)));

  let report: ChaosReport;
  try {
    await Promise.all(replicas.map((replica) => replica.start()));
    const over = new AbortController();
    const [chats, errands, { faults, lies }] = await Promise.all([
      runChats({ world, model, dir, seed, users }, over),
      runErrands({ world, outside, promises, dir, seed, customers: Math.ceil(users / 2) }, over),
      injectFaults(world, options, over.signal).finally(() => over.abort()),
    ]);
    report = {
      ...chats,
      ...errands,
      threads: chats.threads + errands.threads,
      roundTrips: world.roundTrips,
      faults,
      failures: world.failures,
      violations: [
        ...chats.violations,
        ...errands.violations,
        ...lies,
        ...model.violations,
        ...surprisesIn(world),
      ],
      logs: dir,
    };
  } finally {
    await Promise.all(replicas.map((replica) => replica.kill()));
    model.close();
    outside.close();
  }
  if (report.violations.length === 0) rmSync(dir, { recursive: true });
  return report;
}

function* surprisesIn({ failures, replicas }: World): Generator<string> {
  for (const failure of Object.keys(failures))
    if (!EXPECTED_FAILURES.has(failure)) yield `A client was told ${failure}`;
  for (const exit of replicas.flatMap(({ ownExits }) => ownExits)) yield `A server ended by itself (${exit})`;
}

async function newDatabaseUrl({ postgres, disk }: ChaosOptions): Promise<string> {
  if (!postgres) return "";
  const url = new URL(await (disk ? postgres.createDatabaseOn(disk) : postgres.createDatabase()));
  url.searchParams.set("query_timeout", `${QUERY_TIMEOUT_S}`);
  return url.href;
}

/** One fault at a time, spread evenly over the round trips. Each round has every kind once. */
async function injectFaults(
  world: World,
  options: ChaosOptions,
  signal: AbortSignal,
): Promise<{ faults: Record<string, number>; lies: string[] }> {
  const { kinds = FAULTS, seed, roundTrips, faults, onFault } = options;
  const random = new Random(`${seed} faults`);
  const possible = faultsOf(world, options);
  const due = new Set<FaultName>();
  const done: FaultName[] = [];
  const lies: string[] = [];

  while (done.length < faults) {
    const target = Math.max(world.roundTrips + 5, (roundTrips * (done.length + 1)) / faults);
    while (world.roundTrips < target && !signal.aborted) await sleep(10);
    if (signal.aborted) break;

    if (due.size === 0) for (const kind of kinds) if (kind in possible) due.add(kind);
    const kind = random.pick([...due]);
    due.delete(kind);
    const seen = (await possible[kind]?.(random.pick(world.replicas))) ?? [];
    done.push(kind);
    lies.push(...seen.map((lie) => `In fault ${done.length} (${kind}), ${lie}`));
    onFault?.(`${done.length} faults, ${world.roundTrips} round trips (${kind})`);
  }
  return { faults: count(done), lies };
}
