// Measures AG-UI servers in turns against one mock model, and prints Markdown tables.
import { setTimeout as sleep } from "node:timers/promises";
import { chat, newThread, roundTrip } from "./lib/client.ts";
import {
  type Block,
  cpuEach,
  latencies,
  type Load,
  measure,
  median,
  perSecond,
  printTable,
  quantile,
  sum,
} from "./lib/measure.ts";
import { waitsPerRoundTrip, withPostgres } from "./lib/postgres.ts";
import { diskBytes, type Server, settle, signalGroup, start, type Target, usage } from "./lib/processes.ts";
import { modelRequests, pickTargets, startModel } from "./lib/targets.ts";

const LONG_ANSWER = 2000;
const LONG_THREADS = 3;
/** Lets a store that writes on a timer reach the disk. */
const FLUSH_MS = 3500;

interface Entrant {
  target: Target;
  server: Server;
  blocks: Map<string, Block[]>;
  coldStartsMs: number[];
  diskBytes: number;
  promptLength: number;
}

const model = await startModel();
const entrants: Entrant[] = [];
for (const picked of pickTargets(process.argv.slice(2))) {
  // V8 takes a frozen server for an idle one, and would discard its optimised code between two turns.
  const target = { ...picked, args: ["--no-memory-reducer", ...picked.args] };
  const server = await start(target, model);
  // A server that keeps a compile cache then has in it what an answer needs, as after any real use.
  await chat(server, newThread());
  signalGroup(server.pid, "SIGSTOP");
  entrants.push({ target, server, blocks: new Map(), coldStartsMs: [], diskBytes: 0, promptLength: 0 });
}

/** Gives each entrant a turn in rotating order. The others are frozen, so their timers cannot disturb it. */
async function inTurns(
  name: string,
  rounds: number,
  step: (entrant: Entrant) => Promise<void> | void,
): Promise<void> {
  console.error(`${Math.round(performance.now() / 1000)} s: ${name}`);
  for (let round = 0; round < rounds; round++) {
    const first = round % entrants.length;
    for (const entrant of [...entrants.slice(first), ...entrants.slice(0, first)]) {
      signalGroup(entrant.server.pid, "SIGCONT");
      await settle(entrant.server);
      await step(entrant);
      signalGroup(entrant.server.pid, "SIGSTOP");
    }
  }
}

const blocksOf = (entrant: Entrant, key: string): Block[] => entrant.blocks.get(key) ?? [];

async function record(
  entrant: Entrant,
  key: string,
  load: Load,
  operation: (server: Server) => Promise<void>,
): Promise<void> {
  entrant.blocks.set(key, [...blocksOf(entrant, key), await measure(entrant.server, load, operation)]);
}

function phase(
  key: string,
  rounds: number,
  load: Load,
  operation: (server: Server) => Promise<void>,
): Promise<void> {
  return inTurns(key, rounds, (entrant) => record(entrant, key, load, operation));
}

await inTurns("cold start", 5, async (entrant) => {
  await entrant.server.stop();
  const began = performance.now();
  entrant.server = await start(entrant.target, model);
  await chat(entrant.server, newThread());
  entrant.coldStartsMs.push(performance.now() - began);
});
await phase("warm-up", 1, { count: 1000, seconds: 8, clients: 8 }, roundTrip);
// Many short turns, because the machine's speed drifts from one second to the next.
await phase("round trip", 15, { count: 40, seconds: 1.5 }, roundTrip);
await sleep(FLUSH_MS);
await inTurns("disk before", 1, (entrant) => void (entrant.diskBytes = -diskBytes(entrant.server)));
await inTurns("100 turns", LONG_THREADS, async (entrant) => {
  const thread = newThread();
  await record(entrant, "turns", { count: 100, seconds: 100 }, (server) => chat(server, thread));
  entrant.promptLength = (await modelRequests(model)).at(-1)?.messages.length ?? 0;
});
await sleep(FLUSH_MS);
await inTurns("disk after", 1, (entrant) => void (entrant.diskBytes += diskBytes(entrant.server)));
// After the disk is measured, because long runs leave events whose pages are later freed and reused.
await phase("token warm-up", 1, { count: 3, seconds: 1 }, (server) => chat(server, newThread(), LONG_ANSWER));
await phase("tokens", 3, { count: 30, seconds: 1 }, (server) => chat(server, newThread(), LONG_ANSWER));
await phase("paced tokens", 3, { count: 1, seconds: 1 }, (server) =>
  chat(server, newThread(), LONG_ANSWER, "paced"),
);
await phase("32 clients", 5, { count: 3000, seconds: 2, clients: 32 }, roundTrip);

const turn = (entrant: Entrant, n: number): number =>
  median(blocksOf(entrant, "turns").flatMap(({ latenciesMs }) => latenciesMs.slice(n - 5, n)));
const ROWS = {
  "Round trip, median (ms)": (it) => median(latencies(blocksOf(it, "round trip"))),
  "Round trip, p95 (ms)": (it) => quantile(latencies(blocksOf(it, "round trip")), 0.95),
  "Round trip, server CPU (ms)": (it) => cpuEach(blocksOf(it, "round trip")),
  "Round trips a second, 32 clients": (it) => perSecond(blocksOf(it, "32 clients")),
  "CPU per token, burst (µs)": (it) => (cpuEach(blocksOf(it, "tokens")) * 1000) / LONG_ANSWER,
  "CPU per token, 1 ms apart (µs)": (it) => (cpuEach(blocksOf(it, "paced tokens")) * 1000) / LONG_ANSWER,
  "Turn 10 (ms)": (it) => turn(it, 10),
  "Turn 100 (ms)": (it) => turn(it, 100),
  "Messages in the last prompt": (it) => String(it.promptLength),
  "Disk for 100 turns (KiB)": (it) => String(Math.round(it.diskBytes / LONG_THREADS / 1024)),
  "Cold start to first answer (ms)": (it) => median(it.coldStartsMs),
  "Memory after load (MiB)": (it) => usage(it.server).rssMiB,
  "Failed / tried"({ blocks }) {
    const all = [...blocks.values()].flat();
    const failed = sum(all.map(({ failures }) => failures));
    return `${failed} / ${failed + latencies(all).length}`;
  },
} satisfies Record<string, (entrant: Entrant) => number | string>;
printTable(
  ["", ...entrants.map(({ target }) => target.name)],
  Object.entries(ROWS).map(([label, valueOf]) => [label, ...entrants.map((it) => valueOf(it))]),
);

const RATIOS = {
  "CPU per round trip": ROWS["Round trip, server CPU (ms)"],
  "Throughput, 32 clients": ROWS["Round trips a second, 32 clients"],
  "CPU per token, burst": ROWS["CPU per token, burst (µs)"],
  "Turn 100": ROWS["Turn 100 (ms)"],
  "Cold start": ROWS["Cold start to first answer (ms)"],
  "Memory after load": ROWS["Memory after load (MiB)"],
};
const [b4, floor] = ["b4", "bare"].map((name) => entrants.find(({ target }) => target.name === name));
if (b4 && floor) {
  const ratios = Object.entries(RATIOS).map(([label, valueOf]) => [
    label,
    `${(valueOf(b4) / valueOf(floor)).toFixed(2)} × the floor`,
  ]);
  const waits = await withPostgres(async (newUrl) => waitsPerRoundTrip(model, await newUrl())).catch(String);
  printTable(["", "b4"], [...ratios, ["Waits for Postgres in a round trip", waits]]);
}
for (const server of [model, ...entrants.map((it) => it.server)]) await server.stop();
