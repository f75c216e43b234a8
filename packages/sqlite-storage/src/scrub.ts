// `secure_delete` zeroes a row where it is. But as SQLite moves rows between pages it can leave a copy in a
// page's unused space, which only rebuilding the file clears.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type Sqlite from "better-sqlite3";
import { emptyLog } from "./log.ts";

/** For another process's write, and then for its read, such as a backup's. */
const PATIENCE_MS = 60_000;

/** It uses Node's own SQLite, since a bundler may have put ours where a script cannot find it. */
const REBUILD = `try {
  new (require("node:sqlite").DatabaseSync)(process.argv[1]).exec(
    "PRAGMA busy_timeout = ${PATIENCE_MS}; PRAGMA secure_delete = ON; PRAGMA fullfsync = ON; VACUUM; PRAGMA wal_checkpoint");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}`;

/** A child process does the rebuilding, so this one goes on serving reads. Writes wait for it. */
export async function scrub(connection: Sqlite.Database): Promise<void> {
  const failure = (reason: string): Error =>
    new Error(
      `What was erased may still be in ${connection.name}: ${reason}. Erase again once that is put right.`,
    );
  // The app's own options, such as a loader or an inspector's port, are not for the child.
  const env = { ...process.env, NODE_OPTIONS: "--no-warnings" };
  await promisify(execFile)(process.execPath, ["--input-type=commonjs", "-e", REBUILD, connection.name], {
    env,
  }).catch((error: Error & { stderr?: string }) => {
    throw failure(error.stderr?.trim() || error.message);
  });
  if (!(await emptyLog(connection, PATIENCE_MS)))
    throw failure("another process is reading it, or the disk is full");
}
