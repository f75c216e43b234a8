import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** `.b4` is b4's alone, so all of it is ignored. In any other folder, only the database and its log are. */
export function keepOutOfGit(path: string): void {
  const name = basename(path).replaceAll(/[\\*?[]/g, "\\$&");
  const rules = basename(dirname(path)) === ".b4" ? ["*"] : [`/${name}`, `/${name}-*`];
  const file = join(dirname(path), ".gitignore");
  try {
    const text = existsSync(file) ? readFileSync(file, "utf8") : "";
    const missing = rules.filter((rule) => !text.split(/\r?\n/).includes(rule));
    if (missing.length > 0) appendFileSync(file, `${/[^\n]$/.test(text) ? "\n" : ""}${missing.join("\n")}\n`);
  } catch {
    // A full disk, or a file that is not ours to change, is no reason to refuse to serve.
  }
}
