// The limits that no config changes.

/** The longest thread, run, message or call id, and the longest tool name. */
export const MAX_ID_LENGTH = 256;

/** The deepest nesting of any JSON value in a request. */
export const MAX_NESTING = 256;

/** The longest that anything waits. */
export const YEAR_MS: number = 365 * 24 * 60 * 60 * 1000;

export { nestsDeeperThan } from "@b4run/toolloop/internal";
