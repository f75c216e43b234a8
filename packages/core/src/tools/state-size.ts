import { isJsonObject } from "@b4run/toolloop/internal";
import { ownValue } from "../own-keys.ts";

export function jsonBytes(value: unknown): number {
  return value === undefined ? 0 : Buffer.byteLength(JSON.stringify(value));
}

/** How many more bytes of JSON `after` takes than `before`. What they share is not read. */
export function growthOf(before: unknown, after: unknown): number {
  if (before === after) return 0;
  if (Array.isArray(before) && Array.isArray(after)) {
    let growth = commas(after.length) - commas(before.length);
    for (let index = 0; index < Math.max(before.length, after.length); index++)
      growth += growthOf(before[index], after[index]);
    return growth;
  }
  if (!isJsonObject(before) || !isJsonObject(after)) return jsonBytes(after) - jsonBytes(before);

  const [oldKeys, keys] = [Object.keys(before), Object.keys(after)];
  let growth = commas(keys.length) - commas(oldKeys.length);
  for (const key of keys) {
    const was = ownValue(before, key);
    growth += growthOf(was, after[key]) + (was === undefined ? labelBytes(key) : 0);
  }
  for (const key of oldKeys)
    if (!Object.hasOwn(after, key)) growth -= labelBytes(key) + jsonBytes(before[key]);
  return growth;
}

const commas = (members: number): number => Math.max(members - 1, 0);
const labelBytes = (key: string): number => jsonBytes(key) + ":".length;
