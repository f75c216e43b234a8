export { createLazySqlCallStore } from "./call-store.ts";
export {
  type AppliedMigration,
  type Database,
  dueMigrations,
  type ExecuteOptions,
  type GuardLock,
  MIGRATIONS_TABLE,
  type Schema,
  type SqlValue,
  type Write,
} from "./database.ts";
export {
  lookupColumn,
  MARK_INTERRUPTED,
  RARE_THREAD_INDEXES,
  TENANT_INDEXES,
  USAGE_INDEXES,
  WAKE_UP_INDEXES,
} from "./shared-scripts.ts";
export { createSqlStores } from "./stores.ts";
