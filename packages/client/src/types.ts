// What a page is shown of a thread. All of it is plain data, and none of it is ever changed in place.

export type ContentPart =
  | { type: "text"; text: string }
  | {
      type: "image" | "audio" | "video" | "document";
      source:
        | { type: "data"; value: string; mimeType: string }
        | { type: "url"; value: string; mimeType?: string };
      metadata?: { filename?: string };
    };

export type Content = string | ContentPart[];

/** `code` is the server's, or one of the client's own, such as `unreachable`. */
export interface Failure {
  code: string;
  message: string;
}

export interface Message {
  id: string;
  role: "user" | "assistant" | "reasoning";
  /** The text of `content`. */
  text: string;
  content: Content;
  /** The person who wrote a reply in the model's place. */
  author?: string;
  calls: Call[];
  /** Until the server has a user's message. A `failed` one waits for `retry` or `discard`. */
  delivery?: "pending" | "failed";
  /** Why its delivery failed. */
  error?: Failure;
}

export type CallStatus =
  /** The model is writing its arguments. */
  | "streaming"
  /** On the server, or in this page's handler. */
  | "running"
  /** It has interrupts for the user. */
  | "asking"
  /** For a webhook, a timer, someone else's approval, or what its subagent or tool has asked of the page. */
  | "waiting"
  /** For the page's `answer`. */
  | "parked"
  /** Another tab or device has claimed it. */
  | "elsewhere"
  /** This page has its result, and the server does not. */
  | "unsent"
  | "done"
  | "failed"
  | "denied"
  /** It expired, or the user moved on. */
  | "abandoned"
  /** Its turn was stopped or failed before it had a result. */
  | "stopped";

export interface Call {
  id: string;
  name: string;
  /** JSON, as the model wrote it. */
  arguments: string;
  /** The arguments, parsed. While they stream, as far as they go. */
  input: unknown;
  status: CallStatus;
  /** The result's text. */
  result?: string;
  /** The result with its images and files. */
  content?: Content;
  /** Why the tool failed. */
  error?: string;
  /** Why the server refused the page's result, which is kept in `result`. */
  refusal?: Failure;
  /** When a call to the page stops taking an answer. Set only while it takes one. */
  expiresAt?: number;
  /** What the tool last gave to `progress`. */
  progress?: Record<string, unknown>;
  waits: Wait[];
  interrupts: Interrupt[];
  subagent?: Subagent;
}

export interface Subagent {
  name: string;
  messages: Message[];
}

export interface Wait {
  kind: "signal" | "timer" | "review";
  name: string;
  /** When a timer is due, or any other wait times out. */
  expiresAt?: number;
}

/** An approval, or a question with `reason: "input"`. */
export interface Interrupt {
  id: string;
  reason: "approval" | "input";
  toolCallId?: string;
  message?: string;
  /** The JSON Schema of the payload that `resolve` takes. */
  responseSchema?: Record<string, unknown>;
  /** A graph's `interrupt(value)` has its `value` here. */
  metadata?: Record<string, unknown>;
  /** The user's last answer, if the server did not take it. */
  refused?: { payload: unknown; error: Failure };
}

export interface Usage {
  provider?: string;
  model?: string;
  inputTokens?: number;
  outputTokens?: number;
  cachedInputTokens?: number;
  reasoningTokens?: number;
}

export type Status =
  | "loading"
  | "idle"
  /** A run, a handler or a delivery is under way. */
  | "running"
  /** For the user or the page: an interrupt, or a call with no result. */
  | "parked"
  /** For the world. The user can go on chatting. */
  | "waiting"
  /** The turn was cut short, and `retry` takes it on. */
  | "stopped"
  /** The server cannot be reached. The client keeps what it has, and tries again by itself. */
  | "offline"
  | "error";

export interface Snapshot<State = unknown, Output = unknown> {
  id: string;
  status: Status;
  /** Set when the status is `error` or `offline`. */
  error: Failure | undefined;
  /** Whether `retry` has anything to do. */
  canRetry: boolean;
  title: string | undefined;
  messages: Message[];
  /** Those that still need an answer. */
  interrupts: Interrupt[];
  /** The state that the page shares with the server's tools. */
  state: State | undefined;
  /** What the latest turn ended with, on a route with `output`. */
  output: Output | undefined;
  /** Of the latest turn: an item for each model of each run that this page saw. */
  usage: Usage[];
  /** The latest reply ended at the model's output limit. */
  isTruncated: boolean;
  /** A person has taken the thread over from the model. */
  isPaused: boolean;
  queuedRuns: number;
}
