import { readFileSync } from "node:fs";
import { join } from "node:path";

const PAGE = readFileSync(join(import.meta.dirname, "../../docs/storage.md"), "utf8");

/** The one block of code in the manual's page on storage that holds `words`. */
export function documentedSteps(words: string) {
  const blocks = Array.from(PAGE.matchAll(/^```\w+\n(.*?)^```/gms), ([, code]) => code);
  const [block, ...others] = blocks.filter((code) => code.includes(words));
  if (!block || others.length > 0) throw new Error(`docs/storage.md must have one block with "${words}".`);
  return block;
}
