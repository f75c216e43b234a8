import {
  lookupColumn,
  MARK_INTERRUPTED,
  RARE_THREAD_INDEXES,
  type Schema,
  TENANT_INDEXES,
  USAGE_INDEXES,
  WAKE_UP_INDEXES,
} from "@b4run/sql-storage";

/** A string of some JSON as a key, which keeps its escapes. */
const keyAt = (column: string, path: string): string =>
  `substr(${column} -> '${path}', 2, length(${column} -> '${path}') - 2)`;

export const THREADS_SCHEMA: Schema = {
  name: "threads",
  migrations: [
    `CREATE TABLE b4_leases (
       thread_id TEXT PRIMARY KEY,
       token TEXT NOT NULL,
       run_id TEXT,
       cancel_requested INTEGER NOT NULL,
       expires_at INTEGER NOT NULL
     ) STRICT, WITHOUT ROWID;

     CREATE TABLE b4_threads (
       thread_id TEXT PRIMARY KEY,
       owner_id TEXT,
       created_at INTEGER NOT NULL,
       updated_at INTEGER NOT NULL,
       info TEXT NOT NULL
     ) STRICT;

     CREATE INDEX b4_threads_owner ON b4_threads (owner_id) WHERE owner_id IS NOT NULL;

     CREATE TABLE b4_grants (
       grant_key TEXT PRIMARY KEY,
       thread_id TEXT REFERENCES b4_threads ON DELETE CASCADE
     ) STRICT;

     CREATE INDEX b4_grants_thread ON b4_grants (thread_id);

     CREATE TABLE b4_run_events (
       id INTEGER PRIMARY KEY,
       thread_id TEXT NOT NULL REFERENCES b4_threads ON DELETE CASCADE,
       token TEXT NOT NULL,
       run_id TEXT NOT NULL,
       sequence INTEGER NOT NULL,
       written_at INTEGER NOT NULL,
       body TEXT NOT NULL,
       UNIQUE (thread_id, token, sequence)
     ) STRICT;

     CREATE TABLE b4_graph_rows (
       thread_id TEXT NOT NULL REFERENCES b4_threads ON DELETE CASCADE,
       row_key TEXT NOT NULL,
       body TEXT NOT NULL,
       PRIMARY KEY (thread_id, row_key)
     ) STRICT;

     CREATE TABLE b4_checkpoints (
       thread_id TEXT NOT NULL REFERENCES b4_threads ON DELETE CASCADE,
       sequence INTEGER NOT NULL,
       body TEXT NOT NULL,
       PRIMARY KEY (thread_id, sequence)
     ) STRICT;`,

    // Events have a new format. Each write of 0.1.0 names a renamed column, so one that still runs writes nothing.
    `ALTER TABLE b4_leases RENAME COLUMN token TO holder;
     ALTER TABLE b4_leases RENAME COLUMN expires_at TO held_until;
     ALTER TABLE b4_grants RENAME COLUMN grant_key TO scope;
     DELETE FROM b4_run_events;`,

    // A page of threads is read in order. One owner's by `created_at` are sorted, but no one else's with them.
    `DROP INDEX b4_threads_owner;
     CREATE INDEX b4_threads_owner ON b4_threads (owner_id, updated_at, thread_id) WHERE owner_id IS NOT NULL;
     CREATE INDEX b4_threads_updated ON b4_threads (updated_at, thread_id);
     CREATE INDEX b4_threads_created ON b4_threads (created_at, thread_id);`,

    // Every commit names the renamed column, so an older b4 that still runs cannot write a thread without these.
    // SQLite calls JSON invalid if it is nested very deeply.
    `ALTER TABLE b4_leases RENAME COLUMN held_until TO lapses_at;
     DROP INDEX b4_threads_owner;
     ALTER TABLE b4_threads ADD COLUMN tenant_id TEXT;
     ALTER TABLE b4_threads ADD COLUMN route_id TEXT;
     ALTER TABLE b4_threads ADD COLUMN status TEXT NOT NULL DEFAULT 'idle';
     ALTER TABLE b4_threads ADD COLUMN is_archived INTEGER NOT NULL DEFAULT 0;
     ALTER TABLE b4_threads ADD COLUMN is_paused INTEGER NOT NULL DEFAULT 0;
     ALTER TABLE b4_threads ADD COLUMN metadata TEXT;
     ALTER TABLE b4_grants ADD COLUMN principal_id TEXT;
     ALTER TABLE b4_grants ADD COLUMN tenant_id TEXT;
     UPDATE b4_threads SET route_id = ${keyAt("info", "$.routeId")},
       status = CASE WHEN info ->> '$.hasFailed' THEN 'error' ELSE 'idle' END WHERE json_valid(info);
     UPDATE b4_grants SET principal_id = ${keyAt("scope", "$[1]")} WHERE scope LIKE '["principal",%';
     ${MARK_INTERRUPTED}
     ${TENANT_INDEXES}`,

    `CREATE TABLE b4_usage (
       called_at INTEGER NOT NULL,
       call_id TEXT NOT NULL,
       principal_id TEXT,
       tenant_id TEXT,
       route_id TEXT NOT NULL,
       model TEXT NOT NULL,
       calls INTEGER NOT NULL,
       estimated_calls INTEGER NOT NULL,
       input_tokens INTEGER NOT NULL,
       output_tokens INTEGER NOT NULL,
       cached_input_tokens INTEGER NOT NULL,
       cache_write_input_tokens INTEGER NOT NULL,
       reasoning_tokens INTEGER NOT NULL,
       is_folded INTEGER NOT NULL DEFAULT 0,
       PRIMARY KEY (called_at, call_id)
     ) STRICT, WITHOUT ROWID;

     CREATE TABLE b4_usage_groups (
       group_id TEXT PRIMARY KEY,
       version INTEGER NOT NULL,
       last_span INTEGER NOT NULL,
       has_principal INTEGER NOT NULL,
       group_key TEXT UNIQUE,
       principal_id TEXT,
       tenant_id TEXT,
       route_id TEXT NOT NULL,
       model TEXT NOT NULL
     ) STRICT;

     CREATE TABLE b4_usage_totals (
       group_id TEXT NOT NULL,
       starts_at INTEGER NOT NULL,
       sums TEXT NOT NULL,
       PRIMARY KEY (group_id, starts_at)
     ) STRICT, WITHOUT ROWID;

     CREATE TABLE b4_quota_counts (
       counter TEXT NOT NULL,
       shard INTEGER NOT NULL,
       ends_at INTEGER NOT NULL,
       used INTEGER NOT NULL,
       PRIMARY KEY (counter, shard)
     ) STRICT, WITHOUT ROWID;

     ${USAGE_INDEXES}`,

    `ALTER TABLE b4_leases ADD COLUMN principal_id TEXT;
     ALTER TABLE b4_leases ADD COLUMN tenant_id TEXT;
     CREATE TABLE b4_erasures (mark TEXT PRIMARY KEY, erased_at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
     ${RARE_THREAD_INDEXES}`,

    `CREATE TABLE b4_wake_ups (
       thread_id TEXT NOT NULL REFERENCES b4_threads ON DELETE CASCADE,
       wake_key TEXT NOT NULL,
       due_at INTEGER,
       needs_thread INTEGER NOT NULL,
       attempts INTEGER NOT NULL,
       stamp TEXT NOT NULL,
       principal_id TEXT,
       tenant_id TEXT,
       body TEXT NOT NULL,
       PRIMARY KEY (thread_id, wake_key)
     ) STRICT;

     ${WAKE_UP_INDEXES}`,
  ],
};

export const CALLS_SCHEMA: Schema = {
  name: "calls",
  migrations: [
    `CREATE TABLE b4_tool_calls (
       id INTEGER PRIMARY KEY,
       thread_id TEXT NOT NULL,
       call_id TEXT NOT NULL,
       call TEXT NOT NULL,
       status TEXT NOT NULL CHECK (status IN ('outstanding', 'answered', 'voided')),
       result TEXT,
       settled_at INTEGER,
       UNIQUE (thread_id, call_id)
     ) STRICT;

     CREATE INDEX b4_tool_calls_settled ON b4_tool_calls (settled_at) WHERE settled_at IS NOT NULL;`,

    // As above: these stop the writes of 0.1.0.
    `ALTER TABLE b4_tool_calls RENAME COLUMN id TO ordinal;
     ALTER TABLE b4_tool_calls RENAME COLUMN thread_id TO thread_key;`,

    lookupColumn("TEXT"),
  ],
};
