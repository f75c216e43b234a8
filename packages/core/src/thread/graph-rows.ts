import type { GraphRow, Lease, Stores } from "@b4run/sdk/storage";
import { fromStorage } from "../errors.ts";
import { leaseLostError } from "./lease.ts";

/** One route's part of a thread's graph store, for the holder of the thread's lease. */
export interface GraphRows {
  read(prefix: string): Promise<GraphRow[]>;
  /** Rejects if the lease has lapsed. */
  write(rows: readonly GraphRow[], existing: "keep" | "replace"): Promise<void>;
  remove(keys: readonly string[]): Promise<void>;
}

/** Each route has keys of its own, since one graph's checkpoint means nothing to another. */
export function graphRowsOf(store: Stores["graphs"], lease: Lease, routeId: string): GraphRows {
  const route = JSON.stringify(routeId);

  return {
    async read(prefix) {
      const rows = await fromStorage(store.read(lease.threadId, route + prefix));
      return rows.map(({ key, body }) => ({ key: key.slice(route.length), body }));
    },

    async write(rows, existing) {
      if (rows.length === 0) return;
      const own = rows.map(({ key, body }) => ({ key: route + key, body }));
      if (!(await fromStorage(store.write(lease, own, existing)))) throw leaseLostError();
    },

    remove(keys) {
      const own = keys.map((key) => route + key);
      return fromStorage(store.remove(lease, own));
    },
  };
}
