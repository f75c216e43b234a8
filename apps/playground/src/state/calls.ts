import type { Interrupt, Message, ToolMessage } from "@ag-ui/client";
import type { ReadonlySignal } from "@preact/signals";
import { allTools } from "../tools/toolbox.ts";
import type { Activity, CallActivity } from "./call-activity.ts";
import type { CallMarks } from "./call-marks.ts";

export type CallStatus =
  | "running"
  | "parked"
  | "unsent"
  | "approval"
  | "question"
  | "waiting"
  | "answered"
  | "finished"
  | "abandoned"
  | "denied"
  | "failed";

/** A tool call, with all that the page knows of it. */
export interface Call extends Activity {
  id: string;
  name: string;
  arguments: string;
  side: "browser" | "server";
  status: CallStatus;
  result: string | undefined;
  expiresAt: number | undefined;
  /** An approval, or a tool's questions. */
  interrupts: Interrupt[];
}

// A result event has no status, so the server's own fixed results are known by their words.
const ABANDONED = "The client did not return a result for this call.";
const DENIED = "Error: this call was not approved";

interface Known {
  messages: ReadonlySignal<readonly Message[]>;
  parked: ReadonlySignal<ReadonlyMap<string, number>>;
  interrupts: ReadonlySignal<readonly Interrupt[]>;
  marks: CallMarks;
  callActivity: CallActivity;
}

export function listCalls({ messages, parked, interrupts, marks, callActivity }: Known): Call[] {
  const results = new Map(
    messages.value.flatMap((it) => (it.role === "tool" ? [[it.toolCallId, it] as const] : [])),
  );

  return messages.value
    .flatMap((message) => (message.role === "assistant" ? (message.toolCalls ?? []) : []))
    .map(({ id, function: { name, arguments: args } }) => {
      const result = results.get(id);
      const isBrowsers =
        parked.value.has(id) ||
        marks.timeOf(id, "parked") !== undefined ||
        allTools.value.some(({ definition }) => definition.name === name);
      const call = {
        id,
        name,
        arguments: args,
        side: isBrowsers ? ("browser" as const) : ("server" as const),
        result: result && textOf(result.content),
        expiresAt: parked.value.get(id),
        interrupts: interrupts.value.filter(({ toolCallId }) => toolCallId === id),
        ...(result ? { waits: [] } : callActivity.of(id)),
      };
      return { ...call, status: statusOf(call, result) };
    });
}

function statusOf(call: Omit<Call, "status">, message: ToolMessage | undefined): CallStatus {
  const { result, expiresAt, side } = call;
  if (result === undefined) return openStatusOf(call);
  if (result.startsWith(ABANDONED)) return "abandoned";
  if (expiresAt !== undefined) return "unsent";
  if (result.startsWith(DENIED)) return "denied";
  if (message?.error !== undefined) return "failed";
  return side === "browser" ? "answered" : "finished";
}

function openStatusOf({ interrupts: [interrupt], expiresAt, waits }: Omit<Call, "status">): CallStatus {
  if (interrupt) return interrupt.reason === "input" ? "question" : "approval";
  if (expiresAt !== undefined) return "parked";
  return waits.length > 0 ? "waiting" : "running";
}

export function textOf(content: ToolMessage["content"]): string {
  if (typeof content === "string") return content;
  return content.map((part) => (part.type === "text" ? part.text : `[${part.type}]`)).join("\n");
}
