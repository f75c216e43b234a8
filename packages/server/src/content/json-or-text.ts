import { MAX_NESTING, nestsDeeperThan } from "@b4run/core/service";

/** Text that is JSON as its value, and any other as it is. */
export function jsonOrText(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    // Any depth can be parsed, but not written again.
    return nestsDeeperThan(value, MAX_NESTING) ? text : value;
  } catch {
    return text;
  }
}
