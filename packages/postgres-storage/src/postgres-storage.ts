import type { ClientToolCallStore, Storage } from "@b4run/sdk";
import type { StorageDriver } from "@b4run/sdk/storage";
import { createLazySqlCallStore, createSqlStores } from "@b4run/sql-storage";
import type { PostgresOptions } from "./connect.ts";
import { PostgresDatabase } from "./postgres-database.ts";
import { CALLS_SCHEMA, THREADS_SCHEMA } from "./schemas.ts";

/** Storage that any number of replicas can share. Opening it creates or upgrades its tables. */
export function postgresStorage(options: PostgresOptions): Storage {
  const driver: StorageDriver = {
    kind: "storage",
    // In this order, because an upgrade of the threads reads the records.
    open: async () => createSqlStores(await PostgresDatabase.open(options, [CALLS_SCHEMA, THREADS_SCHEMA])),
  };
  return driver;
}

/** A call store with a pool of its own. It connects on first use, so `b4 check` needs no database. */
export function createPostgresClientToolCallStore(
  options: PostgresOptions,
): ClientToolCallStore & { close(): Promise<void> } {
  return createLazySqlCallStore(() => PostgresDatabase.open(options, [CALLS_SCHEMA]));
}
