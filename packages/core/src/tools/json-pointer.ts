import { unescape } from "node:querystring";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { ownValue } from "../own-keys.ts";

export function isPointer(reference: unknown): reference is string {
  return typeof reference === "string" && /^#(?:\/|$)/.test(reference);
}

/** Follows a JSON Pointer within the schema. */
export function resolve(root: JsonObject, reference: unknown): unknown {
  if (!isPointer(reference)) return undefined;
  let node: unknown = root;
  for (const token of unescape(reference).split("/").slice(1)) {
    const key = token.replaceAll("~1", "/").replaceAll("~0", "~");
    node = isJsonObject(node) ? ownValue(node, key) : Array.isArray(node) ? node[Number(key)] : undefined;
  }
  return node;
}
