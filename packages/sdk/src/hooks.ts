import type { RunContext } from "./run.ts";
import type { ToolCallResult } from "./storage/call-store.ts";

/** Text, or AG-UI's parts where a message has attachments. */
export type MessageContent = ToolCallResult["content"];

/** A message as a model reads it. One that is kept must keep its other fields, which providers want back. */
export type ModelMessage =
  | { role: "user"; content: MessageContent }
  | { role: "assistant"; content: string; toolCalls?: { id: string; name: string; arguments: string }[] }
  | { role: "tool"; toolCallId: string; content: MessageContent; isError?: boolean };

export interface HookCall {
  id: string;
  /** As the model knows the tool, so a client tool's begins with `client_`. */
  name: string;
  input: Record<string, unknown>;
}

/** A call that waits for a person's decision, as `GET /approvals` lists it. */
interface Approval {
  id: string;
  threadId: string;
  tool: string;
  /** As the model wrote it. */
  input: Record<string, unknown>;
  message: string;
  /** Whose turn made the call. Undefined in an app without sign-in. */
  requesterId: string | undefined;
}

/** What is still known of the run that made a call, perhaps days later and in another process. */
type PastRun = Pick<RunContext, "threadId" | "runId" | "routeId" | "params" | "tenantId">;

/** What each hook is given. */
export interface HookEvents {
  onMessage: { id: string; content: MessageContent };
  beforeModel: { system: string | undefined; messages: ModelMessage[] };
  afterModel: { text: string; calls: HookCall[] };
  beforeTool: HookCall;
  afterTool: HookCall & {
    /** What a server tool returned, the content that a client sent, or the text of either's error. */
    output: unknown;
    isError: boolean;
  };
  afterRun: {
    /** `success`, `parked`, `interrupt`, `cancelled`, or the code of the run's error. */
    outcome: string;
    /** Undefined if no model reported any. */
    usage:
      | { inputTokens: number; outputTokens: number; cachedInputTokens?: number; reasoningTokens?: number }
      | undefined;
  };
  onApproval: Approval;
  onDecision: Approval & {
    decision: "once" | "always" | "deny";
    reason: string | undefined;
    /** Undefined if `approval.timeoutMs` denied the call, and in an app without sign-in. */
    approverId: string | undefined;
    /** The arguments that were approved in place of `input`. */
    editedArgs: Record<string, unknown> | undefined;
    timedOut: boolean;
  };
}

type Hook<Event, Replaced extends keyof Event> = (
  event: Event,
  run: RunContext,
) => Partial<Pick<Event, Replaced>> | void | Promise<Partial<Pick<Event, Replaced>> | void>;

/** Each returns nothing, or the fields that it replaces. Throw a `RunRefused` to end the run. */
export interface Hooks {
  /** A new user message, before it is stored. */
  onMessage?: Hook<HookEvents["onMessage"], "content">;
  /** Changes this call of the model only. */
  beforeModel?: Hook<HookEvents["beforeModel"], "system" | "messages">;
  /** A whole reply. Its text and calls wait for this hook, and no client is sent its reasoning. */
  afterModel?: Hook<HookEvents["afterModel"], "text" | "calls">;
  /** Throw a `ToolError` to refuse the call. */
  beforeTool?: Hook<HookEvents["beforeTool"], "input">;
  /** A result, before it is recorded. */
  afterTool?: Hook<HookEvents["afterTool"], "output">;
  /** Nothing waits for it but a shutdown, and what it throws is only logged. */
  afterRun?: (event: HookEvents["afterRun"], run: RunContext) => unknown;
  /** A call has begun to wait for a decision. Nothing waits for this hook, and it is called until it succeeds. */
  onApproval?: (event: HookEvents["onApproval"], run: PastRun) => unknown;
  /** A call has been approved or denied. Nothing waits for this hook, and it is called until it succeeds. */
  onDecision?: (event: HookEvents["onDecision"], run: PastRun) => unknown;
}
