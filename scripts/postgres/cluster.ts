import { execFile } from "node:child_process";
import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { findProgram, newOwnedFolder, OWNER } from "./programs.ts";

const INITDB_OPTIONS = ["--username=b4", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"];

/** The path of one of Postgres's programs, all of the same version. */
export function serverProgram(name: string): string {
  const initdb = findProgram("initdb");
  if (!initdb) throw new Error("No initdb was found. Install Postgres.");
  return join(dirname(realpathSync(initdb)), name);
}

/** Resolves to a data folder that no server has used. In a test run it is a copy, which costs far less. */
export async function newCluster(): Promise<string> {
  const { B4_TEST_CLUSTER: original } = process.env;
  const program = original ? "cp" : serverProgram("initdb");
  const dir = newOwnedFolder();
  const args = original ? ["-Rp", `${original}/.`, dir] : ["-D", dir, ...INITDB_OPTIONS];
  await promisify(execFile)(program, args, { ...OWNER, cwd: dir });
  return dir;
}
