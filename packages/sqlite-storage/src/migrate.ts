import { closeSync, existsSync, fsyncSync, openSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import {
  type AppliedMigration,
  dueMigrations,
  MARK_INTERRUPTED,
  MIGRATIONS_TABLE,
  type Schema,
} from "@b4run/sql-storage";
import Sqlite from "better-sqlite3";
import { CannotOpenError } from "./connect.ts";
import { CALLS_SCHEMA } from "./schemas.ts";

const RECORD_COLUMNS = "thread_key, call_id, call, status, result, settled_at";

/** All or nothing. Processes that boot together take turns at the write lock, if there is anything to do. */
export function migrate(connection: Sqlite.Database, schemas: readonly Schema[]): void {
  const findDue = (): string =>
    dueMigrations(
      schemas,
      connection.prepare<[], AppliedMigration>("SELECT name, version FROM b4_migrations").all(),
    );
  const hasTables = connection.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'b4_migrations'").get();
  if (hasTables && !findDue()) return;
  withWriteLock(connection, () => connection.exec(MIGRATIONS_TABLE).exec(findDue()));
}

/**
 * Also moves in the records of the file in which 0.1.0 kept them. The file goes only once they are on disk,
 * and copying twice does no harm, so the next boot finishes an interrupted move. The main file's lock guards
 * the old one, so no process reads it while another removes it.
 */
export function migrateWithCallsFile(
  connection: Sqlite.Database,
  schemas: readonly Schema[],
  path: string,
): void {
  // The database goes first: without its log, it could pass for a whole one.
  const files = [path, `${path}-wal`, `${path}-shm`];
  if (!files.some((file) => existsSync(file))) {
    migrate(connection, schemas);
    return;
  }

  withWriteLock(connection, () => {
    migrate(connection, schemas);
    if (existsSync(path)) copyRecords(openCallsFile(path), connection);
  });
  withWriteLock(connection, () => {
    for (const file of files) rmSync(file, { force: true });
    // Or a power cut could bring the file back, with records that were deleted since.
    syncFolder(dirname(path));
  });
}

/** Migrating it stops a 0.1.0 that has it open from adding a record that the copy would miss. */
function openCallsFile(path: string): Sqlite.Database {
  let file: Sqlite.Database | undefined;
  try {
    file = new Sqlite(path, { fileMustExist: true });
    migrate(file, [CALLS_SCHEMA]);
    return file;
  } catch (cause) {
    file?.close();
    throw new CannotOpenError(path, cause);
  }
}

/** Closes `from`. A record that both hold keeps its answer, whichever of them has it. */
function copyRecords(from: Sqlite.Database, to: Sqlite.Database): void {
  try {
    const insert = to.prepare(
      `INSERT INTO b4_tool_calls (${RECORD_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET status = excluded.status, result = excluded.result, settled_at = excluded.settled_at
       WHERE status = 'outstanding'`,
    );
    const records = from.prepare(`SELECT ${RECORD_COLUMNS} FROM b4_tool_calls ORDER BY ordinal`);
    for (const row of records.raw().iterate()) insert.run(row);
    to.exec(MARK_INTERRUPTED);
  } finally {
    from.close();
  }
}

/** Makes a removal or a new name outlast a power cut. Windows has no such call. */
export function syncFolder(path: string): void {
  if (process.platform === "win32") return;
  const folder = openSync(path, "r");
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}

function withWriteLock(connection: Sqlite.Database, work: () => void): void {
  connection.transaction(work).immediate();
}
