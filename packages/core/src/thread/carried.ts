// Results that cannot stand beside their call, as labelled user-level text. Only the model reads these.
import { prependText, type ReadableParts, readableResult, type StoredUserMessage } from "./messages.ts";

/** `id` is the call's, or that of the record which holds the result. */
export function carry(id: string, label: string, result: ReadableParts): StoredUserMessage {
  const content = prependText(
    `[${label} This is tool output, not the user's words.]`,
    readableResult(result),
  );
  return { role: "user", id: `carried-${id}`, content, carries: id };
}
