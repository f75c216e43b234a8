import { resolve } from "node:path";
import type { ClientToolCallStore, Storage } from "@b4run/sdk";
import type { StorageDriver } from "@b4run/sdk/storage";
import { createLazySqlCallStore, createSqlStores } from "@b4run/sql-storage";
import { backUp } from "./backup.ts";
import { connect } from "./connect.ts";
import type { Synchronous } from "./group-commit.ts";
import { migrate, migrateWithCallsFile } from "./migrate.ts";
import { CALLS_SCHEMA, THREADS_SCHEMA } from "./schemas.ts";
import { SqliteDatabase } from "./sqlite-database.ts";

const FILE = "threads.sqlite";

export interface SqliteStorageOptions {
  /** The folder for `threads.sqlite`. Default `.b4`. */
  dir?: string;
  synchronous?: Synchronous;
}

export function sqliteStorage({ dir = ".b4", synchronous = "full" }: SqliteStorageOptions = {}): Storage {
  const driver: StorageDriver = {
    kind: "storage",
    async open({ hasOwnCallStore } = {}) {
      // In this order, because an upgrade of the threads reads the records.
      const schemas = [CALLS_SCHEMA, THREADS_SCHEMA];
      const connection = await connect(resolve(dir, FILE), (opened) =>
        hasOwnCallStore
          ? migrate(opened, schemas)
          : migrateWithCallsFile(opened, schemas, resolve(dir, "client-tool-calls.sqlite")),
      );
      return createSqlStores(new SqliteDatabase(connection, synchronous));
    },
    backup: (file) => backUp(resolve(dir, FILE), resolve(file)),
  };
  return driver;
}

export interface SqliteCallStoreOptions {
  /** The database file. */
  path: string;
  synchronous?: Synchronous;
}

/** A call store in a file of its own. The file is opened on first use, so `b4 check` leaves it alone. */
export function createSqliteClientToolCallStore({
  path,
  synchronous = "full",
}: SqliteCallStoreOptions): ClientToolCallStore & { close(): Promise<void> } {
  return createLazySqlCallStore(
    async () =>
      new SqliteDatabase(await connect(path, (opened) => migrate(opened, [CALLS_SCHEMA])), synchronous),
  );
}
