import { escapeControls, isJsonObject } from "@b4run/toolloop/internal";
import type { Logger } from "../telemetry.ts";

/** Deeper than any logger prints by default. */
const MAX_DEPTH = 8;

/** The app's logger as b4 calls it: nobody's text can steer a terminal, and a logger that fails stops no run. */
export function guardLogger(logger: Logger): Logger {
  const guard =
    (level: keyof Logger): Logger["info"] =>
    (fields, message) =>
      // The promise takes both a throw and, from an async logger, a rejection.
      void new Promise((resolve) =>
        resolve(logger[level]?.(escapeFields(fields, 0, new Set()), escapeControls(message))),
      ).catch(() => {});
  return { debug: guard("debug"), info: guard("info"), warn: guard("warn"), error: guard("error") };
}

function escapeFields(fields: object, depth: number, seen: Set<object>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [escapeControls(key), escapeValue(value, depth + 1, seen)]),
  );
}

function escapeValue(value: unknown, depth: number, seen: Set<object>): unknown {
  if (typeof value === "string") return escapeControls(value);
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  if (depth > MAX_DEPTH) return "[too deep]";
  // An HTTP client's error holds its socket, whose parts all point at each other.
  if (seen.has(value)) return "[repeated]";
  seen.add(value);
  if (value instanceof Error) return escapeError(value, depth, seen);
  if (Array.isArray(value)) return value.map((item) => escapeValue(item, depth + 1, seen));
  return ArrayBuffer.isView(value) || !isJsonObject(value) ? value : escapeFields(value, depth, seen);
}

/** A copy that loggers print as they would the error, whose stack keeps a line for each frame. */
function escapeError(error: Error, depth: number, seen: Set<object>): Error {
  const { name, message, stack = "", cause } = error;
  const safeMessage = escapeControls(message);
  const hidden = {
    name: escapeControls(name),
    message: safeMessage,
    stack: stack.replace(message, () => safeMessage).replaceAll(/[^\n]+/g, escapeControls),
    ...(cause !== undefined && { cause: escapeValue(cause, depth + 1, seen) }),
    ...(error instanceof AggregateError && { errors: escapeValue(error.errors, depth, seen) }),
  };

  const copy = Object.assign(new Error(), escapeFields(error, depth, seen));
  for (const [key, value] of Object.entries({ constructor: error.constructor, ...hidden }))
    Object.defineProperty(copy, key, { value, configurable: true, writable: true });
  return copy;
}
