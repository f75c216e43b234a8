// The cost of each workload at its usual size and at ten times that.
import { join } from "node:path";
import { cpuEach, measure, printTable } from "../lib/measure.ts";
import { type Server, start } from "../lib/processes.ts";
import { B4 } from "../lib/targets.ts";
import { storedBytes } from "./stored.ts";
import type { Row, Study } from "./study.ts";
import { type Workload, WORKLOADS } from "./workloads.ts";

const WARM_UP = { count: 15, seconds: 2 };
const SAMPLE = { count: 40, seconds: 3 };
/** A ratio may pass the work's by this much, for noise. */
const MARGIN = 1.5;

async function costOf(
  server: Server,
  workload: Workload,
  size: number,
): Promise<{ cpu: number; bytes: number }> {
  const operation = await workload.prepare(server, size);
  await measure(server, WARM_UP, operation);
  const before = storedBytes(server);
  const block = await measure(server, SAMPLE, operation);
  if (block.failures > 0) throw new Error(`"${workload.label}" failed at ${size}.`);
  return { cpu: cpuEach([block]), bytes: (storedBytes(server) - before) / block.latenciesMs.length };
}

export const tenfold: Study = async (model) => {
  const server = await start({ ...B4, cwd: join(import.meta.dirname, "app") }, model);
  const table: (number | string)[][] = [];
  const tooFast: Row[] = [];

  for (const workload of WORKLOADS) {
    const { label, usual, work } = workload;
    const small = await costOf(server, workload, usual);
    const large = await costOf(server, workload, usual * 10);
    const cells: (number | string)[] = [label, String(usual)];
    for (const cost of ["cpu", "bytes"] as const) {
      const ratio = large[cost] / small[cost];
      const verdict = `${ratio.toFixed(1)} (${work[cost]})`;
      cells.push(small[cost], large[cost], verdict);
      // Written so that a measure which saw nothing, and gives NaN, fails too.
      if (!(ratio <= work[cost] * MARGIN))
        tooFast.push([`Grows faster than the work: ${label}`, `${cost} ${verdict}`]);
    }
    table.push(cells);
  }
  await server.stop();

  printTable(
    ["One operation", "N", "CPU (ms)", "At 10 N", "Ratio (work)", "Bytes", "At 10 N", "Ratio (work)"],
    table,
  );
  if (tooFast.length === 0) return [["Grows faster than the work", "nothing"]];
  process.exitCode = 1;
  return tooFast;
};
