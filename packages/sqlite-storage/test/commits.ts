import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The frame that ends a commit has the database's size in its header. Each commit is at most one sync. */
export function commitsIn(dir: string) {
  const log = readFileSync(join(dir, "threads.sqlite-wal"));
  let commits = 0;
  for (let frame = 32; frame < log.length; frame += 24 + log.readUInt32BE(8))
    if (log.readUInt32BE(frame + 4) > 0) commits++;
  return commits;
}
