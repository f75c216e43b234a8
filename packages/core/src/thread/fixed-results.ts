// What the server writes in place of a tool's own result.

export const ABANDONED_CLIENT_TOOL_RESULT =
  "The client did not return a result for this call. Do not assume that it ran.";

export const CLIENT_TOOL_UNAVAILABLE_RESULT =
  "Error: the client no longer offers this tool, so it did not run.";

export const INVALID_CLIENT_RESULT =
  "Error: the tool ran, but its result does not match the tool's outputSchema, so it was left out.";

export const IN_PROGRESS_RESULT =
  "This call is still in progress. Its result will be given to you when it ends. Do not make the call again.";

export const CANCELLED_RESULT =
  "Error: this call was cancelled while it waited. What it had done until then still stands.";

export const SUBAGENT_STOPPED_RESULT = "Error: the subagent was stopped before this call ended.";

export function subagentFailedResult(code: string): string {
  return `Error: the agent failed before it finished (${code}). What it had done until then still stands.`;
}

export const DENIED_RESULT = "Error: this tool is not permitted, so it did not run.";

/** What clients see when a tool's `clientOutput` fails. */
export const WITHHELD_RESULT = '{"withheld":true}';

/** It says that the tool ran, or the model would call it again. */
export const UNSCREENED_RESULT = "Error: the tool ran, but the app withheld its result.";

export function deniedByUserResult(reason: string): string {
  return `Error: this call was not approved, so it did not run.${reason.trim() && ` The user's reason: ${reason}`}`;
}

/** Undefined unless this error says that a person denied the call. */
export function readDenial(error: string): { reason?: string } | undefined {
  const denied = deniedByUserResult("");
  if (!error.startsWith(denied)) return undefined;
  return { reason: /^ The \w+'s reason: (.*)/s.exec(error.slice(denied.length))?.[1] };
}

export function invalidArgumentsResult(problems: readonly string[]): string {
  const listed = problems.slice(0, 8).join("; ").slice(0, 2000);
  return `Error: the arguments do not match the tool's schema, so it did not run. ${listed}`;
}

export function timedOutResult(timeoutMs: number): string {
  return `Error: the tool timed out after ${timeoutMs} ms. Its outcome is unknown: it may or may not have taken effect.`;
}

export function checkTimedOutResult(timeoutMs: number): string {
  return `Error: the check of the arguments timed out after ${timeoutMs} ms, so the tool did not run.`;
}

/** It says that the tool ran, or the model would call it again. */
export function unreadableResult(cause: string): string {
  return `Error: the tool ran, but its result was left out, because it ${cause}.`;
}

/** The model's error, if a server tool's result is too large to keep. */
export function oversizedResult(text: string, maxBytes: number): string | undefined {
  return Buffer.byteLength(text) > maxBytes
    ? unreadableResult(`is larger than ${maxBytes} bytes`)
    : undefined;
}
