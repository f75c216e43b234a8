import { isDeepStrictEqual } from "node:util";
import { isJsonObject } from "@b4run/toolloop/internal";
import type { Accepted, Stray } from "../../decide/decide.ts";
import type { RunRequest } from "../../decide/request.ts";
import { B4Error } from "../../errors.ts";
import type { RunOutput, UnusedAnswer } from "../../public/run-output.ts";
import { parseEntries, replay } from "../../thread/log.ts";
import { isEmptyState, mergeState } from "../../thread/state.ts";
import type { HeldThread } from "../../turn/held-thread.ts";

import { grantFor } from "../../waits/approvals.ts";
import { answered } from "../../waits/records.ts";
import type { OwnTurn, RunOrder } from "./open-turn.ts";

/** Stages what the request brings beside its messages, and tells a client that is behind what it missed. */
export function stageRequest(
  { request }: RunOrder,
  { run, held, agenda, limits }: OwnTurn,
  decision: Accepted,
  output: RunOutput,
): void {
  const {
    answers = [],
    strays = [],
    catchUp = "none",
    isBystander,
  } = decision.kind === "branch" ? {} : decision;
  agenda.isBystander = isBystander;
  agenda.owns = decision.owns;
  agenda.failure = decision.kind === "empty" ? decision.failure : undefined;
  for (const { toolCallId, result } of answers) {
    const record = held.records.get(toolCallId);
    const { routeId } = record?.within ?? run;
    const grants = record && result.decision === "always" ? [grantFor({ ...run, routeId }, record.name)] : [];
    if (record) held.stage({ records: [answered(record, result)], grants });
  }
  // A client that sends only what is new keeps no transcript to put right.
  const hasTranscript = strays.length > 0 && request.messages.some(({ id }) => held.thread.userMessage(id));
  output.catchUp(catchUp, {
    addsMessages: decision.kind === "run" && decision.messages.length + decision.closes.length > 0,
    decides: request.resume.length > 0 && !isBystander,
    unused: hasTranscript ? strays.filter(wasUnused) : [],
    runsCallsAtOnce: request.runsCallsAtOnce,
  });

  const state = chooseState(held, request, decision);
  if (state === undefined) return;
  const changesThread = decision.kind !== "empty" || answers.length > 0;
  if (changesThread && !isDeepStrictEqual(state, held.thread.state)) {
    if (Buffer.byteLength(JSON.stringify(state)) > limits.stateBytes) {
      const message = "The state is too large. Send less, or raise server.agui.limits.stateBytes.";
      throw new B4Error("payload_too_large", { message });
    }
    held.stage({ state });
  }
  if (request.caller === "browser" && state !== request.state && !isDeepStrictEqual(state, request.state))
    output.take({ type: "state-set", state });
}

function wasUnused(stray: Stray): stray is UnusedAnswer {
  return stray.reason === "late" || stray.reason === "too_large";
}

/** The state that the run begins with. Undefined if neither the thread's nor the page's has to change. */
function chooseState({ thread, source }: HeldThread, request: RunRequest, decision: Accepted): unknown {
  const { state: sent, caller } = request;
  const { state: stored } = thread;
  const stateAfter = decision.kind === "branch" ? decision.stateAfter : undefined;

  if (stored !== undefined && stateAfter !== undefined) {
    const earlier = stateWhenStored(source.entries, stateAfter) ?? {};
    if (decision.mayLackState) return earlier;
    return mergeState(earlier, caller === "backend" ? sent : changesTo(stored, sent)) ?? earlier;
  }
  if (stored !== undefined && decision.mayLackState) return stored;
  if (isEmptyState(sent)) return undefined;
  return caller === "backend" ? mergeState(stored, sent) : sent;
}

function stateWhenStored(bodies: readonly string[], messageId: string): unknown {
  const entries = parseEntries(bodies);
  const index = entries.findIndex(({ messages }) => messages.some(({ id }) => id === messageId));
  return replay(entries.slice(0, index + 1)).state;
}

/** A page sends all of its state. What differs from the stored one is the user's doing, and outlasts a fork. */
function changesTo(stored: unknown, sent: unknown): unknown {
  if (!isJsonObject(stored) || !isJsonObject(sent)) return isDeepStrictEqual(stored, sent) ? undefined : sent;
  return Object.fromEntries(
    Object.entries(sent).filter(([key, value]) => !isDeepStrictEqual(stored[key], value)),
  );
}
