import type { StoredUserMessage } from "../thread/messages.ts";
import type { MatchedResults } from "./match-answers.ts";

/** A result that was sent and will not become a tool result. */
export interface Stray {
  toolCallId: string;
  reason: "no_record" | "late" | "too_large" | "carried";
}

export function listStrays(matched: MatchedResults, carried: readonly StoredUserMessage[]): Stray[] {
  const reasons = new Map<string, Stray["reason"]>();
  for (const { toolCallId } of matched.unknown) reasons.set(toolCallId, "no_record");
  for (const { toolCallId } of matched.tooLarge) reasons.set(toolCallId, "too_large");
  for (const { toolCallId } of matched.late) reasons.set(toolCallId, "late");
  for (const { carries } of carried) if (carries !== undefined) reasons.set(carries, "carried");
  return Array.from(reasons, ([toolCallId, reason]) => ({ toolCallId, reason }));
}
