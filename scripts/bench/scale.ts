// Looks for whatever grows faster than the job needs. Name the studies to run, or none for all.
import { argumentSize, longThread } from "./scale/growth.ts";
import { limits } from "./scale/limits.ts";
import { openStreams, soak } from "./scale/memory.ts";
import { parkedThreads } from "./scale/parked.ts";
import { postgresLoad } from "./scale/postgres.ts";
import { manyTenants } from "./scale/tenants.ts";
import { tenfold } from "./scale/tenfold.ts";
import { timersDueTogether } from "./scale/timers.ts";
import { waitingThreads } from "./scale/waiting.ts";
import { printTable } from "./lib/measure.ts";
import { startModel } from "./lib/targets.ts";
import type { Study } from "./scale/study.ts";

const STUDIES: Record<string, Study> = {
  turns: longThread,
  arguments: argumentSize,
  tenfold,
  limits,
  streams: openStreams,
  parked: parkedThreads,
  waiting: waitingThreads,
  timers: timersDueTogether,
  tenants: manyTenants,
  postgres: postgresLoad,
  soak,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STUDIES);
const model = await startModel();
for (const name of names) {
  const study = STUDIES[name];
  if (!study) throw new Error(`Unknown study "${name}". Choose from: ${Object.keys(STUDIES).join(", ")}.`);
  const rows = await study(model);
  if (rows.length > 0) printTable([name, ""], rows);
}
await model.stop();
