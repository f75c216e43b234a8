import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { UserError } from "../problems.ts";

/** A file's text. Read in another encoding, a prompt or a key would be garbled without a word. */
export function readUtf8(path: string): string {
  const bytes = readFileSync(path);
  // UTF-16 without a byte order mark can be valid UTF-8, but for its zero bytes.
  if (!isUtf8(bytes) || bytes.subarray(0, 2).includes(0))
    throw new UserError(`${path} is in another encoding, such as Windows-1252 or UTF-16. Save it as UTF-8`);
  // Unlike `toString`, this drops a byte order mark.
  return new TextDecoder().decode(bytes);
}
