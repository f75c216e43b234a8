import { setTimeout as sleep } from "node:timers/promises";
import type { PostgresServer } from "../postgres/server.ts";
import type { SmallDisk } from "../postgres/small-disk.ts";
import type { World } from "./link.ts";
import { type Outage, watchOutage } from "./readiness.ts";
import type { Replica } from "./replica.ts";

export const LEASE_MS = 1000;
/** Shorter than a freeze, so that commits time out and then go through. */
export const QUERY_TIMEOUT_S = 2;
const ALLOWANCE = { noticeMs: 2000, healMs: 15_000 };

export const FAULTS = ["kill", "sigstop", "drop", "crash", "freeze", "failover", "full-disk"] as const;
export type FaultName = (typeof FAULTS)[number];

/** Breaks something and mends it. Resolves to any violations that it saw meanwhile. */
type Fault = (replica: Replica) => Promise<string[] | void>;

/** The faults that can befall this storage. */
export function faultsOf(
  world: World,
  { postgres, disk }: { postgres?: PostgresServer; disk?: SmallDisk },
): Partial<Record<FaultName, Fault>> {
  const outage = (begin: Outage) => (): Promise<string[]> =>
    watchOutage(
      begin,
      world.replicas.flatMap(({ url }) => url ?? []),
      ALLOWANCE,
    );

  return {
    kill: (replica) => replica.kill().then(() => replica.start()),
    sigstop: (replica) => replica.freeze(LEASE_MS),
    drop: async (replica) => replica.dropConnections(),
    ...(postgres && {
      crash: outage(() => postgres.stop().then(() => () => postgres.start())),
      freeze: outage(async () => postgres.freeze()),
      failover: outage(() => postgres.failOver()),
    }),
    ...(disk && { "full-disk": outage(() => fill(disk, world)) }),
  };
}

/** Writes go on fitting into pages and logs for a while, so the outage begins when the users stop getting on. */
async function fill(disk: SmallDisk, world: World): Promise<() => void> {
  const free = disk.fill();
  const refusals = (): number => world.failures.storage_unavailable ?? 0;
  for (let second = 0; second < 60; second++) {
    const before = { roundTrips: world.roundTrips, refusals: refusals() };
    await sleep(1000);
    if (world.roundTrips === before.roundTrips && refusals() > before.refusals) return free;
  }
  free();
  throw new Error("The disk was full for a minute, and the users were not told storage_unavailable");
}
