import {
  lookupColumn,
  MARK_INTERRUPTED,
  RARE_THREAD_INDEXES,
  type Schema,
  TENANT_INDEXES,
  USAGE_INDEXES,
  WAKE_UP_INDEXES,
} from "@b4run/sql-storage";
import { protect, REVOKE_GRANTS } from "./privileges.ts";

// JSON is kept as text, because jsonb refuses NUL and lone surrogates. Keys sort as bytes, so an upgrade
// of the system's locales cannot corrupt an index. B-trees cap their keys, so one of any length is
// indexed by its hash or its head.

// Postgres's JSON functions refuse a text that holds NUL or a lone surrogate anywhere, so old rows are read by pattern.
const STRING_BODY = String.raw`(?:[^"\\]|\\.)*`;
/** No object opens or closes between a member of the outermost one and its end, as metadata comes first. */
const lastMember = (pattern: string): string => `$re$,${pattern}(?:[^"{}]|"${STRING_BODY}")*[}]$$re$`;

export const THREADS_SCHEMA: Schema = {
  name: "threads",
  migrations: [
    `CREATE TABLE b4_leases (
       thread_id text COLLATE "C" PRIMARY KEY,
       token text COLLATE "C" NOT NULL,
       run_id text,
       cancel_requested integer NOT NULL,
       expires_at bigint NOT NULL
     );

     CREATE TABLE b4_threads (
       thread_id text COLLATE "C" PRIMARY KEY,
       owner_id text COLLATE "C",
       created_at bigint NOT NULL,
       updated_at bigint NOT NULL,
       info text NOT NULL
     );

     CREATE INDEX b4_threads_owner ON b4_threads USING hash (owner_id);

     CREATE TABLE b4_grants (
       id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
       grant_key text COLLATE "C" NOT NULL,
       thread_id text COLLATE "C" REFERENCES b4_threads ON DELETE CASCADE,
       EXCLUDE USING hash (grant_key WITH =)
     );

     CREATE INDEX b4_grants_thread ON b4_grants (thread_id);

     CREATE TABLE b4_run_events (
       id bigint GENERATED ALWAYS AS IDENTITY,
       thread_id text COLLATE "C" NOT NULL REFERENCES b4_threads ON DELETE CASCADE,
       token text COLLATE "C" NOT NULL,
       run_id text NOT NULL,
       sequence integer NOT NULL,
       written_at bigint NOT NULL,
       body text NOT NULL,
       PRIMARY KEY (thread_id, token, sequence)
     );

     CREATE TABLE b4_graph_rows (
       thread_id text COLLATE "C" NOT NULL REFERENCES b4_threads ON DELETE CASCADE,
       row_key text COLLATE "C" NOT NULL,
       body text NOT NULL,
       PRIMARY KEY (thread_id, row_key)
     );

     CREATE TABLE b4_checkpoints (
       thread_id text COLLATE "C" NOT NULL REFERENCES b4_threads ON DELETE CASCADE,
       sequence integer NOT NULL,
       body text NOT NULL,
       PRIMARY KEY (thread_id, sequence)
     );`,

    // Events have a new format. Each write of 0.1.0 names a renamed column, so one that still runs writes nothing.
    `ALTER TABLE b4_leases RENAME COLUMN token TO holder;
     ALTER TABLE b4_leases RENAME COLUMN expires_at TO held_until;
     ALTER TABLE b4_grants RENAME COLUMN grant_key TO scope;
     DELETE FROM b4_run_events;`,

    // Only an error can undo a statement, and plain SQL cannot raise one.
    `CREATE OR REPLACE FUNCTION b4_refuse(outcome text) RETURNS text LANGUAGE plpgsql
     AS $$ BEGIN RAISE EXCEPTION USING ERRCODE = 'B4000', MESSAGE = outcome; END $$;`,

    `${REVOKE_GRANTS}
     SELECT b4_revoke_grants('{b4_migrations, b4_leases, b4_threads, b4_grants, b4_run_events, b4_graph_rows, b4_checkpoints}');`,

    // A page of threads is read in order. One owner's are found by the hash index, and only they are sorted.
    `CREATE INDEX b4_threads_updated ON b4_threads (updated_at, thread_id);
     CREATE INDEX b4_threads_created ON b4_threads (created_at, thread_id);`,

    // Every commit names the renamed column, so an older b4 that still runs cannot write a thread without these.
    `ALTER TABLE b4_leases RENAME COLUMN held_until TO lapses_at;
     DROP INDEX b4_threads_owner;
     ALTER TABLE b4_threads ADD COLUMN tenant_id text COLLATE "C";
     ALTER TABLE b4_threads ADD COLUMN route_id text COLLATE "C";
     ALTER TABLE b4_threads ADD COLUMN status text NOT NULL DEFAULT 'idle';
     ALTER TABLE b4_threads ADD COLUMN is_archived integer NOT NULL DEFAULT 0;
     ALTER TABLE b4_threads ADD COLUMN is_paused integer NOT NULL DEFAULT 0;
     ALTER TABLE b4_threads ADD COLUMN metadata text;
     ALTER TABLE b4_grants ADD COLUMN principal_id text COLLATE "C";
     ALTER TABLE b4_grants ADD COLUMN tenant_id text COLLATE "C";
     UPDATE b4_threads SET route_id = substring(info FROM ${lastMember(`"routeId":"(${STRING_BODY})"`)}),
       status = CASE WHEN info ~ ${lastMember('"hasFailed":true')} THEN 'error' ELSE 'idle' END;
     UPDATE b4_grants SET principal_id = substring(scope FROM $re$^."principal","(${STRING_BODY})"$re$);
     ${MARK_INTERRUPTED}
     ${TENANT_INDEXES}
     ANALYZE b4_threads;`,

    `CREATE TABLE b4_usage (
       called_at bigint NOT NULL,
       call_id text COLLATE "C" NOT NULL,
       principal_id text COLLATE "C",
       tenant_id text COLLATE "C",
       route_id text COLLATE "C" NOT NULL,
       model text COLLATE "C" NOT NULL,
       calls bigint NOT NULL,
       estimated_calls bigint NOT NULL,
       input_tokens bigint NOT NULL,
       output_tokens bigint NOT NULL,
       cached_input_tokens bigint NOT NULL,
       cache_write_input_tokens bigint NOT NULL,
       reasoning_tokens bigint NOT NULL,
       is_folded integer NOT NULL DEFAULT 0,
       PRIMARY KEY (called_at, call_id)
     );

     CREATE TABLE b4_usage_groups (
       group_id text COLLATE "C" PRIMARY KEY,
       version bigint NOT NULL,
       last_span bigint NOT NULL,
       has_principal integer NOT NULL,
       group_key text COLLATE "C" UNIQUE,
       principal_id text COLLATE "C",
       tenant_id text COLLATE "C",
       route_id text COLLATE "C" NOT NULL,
       model text COLLATE "C" NOT NULL
     );

     CREATE TABLE b4_usage_totals (
       group_id text COLLATE "C" NOT NULL,
       starts_at bigint NOT NULL,
       sums text NOT NULL,
       PRIMARY KEY (group_id, starts_at)
     );

     CREATE TABLE b4_quota_counts (
       counter text COLLATE "C" NOT NULL,
       shard integer NOT NULL,
       ends_at bigint NOT NULL,
       used bigint NOT NULL,
       PRIMARY KEY (counter, shard)
     );

     ${USAGE_INDEXES}
     ${protect("b4_usage, b4_usage_groups, b4_usage_totals, b4_quota_counts")}`,

    `ALTER TABLE b4_leases ADD COLUMN principal_id text COLLATE "C";
     ALTER TABLE b4_leases ADD COLUMN tenant_id text COLLATE "C";
     CREATE TABLE b4_erasures (mark text COLLATE "C" PRIMARY KEY, erased_at bigint NOT NULL);
     ${RARE_THREAD_INDEXES}
     ${protect("b4_erasures", "b4_usage, b4_usage_groups, b4_usage_totals, b4_quota_counts, b4_erasures")}`,

    `CREATE TABLE b4_wake_ups (
       thread_id text COLLATE "C" NOT NULL REFERENCES b4_threads ON DELETE CASCADE,
       wake_key text COLLATE "C" NOT NULL,
       due_at bigint,
       needs_thread integer NOT NULL,
       attempts integer NOT NULL,
       stamp text NOT NULL,
       principal_id text COLLATE "C",
       tenant_id text COLLATE "C",
       body text NOT NULL,
       PRIMARY KEY (thread_id, wake_key)
     );

     ${WAKE_UP_INDEXES}
     ${protect("b4_wake_ups", "b4_usage, b4_usage_groups, b4_usage_totals, b4_quota_counts, b4_erasures, b4_wake_ups")}`,
  ],
};

export const CALLS_SCHEMA: Schema = {
  name: "calls",
  migrations: [
    `CREATE TABLE b4_tool_calls (
       id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
       thread_id text COLLATE "C" NOT NULL,
       call_id text COLLATE "C" NOT NULL,
       call text NOT NULL,
       status text NOT NULL CHECK (status IN ('outstanding', 'answered', 'voided')),
       result text,
       settled_at bigint,
       UNIQUE (thread_id, call_id)
     );

     CREATE INDEX b4_tool_calls_settled ON b4_tool_calls (settled_at) WHERE settled_at IS NOT NULL;`,

    // As above: these stop the writes of 0.1.0.
    `ALTER TABLE b4_tool_calls RENAME COLUMN id TO ordinal;
     ALTER TABLE b4_tool_calls RENAME COLUMN thread_id TO thread_key;`,

    `${REVOKE_GRANTS}
     SELECT b4_revoke_grants('{b4_migrations, b4_tool_calls}');`,

    lookupColumn('text COLLATE "C"'),
  ],
};
