// Runs Postgres and PgBouncer as child processes, for the tests and the chaos run.
import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, globSync, mkdtempSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const idOfNobody = (flag: string): number =>
  Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));

/** Both programs refuse to run as root. */
export const OWNER = process.getuid?.() === 0 ? { uid: idOfNobody("-u"), gid: idOfNobody("-g") } : undefined;

/** Debian keeps both off an ordinary user's `PATH`. */
export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  return [...folders, ...globSync("/usr/lib/postgresql/*/bin")]
    .map((dir) => join(dir, name))
    .find(existsSync);
}

export function newOwnedFolder(): string {
  const dir = mkdtempSync(join(tmpdir(), "b4-postgres-"));
  if (OWNER) chownSync(dir, OWNER.uid, OWNER.gid);
  return dir;
}

/** Below the range that the system hands out, so that it is still free after a restart. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(20_000, 32_000);
    const server = createServer().listen(port, "127.0.0.1");
    if (await once(server, "listening").catch(() => undefined)) {
      await once(server.close(), "close");
      return port;
    }
  }
}

function childrenOf(pid: number): number[] {
  const { stdout } = spawnSync("pgrep", ["-P", `${pid}`], { encoding: "utf8" });
  return stdout.split("\n").filter(Boolean).map(Number);
}

export interface Program {
  /** Stops it and its children with SIGSTOP, until the function that this returns is called. */
  freeze(): () => void;
  /** Ends it with SIGQUIT. */
  quit(): Promise<void>;
}

/** Resolves once the program has logged `ready`. */
export async function startProgram(
  [program = "", ...args]: string[],
  cwd: string,
  ready: string,
): Promise<Program> {
  const child: ChildProcess = spawn(program, args, {
    ...OWNER,
    cwd,
    env: { LC_ALL: "C" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const closed = once(child, "close");

  let frozen: number[] = [];
  const thaw = (): void => frozen.splice(0).forEach((pid) => process.kill(pid, "SIGCONT"));
  const quit = (): void => {
    thaw();
    child.kill("SIGQUIT");
  };
  process.once("exit", quit);

  await new Promise<void>((resolve, reject) => {
    let log = "";
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      log = log.slice(-4000) + text;
      if (log.includes(ready)) resolve();
    });
    closed.then(() => reject(new Error(`${program} did not start:\n${log}`)), reject);
  });

  return {
    freeze() {
      const { pid } = child;
      if (pid === undefined || !child.kill("SIGSTOP")) return thaw;
      // Once it is stopped, it neither starts nor reaps a child, so these ids stay its children's.
      const children = childrenOf(pid);
      for (const id of children) process.kill(id, "SIGSTOP");
      frozen = [...children, pid];
      return thaw;
    },
    async quit() {
      process.off("exit", quit);
      quit();
      await closed;
    },
  };
}
