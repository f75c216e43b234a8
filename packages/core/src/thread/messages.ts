// The transcript's format, in memory and on disk. Released data must stay readable.
import type { ToolCallResult } from "@b4run/sdk";
import type { AssistantMessage, ToolCall } from "@b4run/toolloop";

export type Content = ToolCallResult["content"];

export interface StoredUserMessage {
  role: "user";
  id: string;
  content: Content;
  /** The call whose result this message carries. The server wrote it, so it is not shown. */
  carries?: string;
  /** That call was made by a reply which was then regenerated. */
  ranBefore?: true;
  /** It tells of this call, which a fork has left behind and which is still in progress. */
  detaches?: string;
  /** It carries the end of a detached call. This is that result, with only what a client may see of it. */
  ends?: StoredToolMessage;
  /** Nobody has spoken since, so the reply to that end is owed to whoever asked for the call. */
  takesTurn?: true;
  /** Who asked. Without it, the thread's owner. */
  principalId?: string;
  /** A hook rewrote it, and its client goes on sending the original. That is no edit, and nothing new. */
  original?: { fingerprint: string; bytes: number };
}

/** `name` is what the model calls the tool, and `publicName` what the client is shown. */
export interface AdmittedCall extends ToolCall {
  kind: "client" | "server";
  publicName: string;
  /** The id of the interrupt, and of the record, that must approve this call before it runs. */
  approvalId?: string;
  /** What the tool's own rule asks the person. */
  approvalMessage?: string;
  /** Its rule remembers no decision, so "always" counts as "once". */
  onceOnly?: true;
}

/** It never ran. Only the model sees it and the error that answers it. */
interface RejectedCall extends ToolCall {
  kind: "rejected";
}

export type StoredCall = AdmittedCall | RejectedCall;

/** How much of a transcript is sent to a model, as positions in it. */
export interface HistoryWindow {
  start: number;
  /** Media before this position is replaced by a note. */
  mediaStart: number;
  /** The ids of the messages that are replaced by a note. */
  withheld?: string[];
  /** The results that are cut, and to how many characters. */
  cuts?: [toolCallId: string, length: number][];
  /** The one that needed it. */
  model?: string;
}

/** What a model reads in place of the messages before `end`. It may hold filtered output, so no client sees it. */
export interface Summary {
  text: string;
  end: number;
}

/** Where the page's context and state have stood since they took their value. They are not stored here. */
export interface AppDataMark {
  /** Empty for none. */
  digest: string;
  at: number;
}

/** A stretch of reasoning, as clients were shown it. What a provider wants back is in `providerData`. */
export interface Reasoning {
  text: string;
  followsText?: true;
}

export interface StoredAssistantMessage extends AssistantMessage {
  id: string;
  routeId: string;
  /** The person who wrote it in the model's place. */
  author?: string;
  /** The model that wrote it, as `provider:name`. */
  model?: string;
  toolCalls?: StoredCall[];
  reasoning?: Reasoning[];
  /** What had been streamed when the model call failed or was cancelled. */
  interrupted?: true;
  /** It was interrupted because the provider refused its input. The text may then be empty. */
  refused?: true;
  /** The refusal did not say that the content was at fault. */
  unexplained?: true;
  /** The limit on output tokens cut it short. */
  reachedLimit?: true;
  /** Set where the history had to be narrowed. Later calls of that model on the route keep to it. */
  window?: HistoryWindow;
  /** Set where the model first read a new value. */
  appData?: AppDataMark;
  /** The limit that ended the turn at this reply. */
  stoppedBy?: "max_iterations" | "malformed_tool_input" | "invalid_output";
  /** The turn's result, as JSON. Only a reply that ends its turn has one, and clients are shown it. */
  output?: unknown;
  /** Why it gave no such result. Only the model reads this. */
  outputError?: string;
}

export interface StoredToolMessage extends Omit<ToolCallResult, "messageId" | "decision"> {
  role: "tool";
  id: string;
  toolCallId: string;
  /** The server closed this client call. The content is not the client's. */
  abandoned?: true;
  /** The thread moved on, and the call goes on detached. Only the model reads this message. */
  inProgress?: true;
  /** The call waited for the world, so it may have ended with no client there. */
  hasWaited?: true;
  /** The calls that a durable tool made to the page. No model reads them. */
  clientCalls?: InnerClientCall[];
}

export interface InnerClientCall {
  id: string;
  /** The client's own name for the tool. */
  name: string;
  arguments: string;
  /** The id of the transcript's last message when the call was made. */
  after: string;
  result: StoredToolMessage;
}

export type StoredMessage = StoredUserMessage | StoredAssistantMessage | StoredToolMessage;

export function toToolMessage(
  toolCallId: string,
  { messageId, ...result }: ToolCallResult,
): StoredToolMessage {
  return { role: "tool", id: messageId, toolCallId, ...result };
}

/** The id of a result that the server writes. Derived, so that deciding on one needs no randomness. */
export function resultMessageId(replyId: string, callIndex: number): string {
  return `${replyId}-result-${callIndex}`;
}

const STREAMED_PREFIX = "b4st_";

/** For a call that a page sees before it is committed. OpenAI takes 40 characters. */
export function newStreamedId(): string {
  return STREAMED_PREFIX + crypto.randomUUID().replaceAll("-", "");
}

/** Such a call may never have been made, and clients go on sending it with the error that closed it. */
export function isStreamedId(id: string): boolean {
  return id.startsWith(STREAMED_PREFIX);
}

/** Each stretch of a reply's reasoning is a message of its own to clients. */
export function reasoningMessageId(replyId: string, index: number): string {
  return `${replyId}-reasoning-${index}`;
}

/** The reply that a reasoning message belongs to. */
export function replyIdOf(reasoningId: string): string {
  return reasoningId.slice(0, reasoningId.lastIndexOf("-reasoning-"));
}

/** Whether a person said it. */
export function isQuestion(message: StoredMessage): message is StoredUserMessage & { carries: undefined } {
  return message.role === "user" && message.carries === undefined;
}

/** Whether a person who took over wrote it, in the model's place. */
export function isFromPerson(message: StoredMessage): boolean {
  return message.role === "assistant" && message.author !== undefined;
}

/** What the server answers a call with when it gave no result of its own. */
export function errorResult(
  { id, resultId }: { id: string; resultId: string },
  content: string,
): StoredToolMessage {
  return { role: "tool", id: resultId, toolCallId: id, content, isError: true };
}

export function prependText(text: string, content: Content): Content {
  if (typeof content !== "string") return [{ type: "text", text }, ...content];
  return content === "" ? text : `${text}\n${content}`;
}

export function textOf(content: Content): string {
  return typeof content === "string"
    ? content
    : content.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("");
}

export type ReadableParts = Pick<ToolCallResult, "content" | "error" | "editedArgs">;

/** A result as a model reads it: with the client's reason for a failure, and any change to the call's arguments. */
export function readableResult({ content, error, editedArgs }: ReadableParts): Content {
  if (editedArgs) {
    const note = `[The user changed this call's arguments to ${JSON.stringify(editedArgs)} before approving it.]`;
    return prependText(note, readableResult({ content, error }));
  }
  if (error === undefined) return content;
  const repeatsReason = content === error || content === `Error: ${error}`;
  return prependText(`Error: ${error}`, repeatsReason ? "" : content);
}

/** Media parts count toward the body's limit only. */
export function resultBytes({ content, error = "" }: Pick<ToolCallResult, "content" | "error">): number {
  return Buffer.byteLength(textOf(content)) + Buffer.byteLength(error);
}
