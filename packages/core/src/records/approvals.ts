import type { ToolContext } from "@b4run/sdk";
import type { Grant } from "@b4run/sdk/storage";
import { deniedByUserResult } from "../fixed-results.ts";
import type { AdmittedCall } from "../thread/stored-message.ts";
import { textOf } from "../thread/result-content.ts";
import type { OpenCall, Thread } from "../thread/thread.ts";
import type { Records } from "./record-state.ts";

function awaitsApproval({ approvalId }: AdmittedCall, records: Records): boolean {
  return approvalId !== undefined && records.get(approvalId)?.status === "outstanding";
}

export function pendingApprovals(thread: Thread, records: Records): OpenCall[] {
  return thread.openCalls.filter((call) => awaitsApproval(call, records));
}

/** The open server calls that wait for nobody. */
export function readyServerCalls(thread: Thread, records: Records): OpenCall[] {
  return thread.openCalls.filter((call) => call.kind === "server" && !awaitsApproval(call, records));
}

/** The model's error, if the call needs an approval and has anything but a recorded yes. */
export function denialOf({ approvalId }: AdmittedCall, records: Records): string | undefined {
  if (approvalId === undefined) return undefined;
  const { decision, content = "" } = records.get(approvalId)?.result ?? {};
  return decision === "once" || decision === "always" ? undefined : deniedByUserResult(textOf(content));
}

export function grantFor(
  { principal, threadId, routeId }: Pick<ToolContext, "principal" | "threadId" | "routeId">,
  tool: string,
): Grant {
  return {
    holder: principal ? { kind: "principal", id: principal.id } : { kind: "thread", id: threadId },
    routeId,
    tool,
  };
}
