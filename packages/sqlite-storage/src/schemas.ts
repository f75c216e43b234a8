import type { Schema } from "@b4run/sql-storage";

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
  ],
};
