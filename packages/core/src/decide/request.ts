import type { ToolCallResult } from "@b4run/sdk";
import type { Content, StoredUserMessage } from "../thread/messages.ts";
import type { RunInfo } from "../turn/turn.ts";
import type { Resume } from "../waits/approvals.ts";

interface UserInput {
  role: "user";
  id: string;
  content: Content;
  /** A hook rewrote it when its run was queued. */
  original?: StoredUserMessage["original"];
}

export interface ToolInput {
  role: "tool";
  id: string;
  toolCallId: string;
  content: Content;
  error?: string;
}

/** Not believed, unless history is imported: it only shows how much of the thread the client has. */
interface AssistantInput {
  role: "assistant";
  id: string;
  content: string;
  toolCalls?: readonly { id: string; name: string; arguments: string }[];
}

export type ResultBody = Pick<ToolCallResult, "content" | "error" | "isError">;

export type InputMessage = UserInput | ToolInput | AssistantInput;

/** What every protocol parses its request into. */
export interface RunRequest {
  /** A concrete route path, such as `/support/billing`. */
  route: string;
  threadId: string;
  runId: string;
  messages: readonly InputMessage[];
  /** Client tool definitions as they arrived. The run service validates them. */
  tools: readonly unknown[];
  resume: readonly Resume[];
  /** What the page tells the model, for this run only. */
  context: RunInfo["context"];
  state?: unknown;
  /** For the app's own code, and never for a model. */
  props?: RunInfo["props"];
  /** The name of a client tool that the model must call first. */
  toolChoice?: string;
  /** The client gives an edited message a new id. */
  editsFork?: boolean;
  /** The messages that the client has on any of its branches, if it says. It can fork away no others. */
  knownMessageIds?: readonly string[];
  /** The client runs a call as soon as it hears of it, yet cannot send the result while an approval is pending. */
  runsCallsAtOnce?: boolean;
  /**
   * A back end never runs while the thread waits for a browser, and its `state` holds only what changes.
   * The waker brings nothing, and only goes on with what is due.
   */
  caller: "browser" | "backend" | "waker";
  /** The waker goes on with a turn that a browser began. */
  hasPage?: boolean;
  /** The id of its record, for a run that was queued. Its quota was counted and its messages screened then. */
  queuedAs?: string;
  /** The app's own code asks, so the route need not be exposed. */
  isInProcess?: boolean;
  /** Without this, a back end runs only on a thread that exists. */
  createsThread?: boolean;
  /** On a thread that does not exist, the run reads the client's text, has no server tools and stores nothing. */
  isThrowaway?: boolean;
  /** Cancels the run. Without it, the run outlives its reader. */
  hangUp?: AbortSignal;
  /** Its client may come back for its events, so they are kept however brief the run is. */
  isRejoinable: boolean;
}

/** Whether anyone could answer a client call. */
export function reachesPage({ caller, hasPage = false }: RunRequest): boolean {
  return caller === "browser" || hasPage;
}

/** A request, with the settings that apply to its route. */
export interface RoutedRequest extends Pick<
  RunRequest,
  "runId" | "messages" | "resume" | "caller" | "editsFork" | "knownMessageIds"
> {
  /** Who asks, and whose thread it is. Undefined without sign-in. */
  principalId?: string;
  ownerId?: string;
  /** A person has taken the thread over. What the request brings is stored, and nothing runs. */
  isPaused?: boolean;
  /** The waker comes for a call, and not for the turn. */
  isForCall?: boolean;
  routeId: string;
  routeExists(routeId: string): boolean;
  takesClientTools: boolean;
  maxResultBytes: number;
  lateResults: "drop" | "carry";
  importHistory: boolean;
  /** What `afterTool` has made of the results, by their calls' ids. */
  screened?: ReadonlyMap<string, ResultBody>;
}
