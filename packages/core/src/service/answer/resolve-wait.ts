// The answer to a tool's `waitFor`. Whoever has the token may give it, and no error or log line quotes the token.
import type { StoredRecord } from "@b4run/sdk/storage";
import { B4Error, fromStorage } from "../../errors.ts";
import { MAX_NESTING } from "../../limits.ts";
import { NotJsonError, toJson } from "../../tools/to-json.ts";
import { takesAnswer } from "../../waits/records.ts";
import { tokenLookup, withoutToken } from "../../waits/tokens.ts";
import type { Runtime } from "../runtime.ts";
import { answerWait } from "./answer-wait.ts";

/** Of several values, the first stands. */
export type Resolution = "resolved" | "repeated";

/** Resolves once the value is on disk. A refusal leaves the wait as it was. */
export async function resolveWait(runtime: Runtime, token: string, value: unknown): Promise<Resolution> {
  const find = async (): Promise<StoredRecord | undefined> =>
    (await fromStorage(runtime.stores.records.find(tokenLookup(token), { limit: 1 }))).records[0];
  let record = typeof token === "string" ? await find() : undefined;

  if (record && takesAnswer(record, Date.now())) {
    // A sender may echo the URL that it was given, and the tool may return the body to the model.
    const content = withoutToken(toText(value, runtime.config.server.agui.limits.resultBytes), token);
    if (await answerWait(runtime, record, { messageId: record.toolCallId, content })) return "resolved";
    record = await find();
  }
  if (!record) throw new B4Error("wait_not_found");
  if (!record.result || record.result.isError) throw new B4Error("wait_closed");
  return "repeated";
}

function toText(value: unknown, maxBytes: number): string {
  let text: string;
  try {
    text = JSON.stringify(toJson(value, { maxBytes: Infinity, maxDepth: MAX_NESTING }) ?? null);
  } catch (error) {
    if (!(error instanceof NotJsonError)) throw error;
    const message = `The wait is still open, because the value ${error.message}.`;
    throw new B4Error("invalid_json", { message });
  }
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const message = `The wait is still open, because the value is larger than ${maxBytes} bytes. Send less, or raise server.agui.limits.resultBytes.`;
  throw new B4Error("payload_too_large", { message });
}
