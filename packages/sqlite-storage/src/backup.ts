import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { emptyLog } from "./log.ts";
import { syncFolder } from "./migrate.ts";

/**
 * `VACUUM INTO` reads one snapshot and keeps no writer waiting, where SQLite's backup API starts over at each
 * write. The copy gets its name only once it is whole and on disk. It blocks, so it is not for a server's process.
 */
export async function backUp(path: string, file: string): Promise<void> {
  if (!existsSync(path)) throw new Error(`There is no database at ${path}.`);
  if (existsSync(file)) throw new Error(`${file} already exists. Name a new file.`);

  const partial = `${file}.${crypto.randomUUID()}.partial`;
  const copy = openSync(partial, "wx", 0o600);
  let connection: Sqlite.Database | undefined;
  try {
    connection = new Sqlite(path, { fileMustExist: true });
    connection.prepare("VACUUM INTO ?").run(partial);
    fsyncSync(copy);
    renameSync(partial, file);
    syncFolder(dirname(file));
    // The log has grown meanwhile, and a server would have to stop for all of it. Waiting would hold its lock.
    await emptyLog(connection.exec("PRAGMA busy_timeout = 0; PRAGMA fullfsync = ON"));
  } finally {
    connection?.close();
    closeSync(copy);
    rmSync(partial, { force: true });
  }
}
