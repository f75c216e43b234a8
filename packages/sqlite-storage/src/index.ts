export {
  createSqliteClientToolCallStore,
  type SqliteCallStoreOptions,
  sqliteStorage,
  type SqliteStorageOptions,
} from "./sqlite-storage.ts";
