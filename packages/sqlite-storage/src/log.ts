import { setTimeout as sleep } from "node:timers/promises";
import type Sqlite from "better-sqlite3";

const RETRY_MS = 50;

/** Moves the write-ahead log into the database and cuts it to nothing. False if another process is in the way. */
function tryToEmptyLog(connection: Sqlite.Database): boolean {
  try {
    // The first does the copying, and unlike the second keeps no writer waiting.
    connection.pragma("wal_checkpoint(PASSIVE)");
    return connection.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) === 0;
  } catch {
    // The disk is full. What is in the log is committed all the same.
    return false;
  }
}

/** Resolves to whether the log was emptied in about that time. */
export async function emptyLog(connection: Sqlite.Database, patienceMs = 1000): Promise<boolean> {
  for (let tries = patienceMs / RETRY_MS; tries > 0 && connection.open; tries--) {
    if (tryToEmptyLog(connection)) return true;
    await sleep(RETRY_MS);
  }
  return false;
}

/** Keeps trying while the connection is open, as a backup may read for minutes. It keeps no process alive. */
export async function emptyLogLater(connection: Sqlite.Database): Promise<void> {
  while (connection.open && !tryToEmptyLog(connection)) await sleep(RETRY_MS * 5, undefined, { ref: false });
}
