import type { Stores } from "@b4run/sdk/storage";
import { createSqlCallStore } from "./call-store.ts";
import type { Database } from "./database.ts";
import { createSqlEventStore } from "./event-store.ts";
import { createSqlGraphStore } from "./graph-store.ts";
import { createSqlLeaseStore } from "./lease-store.ts";
import { createSqlThreadStore } from "./thread-store.ts";

export function createSqlStores(database: Database): Stores {
  const calls = createSqlCallStore(database);
  return {
    leases: createSqlLeaseStore(database),
    threads: createSqlThreadStore(database, calls),
    events: createSqlEventStore(database),
    graphs: createSqlGraphStore(database),
    calls,
    async ping() {
      await database.query("SELECT 1 FROM b4_migrations LIMIT 1", []);
    },
    close: () => database.close(),
  };
}
