// What differs when the caller is a page with `useStream`. Its hooks know a browser's call as an interrupt of a
// fixed shape, which they answer by themselves and never show.
import type { Caller, InputMessage, Pending, Run, RunEvent } from "@b4run/core/service";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import type { Context } from "hono";
import { findThread } from "../http/request.ts";
import type { RunTranscript } from "./run-transcript.ts";
import { toToolCall } from "./thread-shapes.ts";

type RunRequest = Parameters<Caller["start"]>[0];

/** Starts the id of a call's interrupt. */
const CALL = "call:";

export function tabOf(c: Context): string | undefined {
  return c.req.header("b4-tab");
}

/** The SDK's hook sends the same requests as a back end, which must never be left with a call. */
export function isPage(c: Context): boolean {
  return tabOf(c) !== undefined;
}

/** The hooks send only the state that changes, and a page's request holds all of it. */
export async function asPages(caller: Caller, request: RunRequest): Promise<RunRequest> {
  const { threadId, state: changes } = request;
  if (!isJsonObject(changes) || Object.keys(changes).length === 0) return { ...request, caller: "browser" };
  const stored = (await findThread(caller, threadId))?.state;
  return { ...request, caller: "browser", state: { ...(isJsonObject(stored) && stored), ...changes } };
}

/** A hook runs a call as soon as it hears of it, so it hears of none while a person has yet to answer. */
export function toCallInterrupts(
  { interrupts, pendingCalls }: Pending,
  transcript: RunTranscript,
): { id: string; value: JsonObject }[] {
  if (interrupts.length > 0) return [];
  return pendingCalls
    .flatMap(({ toolCallId }) => transcript.call(toolCallId) ?? [])
    .map((call) => ({ id: CALL + call.id, value: { type: "tool", toolCall: toToolCall(call) } }));
}

/** Splits answers by interrupt id into the results of calls, and the rest. */
export function takeResults(answers: JsonObject): { results: InputMessage[]; others: JsonObject } {
  const entries = Object.entries(answers);
  return {
    results: entries.flatMap(([id, answer]) => (id.startsWith(CALL) ? [toResult(id, answer)] : [])),
    others: Object.fromEntries(entries.filter(([id]) => !id.startsWith(CALL))),
  };
}

/** The hooks send `{ [toolCallId]: value }`, where a handler that threw has the value `{ error }`. */
function toResult(interruptId: string, answer: unknown): InputMessage {
  const toolCallId = interruptId.slice(CALL.length);
  const isWrapped = isJsonObject(answer) && Object.keys(answer).every((key) => key === toolCallId);
  const value = isWrapped ? Object.values(answer)[0] : answer;
  const result = { role: "tool", id: `result-${toolCallId}`, toolCallId } as const;
  if (isJsonObject(value) && typeof value.error === "string" && Object.keys(value).length === 1)
    return { ...result, content: "", error: value.error || "The tool failed." };
  return { ...result, content: typeof value === "string" ? value : (JSON.stringify(value) ?? "") };
}

/** Ends the run with the thread as a reload would show it. An answer that waits for its siblings is in no step. */
export function withStoredTranscript(caller: Caller, run: Run): Run {
  async function stored(): Promise<RunEvent[]> {
    const thread = await caller.getThread(run.threadId).catch(() => undefined);
    if (!thread || thread.activeRunId !== undefined) return [];
    return [{ type: "transcript", messages: thread.messages, reorders: false }];
  }
  return {
    threadId: run.threadId,
    runId: run.runId,
    before: () => run.before(),
    async *events() {
      for await (const batch of run.events()) {
        const last = batch.at(-1);
        yield last?.type === "ended" ? [...batch.slice(0, -1), ...(await stored()), last] : batch;
      }
    },
  };
}
