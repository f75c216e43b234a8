// The state that a thread shares with its client.
import { isDeepStrictEqual } from "node:util";
import { isJsonObject } from "@b4run/toolloop/internal";

/** Clients that keep no state send one of these with every request. */
export function isEmptyState(state: unknown): boolean {
  return state === undefined || state === null || (isJsonObject(state) && Object.keys(state).length === 0);
}

/** A copy as storage and the client will have it. Throws if the value is not JSON. */
export function toJsonState(state: unknown): unknown {
  const text: string | undefined = JSON.stringify(state);
  if (text === undefined) throw new TypeError("setState takes a JSON value.");
  return JSON.parse(text);
}

/** Keys that `changes` lacks keep their stored values. */
export function mergeState(stored: unknown, changes: unknown): unknown {
  if (isEmptyState(changes)) return undefined;
  return isJsonObject(stored) && isJsonObject(changes) ? { ...stored, ...changes } : changes;
}

/**
 * State is stored as changes, or one that grows with a thread would take the square of it.
 * JSON Patch would not do: it replaces a long string whole.
 */
export type Delta =
  | { set: unknown }
  /** A string or a list: so much of its head and tail stays, and `middle` goes between. */
  | { head: number; middle: string | unknown[]; tail: number }
  /** An object. A key without a delta is removed. */
  | { keys: [string, Delta?][] };

export function diff(before: unknown, after: unknown): Delta {
  if (typeof before === "string" && typeof after === "string") return splice(before, after);
  if (Array.isArray(before) && Array.isArray(after)) return splice(before, after);
  if (!isJsonObject(before) || !isJsonObject(after)) return { set: after };

  const old = new Map(Object.entries(before));
  const changed = Object.entries(after).filter(([key, value]) => !isDeepStrictEqual(old.get(key), value));
  const removed = [...old.keys()].filter((key) => !Object.hasOwn(after, key));
  return {
    keys: [
      ...changed.map(([key, value]): [string, Delta] => [key, diff(old.get(key), value)]),
      ...removed.map((key): [string] => [key]),
    ],
  };
}

function splice(before: string | unknown[], after: string | unknown[]): Delta {
  const shorter = Math.min(before.length, after.length);
  const isSame = (index: number): boolean => isDeepStrictEqual(before.at(index), after.at(index));
  let head = 0;
  let tail = 0;
  while (head < shorter && isSame(head)) head++;
  while (head + tail < shorter && isSame(-1 - tail)) tail++;
  return { head, middle: after.slice(head, after.length - tail), tail };
}

/** Leaves `before` as it is. */
export function patch(before: unknown, delta: Delta): unknown {
  if ("set" in delta) return delta.set;
  if ("keys" in delta) {
    const entries = new Map(Object.entries(isJsonObject(before) ? before : {}));
    for (const [key, change] of delta.keys) {
      if (change) entries.set(key, patch(entries.get(key), change));
      else entries.delete(key);
    }
    return Object.fromEntries(entries);
  }

  const { head, middle, tail } = delta;
  if (Array.isArray(before)) return before.slice(0, head).concat(middle, before.slice(before.length - tail));
  const text = String(before);
  return text.slice(0, head) + String(middle) + text.slice(text.length - tail);
}
