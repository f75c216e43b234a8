import type { B4Error } from "../errors.ts";
import type { StoredAssistantMessage, StoredMessage } from "../thread/messages.ts";
import type { OpenCall, Thread } from "../thread/thread.ts";
import { lateResults, recordedResults, type Records } from "../waits/records.ts";
import { type Wait, waitOf } from "../waits/wait.ts";

/** What a turn does next. */
export type Step =
  | { kind: "call-model" }
  | { kind: "run-tools"; calls: OpenCall[] }
  | { kind: "append"; messages: readonly StoredMessage[]; keep?: number }
  | { kind: "wait"; on: Wait[] }
  | { kind: "fail"; error: B4Error }
  | { kind: "finish"; stoppedBy: StoredAssistantMessage["stoppedBy"] };

/** What a request adds to its thread. Its messages give a result to every open call but those in `approved`. */
export interface Input {
  /** These run first: the user said yes to them before moving on. */
  approved: readonly OpenCall[];
  /** A fork: only this many of the thread's messages stay. */
  keep?: number;
  messages: readonly StoredMessage[];
}

/** All that a run knows beyond what is stored. */
export interface Agenda {
  /** Until it is in the transcript. */
  input?: Input;
  /** False once the run has reached a limit, or its graph has ended. */
  mayCallModel: boolean;
  /** The run is not the requester's, so it takes no step, even if an answer comes in meanwhile. */
  isBystander?: boolean;
  /** The app's code has failed or refused. The run ends with this once the results that are due are in. */
  failure?: B4Error;
}

/**
 * The only code that knows what comes next. It is pure, and reads how far the turn has come from the
 * transcript and the records alone. So a run that follows a crash takes the step that the dead one was due.
 *
 * Without an agenda, it tells how a stored thread stands.
 */
export function nextStep(thread: Thread, records: Records, agenda?: Agenda): Step {
  const failed = agenda?.failure && ({ kind: "fail", error: agenda.failure } as const);
  if (agenda?.isBystander) return failed ?? { kind: "wait", on: waitsOf(thread, records) };
  const { openCalls, lastReply } = thread;
  const { input, mayCallModel = lastReply?.stoppedBy === undefined } = agenda ?? {};
  const hasNoResult = ({ id }: OpenCall): boolean => !thread.resultOf(id) && !records.get(id)?.result;

  if (input) {
    const calls = input.approved.filter(hasNoResult);
    if (calls.length > 0) return { kind: "run-tools", calls };
    const messages = [...recordedResults(input.approved, records), ...input.messages];
    // The user's words stay last, which is where a graph looks for them.
    const firstWords = messages.findIndex(({ role }) => role === "user");
    if (firstWords !== -1) messages.splice(firstWords, 0, ...lateResults(thread, records));
    return { kind: "append", messages, keep: input.keep };
  }

  // Server tools do not wait for their siblings, and nor do their results.
  const serverCalls = openCalls.filter(({ kind }) => kind === "server");
  const calls = serverCalls.filter((call) => hasNoResult(call) && !waitOf(call, records));
  if (calls.length > 0) return { kind: "run-tools", calls };

  // A client's answers stay in their records until nothing is left to wait for.
  const waits = waitsOf(thread, records);
  const messages = recordedResults(waits.length > 0 ? serverCalls : openCalls, records);
  if (messages.length > 0) return { kind: "append", messages };
  if (failed) return failed;
  if (waits.length > 0) return { kind: "wait", on: waits };

  if (!mayCallModel || !owesReply(thread)) return { kind: "finish", stoppedBy: lastReply?.stoppedBy };
  const late = lateResults(thread, records);
  return late.length > 0 ? { kind: "append", messages: late } : { kind: "call-model" };
}

/** What a thread is parked on. Server tools may be running beside these. */
export function waitsOf(thread: Thread, records: Records): Wait[] {
  return thread.openCalls.flatMap((call) => waitOf(call, records) ?? []);
}

/** Only a whole reply without calls ends a turn. */
function owesReply({ lastReply, messages }: Thread): boolean {
  if (!lastReply) return messages.length > 0;
  return lastReply.interrupted === true || lastReply.toolCalls !== undefined;
}
