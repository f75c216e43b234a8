import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";

const BUSY_TIMEOUT_MS = 5000;
/** Long enough to wait for another process's migration. */
const BOOT_TIMEOUT_MS = 60_000;
/** At the default of 1,000 pages, the log would outweigh a long conversation. */
const LOG_PAGES = 512;

/** Opens or creates a file, and has `upgrade` bring its tables up to date. */
export async function connect(
  path: string,
  upgrade: (connection: Sqlite.Database) => void,
): Promise<Sqlite.Database> {
  let connection: Sqlite.Database | undefined;
  try {
    // Transcripts hold private tool output, so other users of the machine stay out.
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    connection = new Sqlite(path, { timeout: BOOT_TIMEOUT_MS });
    await useWriteAheadLog(connection);
    // On macOS, a plain fsync stops at the drive's cache.
    connection.exec(
      `PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA wal_autocheckpoint = ${LOG_PAGES}`,
    );
    upgrade(connection);
    return connection.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  } catch (cause) {
    connection?.close();
    throw cause instanceof CannotOpenError ? cause : new CannotOpenError(path, cause);
  }
}

export class CannotOpenError extends Error {
  constructor(path: string, cause: unknown) {
    super(`Cannot open ${path}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}

export function isBusy(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && error.code.startsWith("SQLITE_BUSY");
}

/** SQLite skips its busy timeout for this switch, so processes that boot together must retry. */
async function useWriteAheadLog(connection: Sqlite.Database): Promise<void> {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      connection.pragma("journal_mode = WAL");
      return;
    } catch (error) {
      if (!isBusy(error) || Date.now() > deadline) throw error;
      await sleep(10);
    }
  }
}
