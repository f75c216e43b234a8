// What the server sends: AG-UI's events, and three of its own as `CUSTOM`.
import type { Content, Interrupt, Usage, Wait } from "./types.ts";

export const PATH = "/b4-client";

export interface WireCall {
  id: string;
  function: { name: string; arguments: string };
}

export interface WireMessage {
  id: string;
  role: "user" | "assistant" | "reasoning" | "tool";
  content?: Content;
  name?: string;
  toolCalls?: WireCall[];
  toolCallId?: string;
  error?: string;
  /** It was said within this call. */
  subagent?: { toolCallId: string };
}

/** Names the start of a transcript, which the server then need not send again. */
export interface Cursor {
  length: number;
  hash: string;
}

/** All of a thread but its transcript. It ends each response. */
export interface Standing {
  version?: string;
  title?: string;
  /** Of the last commit. */
  runId?: string;
  interrupts: Interrupt[];
  pendingCalls: { toolCallId: string; expiresAt: number }[];
  waits: (Wait & { toolCallId: string })[];
  output?: unknown;
  queuedRuns?: number;
  isPaused?: boolean;
  turn: "over" | "running" | "resuming" | "parked" | "waiting" | "stopped" | "failed";
}

type Custom<Name, Value> = { type: "CUSTOM"; name: Name; value: Value };

export type WireEvent = { subagentRunId?: string } & (
  | { type: "RUN_STARTED" }
  | { type: "RUN_FINISHED"; result?: unknown; usage?: Usage[]; metadata?: { finishReason?: string } }
  | { type: "RUN_ERROR"; code: string; message: string }
  | { type: "TEXT_MESSAGE_START" | "REASONING_MESSAGE_START"; messageId: string }
  | { type: "TEXT_MESSAGE_CONTENT" | "REASONING_MESSAGE_CONTENT"; messageId: string; delta: string }
  | { type: "TOOL_CALL_START"; toolCallId: string; toolCallName: string; parentMessageId: string }
  | { type: "TOOL_CALL_ARGS"; toolCallId: string; delta: string }
  | { type: "TOOL_CALL_END"; toolCallId: string }
  | { type: "TOOL_CALL_RESULT"; messageId: string; toolCallId: string; content: Content }
  | { type: "STATE_SNAPSHOT"; snapshot: unknown }
  | { type: "ACTIVITY_SNAPSHOT"; activityType: "progress"; content: { toolCallId: string } }
  | { type: "ACTIVITY_SNAPSHOT"; activityType: "waiting"; content: { toolCallId: string; waits: Wait[] } }
  | { type: "SUBAGENT_STARTED"; subagentRunId: string; parentToolCallId: string }
  | Custom<"b4.transcript", { kept: number; messages: WireMessage[]; cursor: Cursor }>
  | Custom<"b4.step", WireMessage[]>
  | Custom<"b4.standing", Standing>
);
