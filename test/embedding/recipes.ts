import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/app.ts";

const PAGE = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");

/** The manual's block of code whose first line names `file`, as the files of an app. */
export function recipe(file: string) {
  const blocks = Array.from(PAGE.matchAll(/^```ts\n(.*?)^```/gms), ([, code]) => code);
  const block = blocks.find((code) => code.startsWith(`// ${file}\n`));
  if (!block) throw new Error(`docs/embedding.md has no block named ${file}.`);
  return { [file]: block };
}
