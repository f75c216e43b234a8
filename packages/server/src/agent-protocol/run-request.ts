// Reads the body that every route for a new run takes.
import { B4Error, type Caller, type QueueOptions } from "@b4run/core/service";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import type { Context } from "hono";
import { z } from "zod";
import { id, readBody, toRoutePath } from "../http/request.ts";
import type { SignedIn } from "../http/sign-in.ts";
import { readModes, type StreamMode } from "./encode-run.ts";
import { inputMessages, toInput } from "./input-messages.ts";
import { jsonObject, oneOf, type OtherOptions, refuseUnserved, unsupported } from "./options.ts";
import { readCheckpoint, readResume, resumeEntries } from "./resume.ts";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

const runBody = z.looseObject({
  route: z.string().nullish(),
  assistant_id: z.string().nullish(),
  input: z.looseObject({ messages: inputMessages.prefault([]) }).nullish(),
  command: jsonObject.nullish(),
  resume: resumeEntries.nullish(),
  config: jsonObject.nullish(),
  context: jsonObject.nullish(),
  metadata: jsonObject.nullish(),
  after_seconds: z.number().min(0).max(YEAR_SECONDS).nullish(),
  webhook: z.string().nullish(),
});
type RunBody = z.output<typeof runBody>;

const OTHER_OPTIONS: OtherOptions = {
  // `readQueueOptions` checks these.
  after_seconds: "harmless",
  metadata: "harmless",
  multitask_strategy: "harmless",
  on_completion: "harmless",
  webhook: "harmless",
  // Every step is stored at once, every stream can be resumed, and no subgraph streams on its own.
  checkpoint_during: "harmless",
  durability: "harmless",
  stream_resumable: "harmless",
  stream_subgraphs: "harmless",
  // Python's sync client always sends it. By the time a run fails, the status has been sent.
  raise_error: "harmless",
  feedback_keys: [],
  interrupt_after: [],
  interrupt_before: [],
  langsmith_tracer: [],
  strict_resume: [],
  tools: [],
};

export interface AskedRun {
  request: Parameters<Caller["start"]>[0];
  queue: QueueOptions;
  modes: StreamMode[];
  cancelsOnDisconnect: boolean;
}

/** Checks the whole request before anything starts, so a refusal changes nothing. */
export async function readRun(c: Context<SignedIn>, givenThreadId: string | undefined): Promise<AskedRun> {
  const body = await readBody(c, runBody);
  const { route, assistant_id, input, command, resume, config, context, ...options } = body;
  const { stream_mode, on_disconnect, if_not_exists, checkpoint, checkpoint_id, ...otherOptions } = options;
  const { resume: decisions, ...otherCommands } = command ?? {};
  const { messages: sent = [], ...state } = input ?? {};
  const threadId = givenThreadId ?? crypto.randomUUID();

  const routeId = route ?? assistant_id;
  if (typeof routeId !== "string") throw invalid("Name the route to run in `route` or `assistant_id`.");
  if (!id.safeParse(threadId).success) throw invalid("The thread's id is too long. Use a shorter one.");
  refuseUnserved(otherOptions, OTHER_OPTIONS);
  refuseUnserved({ namespace: c.req.query("namespace") }, { namespace: [] });
  refuseUnserved(otherCommands, { update: [], goto: [], graph: [] }, "command.");
  const props = { ...readConfig(config ?? {}, threadId), ...context };
  // Beside a decision, a checkpoint says what its sender saw. Anywhere else it asks to go back in time.
  const decides = decisions !== undefined && decisions !== null;
  if (!decides) refuseUnserved({ checkpoint, checkpoint_id }, { checkpoint: [], checkpoint_id: [] });
  const messages = sent.flatMap(toInput);
  const modes = readModes([stream_mode ?? []].flat(), ["values"]);
  const onDisconnect = oneOf("on_disconnect", on_disconnect ?? "continue", ["continue", "cancel"]);
  const ifNotExists = oneOf("if_not_exists", if_not_exists ?? "reject", ["reject", "create"]);
  const queue = readQueueOptions(body, givenThreadId !== undefined);

  const sender = {
    sawCheckpoint: readCheckpoint(checkpoint, checkpoint_id),
    startsTurn: messages.length > 0,
  };
  const entries = decides ? await readResume(c.var.caller, threadId, decisions, sender) : [];

  return {
    request: {
      route: toRoutePath(routeId),
      threadId,
      runId: crypto.randomUUID(),
      messages,
      state,
      tools: [],
      context: [],
      props,
      resume: [...(resume ?? []), ...entries],
      caller: "backend",
      createsThread: ifNotExists === "create" || givenThreadId === undefined,
      isRejoinable: true,
    },
    queue,
    modes,
    cancelsOnDisconnect: onDisconnect === "cancel",
  };
}

function readQueueOptions(body: RunBody, hasThread: boolean): QueueOptions {
  const { metadata, after_seconds, webhook, multitask_strategy, on_completion } = body;
  const endings = ["keep", "complete", "continue", ...(hasThread ? [] : ["delete"])];
  const onCompletion = oneOf("on_completion", on_completion || "complete", endings);
  return {
    strategy: oneOf("multitask_strategy", multitask_strategy || "reject", ["reject", "enqueue", "interrupt"]),
    delayMs: Math.round((after_seconds ?? 0) * 1000),
    metadata: metadata ?? {},
    webhook: webhook || undefined,
    isTemporary: (!hasThread && onCompletion !== "keep") || undefined,
  };
}

const OTHER_CONFIG: OtherOptions = {
  tags: "harmless",
  metadata: "harmless",
  run_name: "harmless",
  max_concurrency: [],
  recursion_limit: [],
  run_id: [],
};

/** The app's own part of `configurable`. The rest would point the run at another thread or an earlier time. */
function readConfig({ configurable: given, ...config }: JsonObject, threadId: string): JsonObject {
  refuseUnserved(config, OTHER_CONFIG, "config.");
  const configurable = given ?? {};
  if (!isJsonObject(configurable)) throw invalid("`config.configurable` must be an object.");
  const { thread_id, checkpoint_id, checkpoint_ns, checkpoint_map, ...props } = configurable;
  if ((thread_id ?? threadId) !== threadId) throw unsupported("config.configurable.thread_id");
  refuseUnserved(
    { checkpoint_id, checkpoint_ns, checkpoint_map },
    { checkpoint_id: [], checkpoint_ns: [], checkpoint_map: [] },
    "config.configurable.",
  );
  return props;
}

function invalid(message: string): B4Error {
  return new B4Error("invalid_envelope", { message });
}
