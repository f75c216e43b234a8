// Which interrupts a `command.resume` answers, and how.
import type { ResumeEntry } from "@ag-ui/core";
import { B4Error, type Caller, isInnerId, type ThreadView } from "@b4run/core/service";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";
import { findThread, FIRST_ISSUE_ONLY, resumeEntry } from "../http/request.ts";
import { refuseTooMany } from "./options.ts";

export const resumeEntries = z.array(resumeEntry);

const APPROVAL_ID = /^approval_[\da-f-]{36}$/;
const PAYLOAD_KEYS = ["decision", "approved", "reason", "editedArgs"];

/** What a request shows of the approval that its sender had in mind. */
interface Sender {
  sawCheckpoint: number | undefined;
  /** It brings a message too, so a copy of it would meet the next turn's approval. */
  startsTurn: boolean;
}

/** `command.resume` is a list of AG-UI entries, answers by interrupt id, or one bare answer. */
export async function readResume(
  caller: Caller,
  threadId: string,
  resume: unknown,
  sender: Sender,
): Promise<ResumeEntry[]> {
  const listed = Array.isArray(resume) && resumeEntries.safeParse(resume, FIRST_ISSUE_ONLY).data;
  if (listed) return listed;
  if (isJsonObject(resume) && Object.keys(resume).some(isInterruptId)) return byId(resume);

  const thread = await findThread(caller, threadId);
  // The answer to a tool's question can be any JSON. A decision has one of a few forms.
  if (!thread?.interrupts.some(({ reason }) => reason === "input")) {
    if (Array.isArray(resume)) {
      throw new B4Error("invalid_envelope", {
        message: "A list in `command.resume` must hold entries such as { interruptId, status, payload }.",
      });
    }
    if (isJsonObject(resume) && !PAYLOAD_KEYS.some((key) => key in resume)) return byId(resume);
  }
  return [toEntry(intendedInterruptId(thread, sender), resume)];
}

function isInterruptId(key: string): boolean {
  return APPROVAL_ID.test(key) || isInnerId(key);
}

export function byId(answers: JsonObject): ResumeEntry[] {
  const ids = Object.keys(answers);
  refuseTooMany("command.resume", ids.length);
  return ids.map((interruptId) => toEntry(interruptId, answers[interruptId]));
}

function toEntry(interruptId: string, answer: unknown): ResumeEntry {
  const entry = { interruptId, status: "resolved" } as const;
  if (isInnerId(interruptId)) return { ...entry, payload: answer };
  if (typeof answer === "boolean") return { ...entry, payload: { approved: answer } };
  return { ...entry, payload: typeof answer === "string" ? { decision: answer } : answer };
}

/** With nothing to decide it gives an id that no thread has, and the run service refuses for the right reason. */
function intendedInterruptId(thread: ThreadView | undefined, { sawCheckpoint, startsTurn }: Sender): string {
  const [first, second] = thread?.interrupts ?? [];
  if (!thread || !first) return "";

  const isTheOneSeen =
    sawCheckpoint === undefined
      ? !thread.hasAskedBefore && !startsTurn
      : sawCheckpoint === thread.lastCommit?.sequence;
  if (isTheOneSeen && !second) return first.id;
  if (thread.pendingCalls.length > 0) throw new B4Error("client_tool_pending");
  if (second) {
    throw new B4Error("invalid_envelope", {
      message:
        "Several interrupts are pending. Send `command.resume` as an object of answers by interrupt id.",
    });
  }
  throw new B4Error("stale_interrupt", {
    message:
      "This answer may be meant for an earlier interrupt. Read the thread's state, and send `command.resume` as { [interrupt.id]: answer }, or send that state's `checkpoint` with it.",
  });
}
