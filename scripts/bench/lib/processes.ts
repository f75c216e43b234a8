// Starting and observing servers. Linux only: the figures come from /proc.
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";

export const BENCH = join(import.meta.dirname, "..");

export interface Target {
  name: string;
  /** Where it takes AG-UI runs. */
  path: string;
  /** Arguments to `node`. */
  args: string[];
  cwd?: string;
  env?: Record<string, string>;
}

export interface Server {
  url: string;
  pid: number;
  /** Its `DATA_DIR`. */
  dir: string;
  log: string;
  /** With SIGKILL. */
  stop(): Promise<void>;
}

const QUIET = {
  DO_NOT_TRACK: "1",
  COPILOTKIT_TELEMETRY_DISABLED: "true",
  MASTRA_TELEMETRY_DISABLED: "1",
  LANGGRAPH_CLI_NO_ANALYTICS: "1",
  LANGSMITH_TRACING: "false",
  NODE_ENV: "production",
  OPENAI_API_KEY: "mock",
  LOG_LEVEL: "warn",
};

mkdirSync(join(BENCH, ".tmp"), { recursive: true });
const scratch = mkdtempSync(join(BENCH, ".tmp", "run-"));
const running = new Set<number>();

process.on("exit", (code) => {
  for (const pid of running) signalGroup(pid, "SIGKILL");
  if (code === 0) rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  else console.error(`The servers' logs are in ${scratch}`);
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

export function signalGroup(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-pid, signal);
  } catch {
    // It has exited.
  }
}

export function newDataDir(name: string): string {
  return mkdtempSync(join(scratch, `${name}-`));
}

/** Starts a target in a process group of its own, and resolves once its port accepts connections. */
export async function start(
  target: Target,
  model?: Server,
  dir: string = newDataDir(target.name),
): Promise<Server> {
  const port = await freePort();
  const settings = { PORT: String(port), DATA_DIR: dir, OPENAI_BASE_URL: `${model?.url}/v1` };
  const log = join(scratch, `${target.name}.log`);
  const output = openSync(log, "a");
  const child = spawn(process.execPath, target.args, {
    cwd: target.cwd ?? BENCH,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ...QUIET, ...settings, ...target.env },
    detached: true,
    stdio: ["ignore", output, output],
  });
  closeSync(output);
  const { pid } = child;
  if (pid === undefined) throw new Error(`${target.name} could not be spawned.`);
  running.add(pid);

  const exited = once(child, "exit");
  const stop = async (): Promise<void> => {
    signalGroup(pid, "SIGKILL");
    running.delete(pid);
    await exited;
  };
  for (let tries = 0; tries < 6000 && child.exitCode === null; tries++) {
    if (await accepts(port)) return { url: `http://127.0.0.1:${port}${target.path}`, pid, dir, log, stop };
    await sleep(10);
  }
  throw new Error(`${target.name} did not start.`);
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const address = probe.address();
  await once(probe.close(), "close");
  if (typeof address !== "object" || !address) throw new Error("No free port.");
  return address.port;
}

async function accepts(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  const isOpen = await once(socket, "connect").then(
    () => true,
    () => false,
  );
  socket.destroy();
  return isOpen;
}

/** CPU time (user and system, reaped children included) and resident memory of a server's processes. */
export function usage({ pid }: Server): { cpuMs: number; rssMiB: number } {
  const total = { cpuMs: 0, rssMiB: 0 };
  for (const entry of readdirSync("/proc").filter(Number)) {
    const fields = statFields(entry);
    // Descendants inherit the session id of the detached parent.
    if (fields[3] !== pid) continue;
    total.cpuMs += fields.slice(11, 15).reduce((sum, ticks) => sum + ticks * 10, 0);
    total.rssMiB += (fields[21] ?? 0) / 256;
  }
  return total;
}

function statFields(pid: string): number[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    return stat
      .slice(stat.lastIndexOf(") ") + 2)
      .split(" ")
      .map(Number);
  } catch {
    return [];
  }
}

/** Waits, for 10 s at most, until a server stops using CPU. */
export async function settle(server: Server): Promise<void> {
  for (let tries = 0, last = -Infinity; tries < 100; tries++) {
    const { cpuMs } = usage(server);
    if (cpuMs - last <= 10) return;
    last = cpuMs;
    await sleep(100);
  }
}

/** A SQLite file counts as its pages, as if its write-ahead log had been folded in. */
export function diskBytes({ dir }: Server): number {
  let bytes = 0;
  for (const name of readdirSync(dir, { recursive: true, encoding: "utf8" })) {
    const file = join(dir, name);
    if (/\.(db|sqlite3?)$/.test(file)) {
      const database = new DatabaseSync(file, { readOnly: true, timeout: 5000 });
      bytes += Number(
        database.prepare("SELECT page_count * page_size AS n FROM pragma_page_count, pragma_page_size").get()
          ?.n,
      );
      database.close();
    } else if (!/-(wal|shm)$/.test(file) && statSync(file).isFile()) {
      bytes += statSync(file).size;
    }
  }
  return bytes;
}
