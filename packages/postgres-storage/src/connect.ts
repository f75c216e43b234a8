import postgres from "postgres";
import type { Target } from "./url.ts";

export interface PostgresOptions {
  /** `postgres://user:password@host:5432/database`. It may be unset until the storage is opened. */
  url: string | undefined;
}

/** A pool that keeps nothing in a session, so it works behind a pooler in transaction mode. */
export function connect({ url }: Target, limits?: { max: number; query_timeout: number }): postgres.Sql {
  return postgres(url, {
    ...limits,
    // The driver's own backoff grows to 20 seconds, which would outlast the outage.
    backoff: 0.25,
    // A statement that waits for one thread's lock must not hold up another thread's.
    max_pipeline: 1,
    prepare: false,
    fetch_types: false,
    // Times are milliseconds, well within a double.
    types: { bigint: { to: 20, from: [20], parse: Number, serialize: String } },
    connection: { application_name: "b4" },
    onnotice: () => {},
  });
}

const CLOSE_SECONDS = 1;

export function disconnect(sql: postgres.Sql): Promise<void> {
  return sql.end({ timeout: CLOSE_SECONDS });
}

/** The server's SQLSTATE, or the driver's or the system's name for the error. */
export function codeOf(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

const END_IF_READ_ONLY =
  "SELECT pg_terminate_backend(pg_backend_pid()) WHERE current_setting('transaction_read_only') = 'on'";

/**
 * A session that began on a read-only server may stay so after the failover is over. A pooler would keep
 * its own when ours close, so as many as b4 has been using are first asked to end themselves.
 */
export async function retireConnections(sql: postgres.Sql): Promise<void> {
  await Promise.allSettled(Array.from({ length: sql.stats.connections }, () => sql.unsafe(END_IF_READ_ONLY)));
  // No new statement goes to a connection that is closing, so nothing has to wait for it.
  void sql.close();
}
