import { isJsonObject } from "@b4run/toolloop/internal";

/** The value at `path`, in an object whose class belongs to the app and may not be ours to import. */
export function read(value: unknown, ...path: string[]): unknown {
  return path.reduce((node, key) => (isJsonObject(node) ? node[key] : undefined), value);
}
