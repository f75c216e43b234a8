// The state that a thread shares with its client. A value is never changed in place, so versions share their parts.
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { ownValue, setOwn } from "../own-keys.ts";

/** Clients that keep no state send one of these with every request. */
export function isEmptyState(state: unknown): boolean {
  return state === undefined || state === null || (isJsonObject(state) && Object.keys(state).length === 0);
}

/** Keys that `changes` lacks keep their stored values. */
export function mergeState(stored: unknown, changes: unknown): unknown {
  if (isEmptyState(changes)) return undefined;
  return isJsonObject(stored) && isJsonObject(changes) ? { ...stored, ...changes } : changes;
}

/** So much of the head and tail of a string or a list stays, and `middle` goes between. */
interface Splice<Middle> {
  head: number;
  middle: Middle;
  tail: number;
}

/**
 * State is stored as changes, or one that grows with a thread would take the square of it.
 * JSON Patch would not do: it replaces a long string whole.
 */
export type Delta =
  | { set: unknown }
  | Splice<string | unknown[]>
  /** A list that keeps its length. */
  | { items: [number, Delta][] }
  /** An object. A key without a delta is removed. */
  | { keys: [string, Delta?][] };

export function diff(before: unknown, after: unknown): Delta {
  return changeOf(before, after) ?? (isJsonObject(after) ? { keys: [] } : { set: after });
}

export function isSameJson(one: unknown, other: unknown): boolean {
  return changeOf(one, other) === undefined;
}

/** Comparing is part of the one descent. Doing it first, at each level, would multiply the cost by the depth. */
function changeOf(before: unknown, after: unknown): Delta | undefined {
  if (before === after) return undefined;
  if (typeof before === "string" && typeof after === "string") return splice(before, after);
  if (isJsonObject(before) && isJsonObject(after)) return changeOfKeys(before, after);
  if (!Array.isArray(before) || !Array.isArray(after)) return { set: after };
  if (before.length !== after.length) return splice(before, after);

  const items: [number, Delta][] = [];
  for (const [index, item] of after.entries()) {
    const change = changeOf(before[index], item);
    if (change) items.push([index, change]);
  }
  return items.length > 0 ? { items } : undefined;
}

function changeOfKeys(before: JsonObject, after: JsonObject): Delta | undefined {
  const keys: [string, Delta?][] = [];
  for (const key of Object.keys(after)) {
    const change = changeOf(ownValue(before, key), after[key]);
    if (change) keys.push([key, change]);
  }
  for (const key of Object.keys(before)) if (!Object.hasOwn(after, key)) keys.push([key]);
  return keys.length > 0 ? { keys } : undefined;
}

export function splice(before: unknown[], after: unknown[]): Splice<unknown[]>;
export function splice(before: string, after: string): Splice<string>;
export function splice(before: string | unknown[], after: string | unknown[]): Splice<string | unknown[]> {
  const shorter = Math.min(before.length, after.length);
  const isSame = (index: number): boolean => isSameJson(before.at(index), after.at(index));
  const agree = typeof before === "string" ? (index: number) => before.at(index) === after.at(index) : isSame;
  let head = 0;
  let tail = 0;
  while (head < shorter && agree(head)) head++;
  while (head + tail < shorter && agree(-1 - tail)) tail++;
  return { head, middle: after.slice(head, after.length - tail), tail };
}

/**
 * Leaves `before` and the deltas as they are. An object or a list is copied when it first changes, and
 * the copy takes the later changes, so many deltas cost the state once.
 */
export function patch(before: unknown, deltas: readonly Delta[]): unknown {
  const copies = new WeakSet<object>();

  function writable<Value extends object>(value: Value, copy: (value: Value) => Value): Value {
    const own = copies.has(value) ? value : copy(value);
    copies.add(own);
    return own;
  }

  function apply(value: unknown, delta: Delta): unknown {
    if ("set" in delta) return delta.set;
    if ("keys" in delta) {
      const object = writable<JsonObject>(isJsonObject(value) ? value : {}, (it) => ({ ...it }));
      for (const [key, change] of delta.keys) {
        if (change) setOwn(object, key, apply(ownValue(object, key), change));
        else delete object[key];
      }
      return object;
    }
    if ("head" in delta && !Array.isArray(value)) {
      const text = String(value);
      return text.slice(0, delta.head) + String(delta.middle) + text.slice(text.length - delta.tail);
    }

    const list = writable<unknown[]>(Array.isArray(value) ? value : [], (it) => [...it]);
    if ("items" in delta) {
      for (const [index, change] of delta.items) list[index] = apply(list[index], change);
    } else {
      const tail = list.slice(list.length - delta.tail);
      list.length = delta.head;
      for (const items of [delta.middle, tail]) for (const item of items) list.push(item);
    }
    return list;
  }

  return deltas.reduce(apply, before);
}
