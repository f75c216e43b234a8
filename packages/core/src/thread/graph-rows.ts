import type { GraphRow, GraphRowChanges, Stores } from "@b4run/sdk/storage";
import { fromStorage } from "../errors.ts";

/** By key: a row's new body, or nothing if it is removed. */
export type ChangedRows = ReadonlyMap<string, string | undefined>;

/** A body, or a function that makes it when the row is first read or committed. */
type RowBody = string | (() => string);

/**
 * One route's part of a thread's graph store, as the holder of the lease has it. It is read once and changed
 * in memory, so a row that is superseded before the next commit is never written.
 */
export class GraphRows {
  /** Each route has keys of its own, since one graph's checkpoint means nothing to another. */
  readonly #route: string;
  readonly #current: Map<string, RowBody>;
  #taken: ChangedRows;

  private constructor(route: string, rows: readonly GraphRow[]) {
    this.#route = route;
    const stored = new Map(rows.map(({ key, body }) => [key.slice(route.length), body]));
    this.#taken = stored;
    this.#current = new Map(stored);
  }

  static async load(store: Stores["graphs"], threadId: string, routeId: string): Promise<GraphRows> {
    const route = JSON.stringify(routeId);
    return new GraphRows(route, await fromStorage(store.read(threadId, route)));
  }

  has(key: string): boolean {
    return this.#current.has(key);
  }

  get(key: string): string | undefined {
    const given = this.#current.get(key);
    if (typeof given !== "function") return given;
    const body = given();
    this.#current.set(key, body);
    return body;
  }

  keysStartingWith(prefix: string): string[] {
    return [...this.#current.keys()].filter((key) => key.startsWith(prefix));
  }

  set(key: string, body: RowBody): void {
    this.#current.set(key, body);
  }

  remove(keys: readonly string[]): void {
    for (const key of keys) this.#current.delete(key);
  }

  /** What has changed since it was last asked, to be staged. */
  takeChanges(): ChangedRows {
    const before = this.#taken;
    const now = new Map([...this.#current.keys()].map((key) => [key, this.get(key)]));
    this.#taken = now;
    const changed = [...before.keys(), ...now.keys()].filter((key) => before.get(key) !== now.get(key));
    return new Map(changed.map((key) => [this.#route + key, now.get(key)]));
  }
}

/** Of two changes to one row, the later stands. */
export function mergeRowChanges(changes: readonly ChangedRows[]): GraphRowChanges | undefined {
  const rows = [...new Map(changes.flatMap((it) => [...it]))];
  if (rows.length === 0) return undefined;
  return {
    put: rows.flatMap(([key, body]) => (body === undefined ? [] : [{ key, body }])),
    remove: rows.flatMap(([key, body]) => (body === undefined ? [key] : [])),
  };
}
