import { type ChildProcess, spawn } from "node:child_process";
import { once, setMaxListeners } from "node:events";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const BIN = join(import.meta.dirname, "../../packages/cli/bin/b4.js");
const APP = join(import.meta.dirname, "app");

function newController(): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  return controller;
}

/** One `b4 start` process, and the faults that can befall it. */
export class Replica {
  /** Unset while a load balancer would know not to use it. */
  url: string | undefined;
  /** Aborted to drop every connection to it. */
  connections = newController();
  /** Aborted once it has been frozen for so long that clients try another. */
  patience = newController();
  /** The exit code or the signal of each time that it ended without being killed. */
  readonly ownExits: string[] = [];
  readonly #env: Record<string, string>;
  readonly #logFile: string;
  #child: ChildProcess | undefined;
  #closed: Promise<unknown> | undefined;
  readonly #killNow = (): void => void this.#child?.kill("SIGKILL");

  constructor(env: Record<string, string>, logFile: string) {
    this.#env = env;
    this.#logFile = logFile;
  }

  async start(): Promise<void> {
    const child = spawn(process.execPath, [BIN, "start", "--port", "0"], { cwd: APP, env: this.#env });
    this.#child = child;
    process.once("exit", this.#killNow);
    const { promise, resolve, reject } = Promise.withResolvers<string>();
    this.#closed = once(child, "close").then(([code, signal]) => {
      process.off("exit", this.#killNow);
      if (!child.killed || signal !== "SIGKILL") this.ownExits.push(String(code ?? signal));
      return reject(new Error(`A server did not start. See ${this.#logFile}`));
    });
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        appendFileSync(this.#logFile, text);
        const url = /"url":"(http:[^"]+)"/.exec(text)?.[1];
        if (url) resolve(url);
      });
    }
    this.url = await promise;
  }

  async kill(): Promise<void> {
    this.url = undefined;
    this.#killNow();
    await this.#closed;
  }

  /** It wakes after its leases have lapsed and its clients have moved on, and carries on where it was. */
  async freeze(leaseMs: number): Promise<void> {
    const { url } = this;
    this.#child?.kill("SIGSTOP");
    await sleep(leaseMs / 2);
    this.url = undefined;
    this.patience.abort();
    this.patience = newController();
    await sleep(leaseMs * 1.5);
    this.#child?.kill("SIGCONT");
    this.url = url;
  }

  dropConnections(): void {
    this.connections.abort();
    this.connections = newController();
  }
}
