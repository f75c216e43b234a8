import { B4Error } from "../../errors.ts";
import { LeaseLost } from "../../thread/lease.ts";
import { type Outcome, SHUTTING_DOWN, type Turn } from "../../turn/turn.ts";

/** Whether storage failed some work, which says nothing about that work. */
export function isOutage(error: unknown): boolean {
  const { code } = B4Error.from(error);
  return (
    code === "storage_unavailable" || code === "client_tool_store_unavailable" || error instanceof LeaseLost
  );
}

/** Whether a run ended for its server's sake or its storage's, which says nothing about its turn. */
export function wasCutOff({ signal, held }: Turn, outcome: Outcome): boolean {
  if (outcome.kind === "done") return false;
  if (outcome.kind === "cancelled") return signal.reason === SHUTTING_DOWN;
  const isCancelled = signal.aborted && signal.reason !== SHUTTING_DOWN && signal.reason !== held.lease.loss;
  return !isCancelled && (held.lease.loss !== undefined || isOutage(outcome.error));
}
