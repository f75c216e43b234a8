import type { Stores } from "./stores.ts";

/** Names a database without touching it, so that a config can be checked offline. Only b4 opens it. */
export interface Storage {
  readonly kind: "storage";
}

export interface OpenOptions {
  /** The app has a `clientToolStore`, so a file of call records may be that store's, and is left alone. */
  hasOwnCallStore?: boolean;
}

/** What every `Storage` is inside. */
export interface StorageDriver extends Storage {
  open(options?: OpenOptions): Promise<Stores>;
}

export function isStorageDriver(value: unknown): value is StorageDriver {
  return typeof value === "object" && value !== null && "open" in value && typeof value.open === "function";
}

export async function openStorage(storage: Storage, options?: OpenOptions): Promise<Stores> {
  if (!isStorageDriver(storage)) throw new TypeError("Expected a storage such as sqliteStorage({ dir }).");
  return storage.open(options);
}
