import { statSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { expand } from "dotenv-expand";
import { readUtf8 } from "./utf8.ts";

/** The later file wins, as in Next.js and Vite. */
export const ENV_FILES: readonly string[] = [".env", ".env.local"];

type Variables = NodeJS.Dict<string>;

/** Adds the app's `.env` files to the environment. A variable that is already set wins. */
export function loadEnv(root: string, onError: (file: string, error: unknown) => void): void {
  const written: Variables = {};
  for (const file of ENV_FILES) {
    const path = join(root, file);
    try {
      // A folder of that name is usually Python's virtual environment.
      if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false)
        Object.assign(written, parseEnv(readUtf8(path).replaceAll(/\r\n?/g, "\n")));
    } catch (error) {
      onError(file, error);
    }
  }
  for (const name of Object.keys(written)) process.env[name] ??= valueOf(name, written);
}

/** Stands in for a "$" that refers to nothing, as in a password. No variable can hold this character. */
const DOLLAR = "\0";

/** A variable with its references expanded, in whatever order they were written. One to itself is unset. */
function valueOf(name: string, { [name]: text, ...others }: Variables): string | undefined {
  if (process.env[name] !== undefined || !text?.includes("$")) return process.env[name] ?? text;

  const processEnv: Record<string, string> = {};
  for (const [, brace, reference = ""] of text.matchAll(/\$(\{?)(\w+)/g)) {
    const value = valueOf(reference, others) ?? (brace ? "" : `$${reference}`);
    processEnv[reference] = value.replaceAll("$", DOLLAR);
  }
  return expand({ parsed: { "": text }, processEnv }).parsed?.[""]?.replaceAll(DOLLAR, "$");
}
