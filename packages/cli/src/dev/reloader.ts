import { exit } from "../problems.ts";
import type { ListenOptions } from "../serve/address.ts";
import { CANNOT_LISTEN, WorkerProcess } from "./worker-process.ts";

/** Keeps the newest version of the app that loads on the port. */
export class Reloader {
  #options: ListenOptions;
  #serving: WorkerProcess | undefined;
  #loading: WorkerProcess | undefined;
  #handover: Promise<void> = Promise.resolve();
  #hasListened = false;

  constructor(options: ListenOptions) {
    this.#options = options;
  }

  async reload(): Promise<void> {
    void this.#loading?.stop();
    const worker = new WorkerProcess(this.#options);
    this.#loading = worker;
    const isLoaded = await worker.load();
    if (this.#loading !== worker) return;
    this.#loading = undefined;

    if (isLoaded) {
      this.#handover = this.#handover.then(() => this.#handOverTo(worker));
      return;
    }
    this.#serving?.tell("outdated");
    console.error(
      `${this.#serving ? "Still serving the last working version" : "Not serving yet"}. Waiting for a change.`,
    );
  }

  async stop(): Promise<void> {
    const workers = [this.#loading, this.#serving];
    this.#loading = this.#serving = undefined;
    await Promise.all(workers.map(async (worker) => worker?.stop()));
  }

  async #handOverTo(worker: WorkerProcess): Promise<void> {
    const previous = this.#serving;
    this.#serving = worker;
    await previous?.stop();

    const address = await worker.listen();
    if (address) {
      this.#hasListened = true;
      // The port that the system chose stays, so that open pages keep working.
      if (this.#options.port === "0") this.#options = { ...this.#options, port: String(address.port) };
    }
    void worker.exited.then((code) => this.#onExit(worker, code));
  }

  #onExit(worker: WorkerProcess, code: number | null): void {
    if (this.#serving !== worker) return;
    this.#serving = undefined;
    if (code === CANNOT_LISTEN && !this.#hasListened) exit(1);
    else console.error("The server has stopped. Waiting for a change.");
  }
}
