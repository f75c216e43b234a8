// How long a server takes over many timers that are due at one instant.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { median, printTable } from "../lib/measure.ts";
import { withPostgres } from "../lib/postgres.ts";
import type { Server } from "../lib/processes.ts";
import { reload, setAlarms, startWaiter } from "./alarms.ts";
import { DAY_MS } from "./population.ts";
import type { Study } from "./study.ts";

const TIMERS = 1000;
const WARM_UP = 200;
const GIVE_UP_MS = 120_000;

/** The times that the app's tool and hook have noted. */
function timesIn({ dir }: Server, file: "fired" | "finished"): number[] {
  return readFileSync(join(dir, file), "utf8").split("\n").slice(0, -1).map(Number);
}

async function fireTogether(model: Server, url?: string): Promise<number[]> {
  const server = await startWaiter(model, url);
  for (const file of ["fired", "finished"]) writeFileSync(join(server.dir, file), "");

  // The warm-up, whose threads go on waiting, tells how long it will take to set the timers.
  const began = Date.now();
  await setAlarms(server, WARM_UP, began + DAY_MS);
  const dueAt = Date.now() + Math.ceil((Date.now() - began) * (TIMERS / WARM_UP)) + 2000;
  const threadIds = await setAlarms(server, TIMERS, dueAt);
  if (Date.now() > dueAt) throw new Error("The timers were due before all had been set. Run it again.");

  await sleep(dueAt - Date.now());
  while (timesIn(server, "finished").length < TIMERS && Date.now() < dueAt + GIVE_UP_MS) await sleep(100);
  for (const threadId of threadIds) {
    const replies = (await reload(server, threadId)).split("tok ".repeat(20)).length - 1;
    if (replies !== 1) throw new Error(`The thread ${threadId} has ${replies} replies.`);
  }
  await server.stop();

  const delays = (file: "fired" | "finished"): number[] => timesIn(server, file).map((at) => at - dueAt);
  const fired = delays("fired");
  if (fired.length !== TIMERS) throw new Error(`${TIMERS} timers fired ${fired.length} times.`);
  if (Math.min(...fired) < 0) throw new Error(`A timer fired ${-Math.min(...fired)} ms early.`);
  return [Math.min(...fired), median(fired), Math.max(...fired), Math.max(...delays("finished"))];
}

export const timersDueTogether: Study = async (model) => {
  const rows = [
    ["SQLite", ...(await fireTogether(model))],
    ["Postgres", ...(await withPostgres(async (newUrl) => fireTogether(model, await newUrl())))],
  ];
  printTable(
    ["1,000 timers, ms after they were due", "First fired", "Half fired", "All fired", "All replied"],
    rows,
  );
  return [];
};
