import { isDeepStrictEqual } from "node:util";
import type { RunOutput } from "../public/run-output.ts";
import { isEmptyState, mergeState } from "../thread/state.ts";
import type { Turn } from "../turn/turn.ts";
import { grantFor } from "../waits/approvals.ts";
import { answered } from "../waits/records.ts";
import type { Accepted, RunOrder } from "./open-turn.ts";

/** Stages what the request brings beside its messages, and tells a client that is behind what it missed. */
export function stageRequest(
  { request }: RunOrder,
  { run, held }: Turn,
  decision: Accepted,
  output: RunOutput,
): void {
  const { answers = [], catchUp = "none" } = decision.kind === "branch" ? {} : decision;
  for (const { toolCallId, result } of answers) {
    const record = held.records.get(toolCallId);
    const grants = record && result.decision === "always" ? [grantFor(run, record.name)] : [];
    if (record) held.stage({ records: [answered(record, result)], grants });
  }
  const addsMessages = decision.kind === "run" && decision.messages.length > 0;
  output.catchUp(catchUp, { addsMessages, decides: request.resume.length > 0 });

  const { thread } = held;
  const state = request.caller === "backend" ? mergeState(thread.state, request.state) : request.state;
  if (isDeepStrictEqual(state, thread.state)) return;
  // A client that lost a reply may have lost a tool's change too, so the stored state is the newer one.
  const mayHaveMissedChange =
    (catchUp === "replay_turn" || catchUp === "snapshot") &&
    thread.turn.some((it) => it.role === "assistant" && it.toolCalls?.some(({ kind }) => kind === "server"));
  if (mayHaveMissedChange && thread.state !== undefined)
    output.take({ type: "state-set", state: thread.state });
  else if ((decision.kind !== "empty" || answers.length > 0) && !isEmptyState(state)) held.stage({ state });
}
