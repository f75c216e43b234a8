// Which approvals a `command.resume` decides, and how.
import type { ResumeEntry } from "@ag-ui/core";
import { B4Error, type Caller } from "@b4run/core/service";
import { isJsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";
import { findThread, FIRST_ISSUE_ONLY, resumeEntry } from "../http/request.ts";
import { refuseTooMany, refuseUnserved } from "./options.ts";

export const resumeEntries = z.array(resumeEntry);

const PAYLOAD_KEYS = ["decision", "approved", "reason", "editedArgs"];

/** What a request shows of the approval that its sender had in mind. */
interface Sender {
  sawCheckpoint: number | undefined;
  /** It brings a message too, so a copy of it would meet the next turn's approval. */
  startsTurn: boolean;
}

export function readCheckpoint(checkpoint: unknown, checkpointId: unknown): number | undefined {
  const { checkpoint_id, checkpoint_ns } = isJsonObject(checkpoint) ? checkpoint : {};
  refuseUnserved({ checkpoint_ns }, { checkpoint_ns: [] }, "checkpoint.");
  const seen = checkpoint_id ?? checkpointId;
  return seen ? Number(seen) : undefined;
}

/** `command.resume` is a list of AG-UI entries, decisions by interrupt id, or one bare decision. */
export async function readResume(
  caller: Caller,
  threadId: string,
  resume: unknown,
  sender: Sender,
): Promise<ResumeEntry[]> {
  if (Array.isArray(resume)) {
    const { data } = resumeEntries.safeParse(resume, FIRST_ISSUE_ONLY);
    if (data) return data;
    throw new B4Error("invalid_envelope", {
      message: "A list in `command.resume` must hold entries such as { interruptId, status, payload }.",
    });
  }
  if (isJsonObject(resume) && !PAYLOAD_KEYS.some((key) => key in resume)) {
    const ids = Object.keys(resume);
    refuseTooMany("command.resume", ids.length);
    return ids.map((interruptId) => toEntry(interruptId, resume[interruptId]));
  }
  return [toEntry(await intendedInterruptId(caller, threadId, sender), resume)];
}

function toEntry(interruptId: string, decision: unknown): ResumeEntry {
  const entry = { interruptId, status: "resolved" } as const;
  if (typeof decision === "boolean") return { ...entry, payload: { approved: decision } };
  return { ...entry, payload: typeof decision === "string" ? { decision } : decision };
}

/** With nothing to decide it gives an id that no thread has, and the run service refuses for the right reason. */
async function intendedInterruptId(
  caller: Caller,
  threadId: string,
  { sawCheckpoint, startsTurn }: Sender,
): Promise<string> {
  const thread = await findThread(caller, threadId);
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
        "Several approvals are pending. Send `command.resume` as an object of decisions by interrupt id.",
    });
  }
  throw new B4Error("stale_interrupt", {
    message:
      "This decision may be meant for an earlier approval. Read the thread's state, and send `command.resume` as { [interrupt.id]: decision }, or send that state's `checkpoint` with it.",
  });
}
