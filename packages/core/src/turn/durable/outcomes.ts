// What a step or a wait gave, into its record and out again. A tool gets it from there also the first time.
import { ToolError } from "@b4run/sdk";
import type { StoredRecord } from "@b4run/sdk/storage";
import { textOf } from "../../thread/messages.ts";
import { type InnerData, innerDataOf } from "../../waits/inner.ts";
import { answered } from "../../waits/records.ts";

const MAX_MESSAGE_LENGTH = 8192;

/** `json` is empty for `undefined`. */
export function withValue(record: StoredRecord, json: string): StoredRecord {
  return answered(record, { messageId: record.toolCallId, content: json });
}

export function withError(
  record: StoredRecord,
  error: unknown,
  redact: (message: string) => string = String,
): StoredRecord {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  const isToolError = ToolError.is(error);
  const data: InnerData = { thrown: { name, isToolError, code: isToolError ? error.code : undefined } };
  const content = redact(message).slice(0, MAX_MESSAGE_LENGTH);
  return { ...answered(record, { messageId: record.toolCallId, content, isError: true }), data };
}

/** Throws what was thrown. `cause` is the original, which only the run that met it has. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the tool says what it recorded
export function valueOf<Value>(record: StoredRecord, cause?: unknown): Value {
  const text = textOf(record.result?.content ?? "");
  const { thrown } = innerDataOf(record);
  const parse: (json: string) => { value: Value } = JSON.parse;
  if (!thrown) return parse(text === "" ? "{}" : `{"value":${text}}`).value;
  if (thrown.isToolError) throw new ToolError(text, { code: thrown.code, cause });
  throw Object.assign(new Error(text, { cause }), { name: thrown.name });
}
