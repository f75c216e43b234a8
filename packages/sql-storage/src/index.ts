export { createLazySqlCallStore } from "./call-store.ts";
export {
  type AppliedMigration,
  type Database,
  dueMigrations,
  MIGRATIONS_TABLE,
  type Schema,
  type SqlValue,
  type Write,
} from "./database.ts";
export { MARK_INTERRUPTED, RARE_THREAD_INDEXES, TENANT_INDEXES, USAGE_INDEXES } from "./shared-scripts.ts";
export { createSqlStores } from "./stores.ts";
