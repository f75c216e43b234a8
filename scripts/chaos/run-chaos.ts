import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { PostgresServer } from "../postgres/server.ts";
import type { SmallDisk } from "../postgres/small-disk.ts";
import { audit, auditLedger } from "./audit.ts";
import { type FaultName, FAULTS, faultsOf, LEASE_MS, QUERY_TIMEOUT_S } from "./faults.ts";
import type { Stored } from "./memory.ts";
import { type Model, startModel } from "./model.ts";
import { Random } from "./random.ts";
import { Replica } from "./replica.ts";
import { User, type World } from "./user.ts";

const STUCK_AFTER_MS = 90_000;
const TURNS_PER_THREAD = 6;

/** What a client may be told when something has been broken on purpose. */
const EXPECTED_FAILURES = new Set([
  "connection lost",
  "stalled",
  "lease lost",
  "run_in_flight",
  "storage_unavailable",
  "client_tool_store_unavailable",
  "model_error",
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
  /** How many talk at once. */
  users: number;
  onFault?: (progress: string) => void;
}

export interface ChaosReport extends Pick<World, "roundTrips" | "failures"> {
  threads: number;
  /** How many calls of each server tool ran. */
  serverCalls: Record<string, number>;
  approvals: number;
  faults: Record<string, number>;
  violations: string[];
  /** The servers' logs, which are kept only if there are violations. */
  logs: string;
}

export async function runChaos(options: ChaosOptions): Promise<ChaosReport> {
  const dir = mkdtempSync(join(tmpdir(), "b4-chaos-"));
  writeFileSync(join(dir, "ledger"), "");
  const model = await startModel();
  const env = {
    CHAOS_DIR: dir,
    CHAOS_DATA_DIR: options.disk?.dir ?? dir,
    CHAOS_LEASE_MS: `${LEASE_MS}`,
    OPENAI_BASE_URL: model.url,
    OPENAI_API_KEY: "none",
    B4_DATABASE_URL: await newDatabaseUrl(options),
  };
  const replicas = Array.from(
    { length: options.postgres ? 3 : 2 },
    (_, index) => new Replica(env, join(dir, `server-${index}.log`)),
  );

  try {
    await Promise.all(replicas.map((replica) => replica.start()));
    const world = { replicas, stuckAfterMs: STUCK_AFTER_MS, roundTrips: 0, failures: {} };
    const report = await exercise(world, model, dir, options);
    await Promise.all(replicas.map((replica) => replica.kill()));
    if (report.violations.length === 0) rmSync(dir, { recursive: true });
    return report;
  } finally {
    await Promise.all(replicas.map((replica) => replica.kill()));
    model.close();
  }
}

async function newDatabaseUrl({ postgres, disk }: ChaosOptions): Promise<string> {
  if (!postgres) return "";
  const url = new URL(await (disk ? postgres.createDatabaseOn(disk) : postgres.createDatabase()));
  url.searchParams.set("query_timeout", `${QUERY_TIMEOUT_S}`);
  return url.href;
}

async function exercise(
  world: World,
  model: Model,
  dir: string,
  options: ChaosOptions,
): Promise<ChaosReport> {
  const users: User[] = [];
  const violations: string[] = [];
  const over = new AbortController();
  const inParallel = (work: () => Promise<void>): Promise<unknown> =>
    Promise.all(
      Array.from({ length: options.users }, () =>
        work().catch((error: unknown) => {
          violations.push(String(error));
          over.abort();
        }),
      ),
    );

  const talking = inParallel(async () => {
    while (!over.signal.aborted) {
      const user = new User(world, `${options.seed}-${users.length}`);
      users.push(user);
      for (let turn = 0; turn < TURNS_PER_THREAD && !over.signal.aborted; turn++) await user.takeTurn();
    }
  });
  const { faults, lies } = await injectFaults(world, options, over.signal).finally(() => over.abort());
  await talking;

  const unheard = users.values();
  const reloaded = new Map<User, Stored>();
  await inParallel(async () => {
    for (const user of unheard) reloaded.set(user, await user.sayGoodbye());
  });

  const ledger = readLedger(dir);
  for (const [{ memory }, stored] of reloaded) {
    violations.push(...audit(memory, stored, { ledger, modelResults: model.results }));
  }
  const { roundTrips, failures, replicas } = world;
  const surprises = Object.keys(failures).filter((failure) => !EXPECTED_FAILURES.has(failure));
  violations.push(
    ...lies,
    ...model.violations,
    ...auditLedger(ledger),
    ...surprises.map((it) => `A client was told ${it}`),
  );
  if (replicas.some(({ ownExits }) => ownExits > 0)) violations.push("A server ended by itself");
  const approvals = users.reduce((sum, { memory }) => sum + memory.approved.size, 0);
  return {
    threads: users.length,
    roundTrips,
    serverCalls: count([...ledger.keys()].map((key) => basename(key))),
    approvals,
    faults,
    failures,
    violations,
    logs: dir,
  };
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

function readLedger(dir: string): Map<string, number> {
  const keys = readFileSync(join(dir, "ledger"), "utf8").split("\n").slice(0, -1);
  return new Map(Object.entries(count(keys)));
}

function count(names: readonly string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}
