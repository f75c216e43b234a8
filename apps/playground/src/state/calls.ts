import type { Call, CallStatus, Message } from "@b4run/client";

export type Side = "browser" | "server";

export interface Standing {
  label: string;
  tone: "waiting" | "good" | "bad" | "quiet";
}

const STANDINGS: Record<CallStatus, Standing> = {
  streaming: { label: "Being written", tone: "quiet" },
  running: { label: "Running", tone: "quiet" },
  asking: { label: "Needs approval", tone: "waiting" },
  waiting: { label: "Waiting", tone: "waiting" },
  parked: { label: "Parked", tone: "waiting" },
  elsewhere: { label: "In another tab", tone: "waiting" },
  unsent: { label: "Answer not sent yet", tone: "waiting" },
  done: { label: "Finished", tone: "good" },
  failed: { label: "Failed", tone: "bad" },
  denied: { label: "Denied", tone: "bad" },
  abandoned: { label: "Abandoned", tone: "quiet" },
  stopped: { label: "Stopped", tone: "quiet" },
};

/** A call's status, in words for the user. */
export function standingOf({ status, interrupts }: Call, side: Side): Standing {
  if (interrupts[0]?.reason === "input") return { ...STANDINGS.asking, label: "Needs your answer" };
  if (status === "done" && side === "browser") return { ...STANDINGS.done, label: "Answered" };
  return STANDINGS[status];
}

/** With those of subagents. */
export function callsIn(messages: readonly Message[]): Call[] {
  return messages
    .flatMap(({ calls }) => calls)
    .flatMap((call) => [call, ...callsIn(call.subagent?.messages ?? [])]);
}
