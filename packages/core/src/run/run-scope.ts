import type { PermissionsConfig, ToolContext } from "@b4run/sdk";
import type { ToolChoice, Usage } from "@b4run/toolloop";
import type { Progress } from "@b4run/toolloop/internal";
import type { Logger } from "../logger.ts";
import type { LiveReply } from "../public/live-reply.ts";
import type { CallRecorder } from "../records/call-recorder.ts";
import type { RunRequest } from "../request.ts";
import type { GraphRows } from "../thread/graph-rows.ts";
import type { StoredMessage } from "../thread/stored-message.ts";
import type { Thread } from "../thread/thread.ts";
import type { Commit } from "../thread/thread-log.ts";
import type { Toolbox } from "./toolbox.ts";

/** All that belongs to one run. An engine keeps none of it. */
export interface RunScope {
  readonly identity: Omit<ToolContext, "toolCallId" | "signal" | "state" | "setState">;
  /** The committed transcript. */
  readonly thread: Thread;
  /** Where an app's own graph keeps its state. */
  readonly graphRows: GraphRows;
  readonly toolbox: Toolbox;
  /** For the model call that opens a turn. */
  readonly toolChoice: ToolChoice | undefined;
  readonly context: RunRequest["context"];
  readonly recorder: CallRecorder;
  readonly permissions: PermissionsConfig;
  readonly signal: AbortSignal;
  readonly logger: Logger;
  usage: Usage;
  progress: Progress;
  /** Rejects if the lease has lapsed, which a stalled process may not have noticed yet. */
  confirmLease(): Promise<void>;
  /** Whether an earlier "always" covers this server tool. */
  isGranted(tool: string): Promise<boolean>;
  /** Starts streaming a reply. The message that is committed for it must have its id. */
  beginReply(): LiveReply;
  /** Takes back from the client the replies that were streamed and have not been committed. */
  withdrawReplies(): void;
  /** Stores a change durably, and only then tells the client of it. An empty one is skipped. */
  commit(commit: Omit<Commit, "keep">): Promise<void>;
}

/** Runs a route's agent. */
export interface Engine {
  readonly supportsClientTools: boolean;
  /** Adds `input` to the thread, then works until the turn ends or parks. */
  run(scope: RunScope, input: readonly StoredMessage[]): Promise<void>;
}
