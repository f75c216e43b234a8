import type { ErrorCode } from "../../errors.ts";
import { type Outcome, SHUTTING_DOWN, type Turn } from "../../turn/turn.ts";

const OUTAGES: readonly ErrorCode[] = ["storage_unavailable", "client_tool_store_unavailable"];

/** Whether a run ended for its server's sake or its storage's, which says nothing about its turn. */
export function wasCutOff({ signal, held }: Turn, outcome: Outcome): boolean {
  if (outcome.kind === "done") return false;
  if (outcome.kind === "cancelled") return signal.reason === SHUTTING_DOWN;
  const isCancelled = signal.aborted && signal.reason !== SHUTTING_DOWN && signal.reason !== held.lease.loss;
  return !isCancelled && (held.lease.loss !== undefined || OUTAGES.includes(outcome.error.code));
}
