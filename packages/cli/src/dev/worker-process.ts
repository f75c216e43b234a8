import { type ChildProcess, fork } from "node:child_process";
import type { Address, ListenOptions } from "../serve/address.ts";

/** From a worker to `b4 dev`. It waits after `loaded`, while the old worker gives up the port. */
export type WorkerMessage = { type: "loaded" } | { type: "listening"; address: Address };

/** From `b4 dev` to a worker. */
export type WorkerOrder = "listen" | "outdated";

/** The app loaded but could not listen, which no edit to the app is likely to cure. */
export const CANNOT_LISTEN = 2;

/** Only a worker whose code never yields takes this long. */
const KILL_AFTER_MS = 3000;

/** `b4 dev`'s handle on one worker. */
export class WorkerProcess {
  /** Resolves to the exit code. */
  readonly exited: Promise<number | null>;
  readonly #child: ChildProcess;

  constructor({ host, port }: ListenOptions) {
    this.#child = fork(new URL("worker.js", import.meta.url), port ? [host, port] : [host]);
    this.exited = new Promise((resolve) => this.#child.once("exit", resolve));
  }

  /** Resolves to false if the worker exits instead. It has printed why. */
  async load(): Promise<boolean> {
    return (await this.#nextMessage())?.type === "loaded";
  }

  async listen(): Promise<Address | undefined> {
    this.tell("listen");
    const message = await this.#nextMessage();
    return message?.type === "listening" ? message.address : undefined;
  }

  tell(order: WorkerOrder): void {
    this.#child.send(order, () => {});
  }

  /** The worker cancels its runs and frees their threads before it exits. */
  async stop(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    const deadline = setTimeout(() => this.#child.kill("SIGKILL"), KILL_AFTER_MS);
    await this.exited;
    clearTimeout(deadline);
  }

  #nextMessage(): Promise<WorkerMessage | undefined> {
    const message = new Promise<WorkerMessage>((resolve) => this.#child.once("message", resolve));
    return Promise.race([message, this.exited.then(() => undefined)]);
  }
}
