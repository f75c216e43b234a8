// What errands did and saw, as lines in a file, which no crash of a server can take back.
import { appendFileSync, readFileSync } from "node:fs";

export interface Entry {
  /**
   * Of an errand: the tool was `entered`, or a hook was told that it was `requested` or `decided`.
   * Of an act: it `began`, its function `ran`, or the tool `saw` its value.
   */
  event: "entered" | "requested" | "decided" | "began" | "ran" | "saw";
  key: string;
  value: string;
  at: number;
}

const parseEntry: (json: string) => Entry = JSON.parse;

export function note(event: Entry["event"], key: string, value = ""): void {
  const entry: Entry = { event, key, value, at: Date.now() };
  appendFileSync(`${process.env.CHAOS_DIR}/journal`, `${JSON.stringify(entry)}\n`);
}

/** The entries of one event about one key, oldest first. */
export type Journal = (event: Entry["event"], key: string) => Entry[];

export function readEntries(dir: string): Entry[] {
  return readFileSync(`${dir}/journal`, "utf8")
    .split("\n")
    .slice(0, -1)
    .map((line) => parseEntry(line));
}

export function toJournal(entries: readonly Entry[]): Journal {
  const groups = Map.groupBy(entries, ({ event, key }) => `${event} ${key}`);
  return (event, key) => groups.get(`${event} ${key}`) ?? [];
}
