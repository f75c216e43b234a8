export type JsonObject = Record<string, unknown>;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function hasMethods(value: unknown, names: readonly string[]): boolean {
  return (
    typeof value === "object" &&
    value !== null &&
    names.every((name) => typeof Reflect.get(value, name) === "function")
  );
}

/** A request may nest 256 deep, and a client must be able to send a call back inside one. */
export const MAX_REPLY_NESTING = 240;

/** Stops descending at the limit, so no input can overflow the stack. */
export function nestsDeeperThan(value: unknown, limit: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (limit === 0) return true;
  for (const child of Array.isArray(value) ? value : Object.values(value))
    if (typeof child === "object" && nestsDeeperThan(child, limit - 1)) return true;
  return false;
}

/** Strict on purpose: "repairing" cut-off JSON would run a call that the model never made. */
export function parseArguments(text: string): JsonObject | undefined {
  const input = parseObject(text);
  // Each level takes two characters.
  return text.length > 2 * MAX_REPLY_NESTING && nestsDeeperThan(input, MAX_REPLY_NESTING) ? undefined : input;
}

/** The text of arguments that arrived parsed. Those too deep to write out become a text that does not parse. */
export function writeArguments(input: unknown): string {
  return nestsDeeperThan(input, MAX_REPLY_NESTING) ? "Malformed: nested too deeply" : JSON.stringify(input);
}

export function parseObject(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A replacer for `JSON.stringify`, with which equal values give equal text. */
export function withSortedKeys(_key: string, value: unknown): unknown {
  return isJsonObject(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : value;
}
