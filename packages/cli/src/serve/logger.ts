import { type DestinationStream, type Logger, pino } from "pino";
import { printable, UserError } from "../problems.ts";

const LEVELS = ["silent", "error", "warn", "info", "debug"];

/** Writes JSON lines to standard output, unless given another destination. */
export function createLogger(destination?: DestinationStream): Logger {
  const level = process.env.LOG_LEVEL?.trim().toLowerCase() || "info";
  if (![...LEVELS, "trace", "fatal"].includes(level)) {
    throw new UserError(`LOG_LEVEL must be one of ${LEVELS.join(", ")}, not "${printable(level)}".`);
  }
  // JSON lets some controls through. Their escapes are JSON too, so a line parses as it did.
  return pino({ level, hooks: { streamWrite: printable } }, destination);
}
