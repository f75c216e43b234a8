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
export { createSqlStores } from "./stores.ts";
