import type { ResumeEntry } from "@ag-ui/core";
import { B4Error, type Caller } from "@b4run/core/service";
import { z } from "zod";
import { findThread } from "../http/find-thread.ts";
import { resumeEntry } from "../http/schemas.ts";
import { isObject } from "./options.ts";

export const resumeEntries = z.array(resumeEntry);

/** `command.resume` is a list of AG-UI entries, decisions by interrupt id, or one bare decision. */
export async function readResume(caller: Caller, threadId: string, resume: unknown): Promise<ResumeEntry[]> {
  if (resume === undefined || resume === null) return [];
  if (Array.isArray(resume)) {
    const { data } = resumeEntries.safeParse(resume);
    if (data) return data;
    throw new B4Error("invalid_envelope", {
      message: "A list in `command.resume` must hold entries such as { interruptId, status, payload }.",
    });
  }
  if (isObject(resume) && !["decision", "approved", "reason"].some((key) => key in resume))
    return Object.entries(resume).map(([interruptId, decision]) => toEntry(interruptId, decision));
  return [toEntry(await onlyInterruptId(caller, threadId), resume)];
}

function toEntry(interruptId: string, decision: unknown): ResumeEntry {
  const entry = { interruptId, status: "resolved" } as const;
  if (typeof decision === "boolean") return { ...entry, payload: { approved: decision } };
  return { ...entry, payload: typeof decision === "string" ? { decision } : decision };
}

/** With nothing to decide it gives an id that no thread has, and the run service refuses for the right reason. */
async function onlyInterruptId(caller: Caller, threadId: string): Promise<string> {
  const thread = await findThread(caller, threadId);
  const [first, second] = thread?.interrupts ?? [];
  if (!second) return first?.id ?? "";
  if (thread?.pendingCalls.length) throw new B4Error("client_tool_pending");
  throw new B4Error("invalid_envelope", {
    message:
      "Several approvals are pending. Send `command.resume` as an object of decisions by interrupt id.",
  });
}
