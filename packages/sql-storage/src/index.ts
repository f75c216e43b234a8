export { createLazySqlCallStore } from "./call-store.ts";
export type { Database, SqlValue, Write } from "./database.ts";
export { dueMigrations, MIGRATIONS_TABLE, type Schema } from "./migrations.ts";
export { createSqlStores } from "./stores.ts";
