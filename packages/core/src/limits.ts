// The limits that no config changes.

/** The longest thread, run, message or call id, and the longest tool name. */
export const MAX_ID_LENGTH = 256;

/** The deepest nesting of any JSON value in a request. */
export const MAX_NESTING = 256;

/** Stops descending at the limit, so no input can overflow the stack. */
export function nestsDeeperThan(value: unknown, limit: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return limit === 0 || Object.values(value).some((child) => nestsDeeperThan(child, limit - 1));
}
