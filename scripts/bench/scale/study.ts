import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { roundTrip } from "../lib/client.ts";
import { measure } from "../lib/measure.ts";
import { type Server, start } from "../lib/processes.ts";
import { B4 } from "../lib/targets.ts";

export type Row = [label: string, value: number | string];
export type Study = (model: Server) => Promise<Row[]>;

/** The arguments to `node` that `liveMiB` needs. */
export const HEAP_PROBE = ["--expose-gc", "--import", join(import.meta.dirname, "heap-probe.ts")];

interface Options {
  env?: Record<string, string>;
  flags?: string[];
  dir?: string;
  warmUp?: number;
}

export async function startB4(
  model: Server,
  { env, flags = [], dir, warmUp = 500 }: Options = {},
): Promise<Server> {
  const args = [...HEAP_PROBE, ...flags, ...B4.args];
  const server = await start({ ...B4, args, env: { ...B4.env, ...env } }, model, dir);
  await measure(server, { count: warmUp, seconds: 20, clients: 8 }, roundTrip);
  return server;
}

/** What a server still holds after a full collection, buffers included. */
export async function liveMiB({ pid, dir }: Server): Promise<number> {
  const read = (): string[] => readFileSync(join(dir, `heap-${pid}`), "utf8").split("\n");
  const before = read().length;
  process.kill(pid, "SIGUSR2");
  for (let tries = 0; tries < 600 && read().length === before; tries++) await sleep(50);
  return Number(read()[before - 1] || Number.NaN) / 2 ** 20;
}
