// The one place where a value from a tool's code becomes JSON: a result, a filtered result, a state.
import { Stream } from "node:stream";
import { types } from "node:util";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { ownValue, setOwn } from "../own-keys.ts";

/** Its message completes "The value ...". It names keys, and quotes no value. */
export class NotJsonError extends Error {}

interface JsonRules {
  /** Stops a value that has no end. The caller measures the rest. */
  maxBytes: number;
  maxDepth: number;
  /** What stands in for binary data. Without it, such data is refused. */
  describeBytes?: (count: number) => string;
}

/**
 * A copy that keeps what `JSON.stringify` would lose, or a `NotJsonError`. Parts that are the same
 * in `previous`, which must be JSON, are shared with it.
 */
export function toJson(
  root: unknown,
  { maxBytes, maxDepth, describeBytes }: JsonRules,
  previous?: unknown,
): unknown {
  const ancestors = new Set<object>();
  const path: (string | number)[] = [];
  let bytes = 0;

  function refuse(what: string): never {
    throw new NotJsonError(`holds ${what} at ${["#", ...path].join("/").slice(0, 200)}`);
  }

  function spend(count: number): void {
    if ((bytes += count) > maxBytes) throw new NotJsonError(`is larger than ${maxBytes} bytes`);
  }

  function convert(given: unknown, old: unknown): unknown {
    if (given === old) return old;
    const value = isObject(given) ? simplify(given) : given;
    if (!isObject(given) || !isObject(value)) {
      const scalar = toScalar(value);
      if (scalar !== undefined) spend(typeof scalar === "string" ? scalar.length + 2 : 1);
      return scalar;
    }
    if (ancestors.has(given)) refuse("a circular reference");
    if (path.length >= maxDepth) throw new NotJsonError(`nests deeper than ${maxDepth} levels`);
    spend(2);
    ancestors.add(given);
    const converted = isIterable(value) ? toList(value, old) : toRecord(value, old);
    ancestors.delete(given);
    return converted;
  }

  function convertAt(key: string | number, value: unknown, old: unknown): unknown {
    path.push(key);
    const converted = convert(value, old);
    path.pop();
    return converted;
  }

  function toList(items: Iterable<unknown>, old: unknown): unknown {
    const before: unknown[] = Array.isArray(old) ? old : [];
    const list: unknown[] = [];
    for (const item of items) {
      if (list.length > 0) spend(1);
      list.push(convertAt(list.length, item, before[list.length]) ?? null);
    }
    return before === old && list.length === before.length && list.every((it, at) => it === before[at])
      ? old
      : list;
  }

  /** Keys keep their old order, as they do when the change is replayed from storage. */
  function toRecord(fields: object, old: unknown): unknown {
    const before = isJsonObject(old) ? old : {};
    let record: JsonObject | undefined;
    for (const key of Object.keys(fields)) {
      const was = ownValue(before, key);
      const converted = convertAt(key, Reflect.get(fields, key), was);
      if (converted !== undefined) spend(key.length);
      if (converted === was) continue;
      record ??= { ...before };
      if (converted === undefined) delete record[key];
      else setOwn(record, key, converted);
    }
    for (const key of Object.keys(before))
      if (!Object.hasOwn(fields, key)) delete (record ??= { ...before })[key];
    return record ?? before;
  }

  /** A scalar, something iterable, or an object whose own fields say what it is. */
  function simplify(value: object): unknown {
    const prototype: object | null = Object.getPrototypeOf(value);
    const toJSON: unknown = Reflect.get(value, "toJSON");
    const hasToJson = typeof toJSON === "function";
    if (!hasToJson && (prototype === Object.prototype || prototype === null || Array.isArray(value)))
      return value;

    const size = byteCountOf(value);
    if (size !== undefined) return describeBytes?.(size) ?? refuse("binary data");
    if (types.isDate(value)) return value.toJSON() ?? "Invalid Date";
    if (hasToJson) return toJSON.call(value, String(path.at(-1) ?? ""));
    if (types.isBoxedPrimitive(value)) return value.valueOf();
    if (types.isRegExp(value)) return String(value);
    if (value instanceof Error) return Object.assign({ name: value.name, message: value.message }, value);
    if (types.isMap(value) && [...value.keys()].every((key) => typeof key === "string"))
      return Object.fromEntries(value);
    if (isCollection(value)) return value;
    if (value instanceof Stream || hidesItsData(value, prototype))
      refuse(`an object of class ${value.constructor?.name || "(anonymous)"}, whose data JSON cannot read,`);
    return Object.fromEntries(Object.entries(value));
  }

  return convert(root, previous);
}

function toScalar(value: unknown): unknown {
  if (typeof value === "function" || typeof value === "symbol") return undefined;
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : String(value);
  // A JSON parser would round a larger number.
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  return value;
}

/** Other typed arrays, such as an embedding's, are lists of numbers. */
function byteCountOf(value: object): number | undefined {
  if (value instanceof Blob) return value.size;
  const isBytes =
    types.isAnyArrayBuffer(value) ||
    types.isDataView(value) ||
    types.isUint8Array(value) ||
    types.isUint8ClampedArray(value);
  return isBytes ? value.byteLength : undefined;
}

/** An iterable with fields of its own, such as a page of results, is read by those. */
function isCollection(value: object): boolean {
  return (
    Array.isArray(value) ||
    types.isTypedArray(value) ||
    (isIterable(value) && Object.keys(value).length === 0)
  );
}

/** As a Promise, a Response or a class with private fields does. It would pass for `{}`. */
function hidesItsData(value: object, prototype: object | null): boolean {
  if (Object.keys(value).length > 0) return false;
  const members = Object.entries(Object.getOwnPropertyDescriptors(prototype ?? {}));
  return (
    Symbol.toStringTag in value || members.some(([name, member]) => name !== "__proto__" && "get" in member)
  );
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function isIterable(value: object): value is Iterable<unknown> {
  return Symbol.iterator in value;
}
