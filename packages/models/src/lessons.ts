// What the process learns of a provider is kept by account, so that a model which is made for each run has it too.
import { hash } from "node:crypto";
import QuickLRU from "quick-lru";

const KEPT_LESSONS = 10_000;

/** A map that stays small however many tenants there are. What was used longest ago goes, and can be learnt again. */
export function newLessons<Value>(): Map<string, Value> {
  return new QuickLRU({ maxSize: KEPT_LESSONS });
}

const ids = new WeakMap<object, string>();

/** Names one object, without keeping it alive. */
export function idOf(instance: object): string {
  const id = ids.get(instance) ?? crypto.randomUUID();
  ids.set(instance, id);
  return id;
}

/** The same for parts with equal data. A function, or an instance of a class, equals only itself. It shows no key. */
export function accountOf(...parts: unknown[]): string {
  const seen = new Set<object>();
  function describe(value: unknown): unknown {
    if (typeof value === "function") return idOf(value);
    if (typeof value !== "object" || value === null) return String(value);
    const isData = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
    if (!isData || seen.has(value)) return idOf(value);
    seen.add(value);
    return Object.entries(value).map(([key, part]) => [key, describe(part)]);
  }
  return hash("sha256", JSON.stringify(describe(parts)), "base64url");
}
