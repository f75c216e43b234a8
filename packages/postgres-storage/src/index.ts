export type { PostgresOptions } from "./connect.ts";
export { createPostgresClientToolCallStore, postgresStorage } from "./postgres-storage.ts";
