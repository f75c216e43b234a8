import { Connection } from "./connection.ts";
import type { Address } from "./transports.ts";

export interface PoolLimits {
  maxConnections: number;
  maxChildren: number;
  idleMs: number;
}

/** A hold on a connection, which stays open until every hold is released. */
export interface Hold {
  connection: Connection;
  /** It was open before, so the server may have forgotten it since. */
  isReused: boolean;
  /** Nobody else is given this connection. Calls that are under way on it go on. */
  retire(): void;
  release(): void;
}

interface Entry {
  key: string;
  connection: Connection;
  holds: number;
  isRetired: boolean;
  idleTimer?: NodeJS.Timeout;
}

/** Credentials are part of the key, so no two sets of them ever share a connection. */
export function keyOf(address: Address): string {
  return JSON.stringify(address);
}

/** The open connections of one process. */
export class Pool {
  readonly #limits: PoolLimits;
  readonly #maxBytes: number;
  /** The one that has gone unused the longest is first. */
  readonly #entries = new Set<Entry>();
  readonly #closing = new Set<Promise<void>>();
  #isClosed = false;

  constructor(limits: PoolLimits, maxBytes: number) {
    this.#limits = limits;
    this.#maxBytes = maxBytes;
  }

  /** Throws if there is no room. `timeoutMs` is for a connection that has to be opened. */
  hold(address: Address, timeoutMs: number): Hold {
    if (this.#isClosed) throw new Error("b4 is shutting down");
    const key = keyOf(address);
    const found = [...this.#entries].find((it) => it.key === key && !it.isRetired);
    const entry = found ?? this.#open(address, timeoutMs);
    clearTimeout(entry.idleTimer);
    entry.holds += 1;
    return {
      connection: entry.connection,
      isReused: found !== undefined,
      retire: () => this.#retire(entry),
      release: () => this.#release(entry),
    };
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const entry of this.#entries) void this.#close(entry);
    await Promise.all(this.#closing);
  }

  #open(address: Address, timeoutMs: number): Entry {
    const after = this.#makeRoom(address);
    const onLost = (): void => this.#retire(entry);
    const connection = new Connection(address, { maxBytes: this.#maxBytes, timeoutMs, after, onLost });
    const entry: Entry = { key: keyOf(address), connection, holds: 0, isRetired: false };
    connection.ready.catch(onLost);
    this.#entries.add(entry);
    return entry;
  }

  #makeRoom(address: Address): Promise<void> | undefined {
    const limit = "url" in address ? "maxConnections" : "maxChildren";
    const alike = [...this.#entries].filter((it) => "url" in it.connection.address === "url" in address);
    if (alike.length < this.#limits[limit]) return undefined;
    const idle = alike.find(({ holds }) => holds === 0);
    if (!idle) throw new Error(`All ${alike.length} of server.mcp.${limit} are in use`);
    return this.#close(idle);
  }

  #retire(entry: Entry): void {
    entry.isRetired = true;
    if (entry.holds === 0) void this.#close(entry);
  }

  #release(entry: Entry): void {
    entry.holds -= 1;
    if (entry.holds > 0) return;
    if (entry.isRetired) {
      void this.#close(entry);
    } else if (this.#entries.delete(entry)) {
      this.#entries.add(entry);
      entry.idleTimer = setTimeout(() => this.#retire(entry), this.#limits.idleMs).unref();
    }
  }

  #close(entry: Entry): Promise<void> | undefined {
    if (!this.#entries.delete(entry)) return undefined;
    clearTimeout(entry.idleTimer);
    const closed = entry.connection.close().finally(() => this.#closing.delete(closed));
    this.#closing.add(closed);
    return closed;
  }
}
