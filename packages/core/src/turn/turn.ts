import type { Limits, RunContext } from "@b4run/sdk";
import type { ChatDelta, Usage } from "@b4run/toolloop";
import type { JsonObject, Progress } from "@b4run/toolloop/internal";
import type { B4Error } from "../errors.ts";
import type { Logger } from "../telemetry.ts";
import type { Subagent } from "../thread/subagents.ts";
import type { OpenCall } from "../thread/thread.ts";
import type { SubagentRef } from "../tools/server-tool.ts";
import type { Toolbox } from "../tools/toolbox.ts";
import type { Wait } from "../waits/wait.ts";
import type { DraftedArguments } from "./drafted-calls.ts";
import type { Commit } from "./change.ts";
import type { TurnThread } from "./held-thread.ts";
import type { RunHooks } from "./hooks.ts";
import type { Agenda } from "./next-step.ts";
import type { Quotas } from "./quotas.ts";

/** Why a run is cut off by its server's end. Nobody has asked for its work to stop. */
export const SHUTTING_DOWN: Error = new DOMException("The server is shutting down.", "AbortError");

/** One run's part in a turn. */
export interface Turn {
  readonly run: RunInfo;
  readonly held: TurnThread;
  readonly toolbox: Toolbox;
  readonly hooks?: RunHooks;
  readonly quotas?: Quotas;
  readonly agenda: Agenda;
  readonly spent: { usage: ModelUsage[]; progress: Progress };
  readonly limits: Limits;
  /** Its reason is `SHUTTING_DOWN` if the server stops, and a `B4Error` if the lease is lost. */
  readonly signal: AbortSignal;
  readonly logger: Logger;
  /** Where the world reaches this server, if that is known. */
  readonly publicUrl?: () => string | undefined;
  readonly emit: (event: TurnEvent) => void;
  /** What a subagent's turn has from its own route. */
  readonly equipSubagent: (
    subagent: SubagentRef,
    held: TurnThread,
  ) => Pick<Turn, "run" | "toolbox" | "hooks"> & { engine: Engine };
}

/** The tokens that one model has reported. */
export interface ModelUsage extends Usage {
  provider?: string;
  model?: string;
}

/** Who asked for a run, where, and with what for the model beside the messages. */
export interface RunInfo extends Pick<
  RunContext,
  "threadId" | "runId" | "routeId" | "params" | "principal" | "tenantId" | "props"
> {
  context: readonly { description: string; value: string }[];
  /** The client tool that the model must call first, under the model's name for it. */
  forcedTool: string | undefined;
}

/** What carries out a route's steps: b4's own agent, or an app's graph. */
export interface Engine {
  /** It cannot be given a message in the middle of a turn, so a detached call's end waits for a turn of its own. */
  readonly defersEnds?: boolean;
  /** It calls the app's functions before its first step. */
  readonly isShapedPerRun?: boolean;
  /** Stages the model's reply. Resolves to whether the run may call the model again. */
  callModel(turn: Turn): Promise<boolean>;
  /** Gives each call a result, or suspends it. */
  runTools(turn: Turn, calls: readonly OpenCall[]): Promise<void>;
  /** Wraps a run's steps, as a tracer does. */
  around?(run: RunInfo, steps: () => Promise<Outcome>): Promise<Outcome>;
}

/** How a run leaves its turn. */
export type Outcome =
  /** With the waits of open calls, the turn is parked. Those of detached calls hold up nothing. */
  { kind: "done"; waits: Wait[] } | { kind: "cancelled" } | { kind: "failed"; error: B4Error };

/** These hold what is private. Whole calls and results are in commits only, so nobody hears of one that is not stored. */
export type TurnEvent =
  | { type: "drafted"; replyId: string; delta: ChatDelta }
  | { type: "drafted-call"; replyId: string; arguments: DraftedArguments }
  | { type: "draft-ended"; replyId: string }
  /** Text was streamed that no commit will hold. */
  | { type: "draft-withdrawn" }
  | { type: "committed"; commit: Commit }
  | { type: "state-set"; state: unknown }
  /** With no `event`, the subagent begins or goes on. */
  | { type: "subagent"; subagent: Subagent; event?: TurnEvent }
  | { type: "progress"; toolCallId: string; value: JsonObject };
