import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { keepOutOfGit } from "./gitignore.ts";
import { whenUnlocked } from "./locks.ts";

/** Long enough to wait for another process's migration. */
const BOOT_TIMEOUT_MS = 60_000;

const SETTINGS = [
  "journal_mode = WAL",
  "synchronous = FULL",
  // On macOS, a plain fsync stops at the drive's cache.
  "fullfsync = ON",
  // A checkpoint syncs twice. But at the default of 1,000 pages, the log alone is over 4 MB.
  "wal_autocheckpoint = 640",
  // The log grows for as long as anything reads, and would otherwise keep that size.
  "journal_size_limit = 4194304",
  // At every delete, because pruned events and records also hold a thread's text.
  "secure_delete = ON",
];

/** Opens or creates a file, and has `upgrade` bring its tables up to date. It may be run more than once. */
export async function connect(
  path: string,
  upgrade: (connection: Sqlite.Database) => void,
): Promise<Sqlite.Database> {
  let connection: Sqlite.Database | undefined;
  try {
    // Transcripts hold private tool output, so other users of the machine stay out.
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    const opened = (connection = new Sqlite(path, { timeout: 0 }));
    await whenUnlocked(() => {
      for (const setting of SETTINGS) opened.exec(`PRAGMA ${setting}`);
      const isNew = opened.pragma("schema_version", { simple: true }) === 0;
      if (isNew) opened.exec(MARK_AS_CLEAN);
      upgrade(opened);
    }, BOOT_TIMEOUT_MS);
    clearOldRemains(opened);
    keepOutOfGit(path);
    return opened;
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

const MARK_AS_CLEAN = "PRAGMA user_version = 1";

/** A file that was written without `secure_delete` has deleted text in its free space, so it is rebuilt once. */
function clearOldRemains(connection: Sqlite.Database): void {
  if (connection.pragma("user_version", { simple: true }) !== 0) return;
  try {
    connection.exec(`VACUUM; ${MARK_AS_CLEAN}; PRAGMA wal_checkpoint(TRUNCATE)`);
  } catch {
    // It takes the lock, and room for a copy. Without those b4 still serves, and the next boot tries again.
  }
}
