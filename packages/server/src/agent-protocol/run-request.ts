// Reads the body that every route for a new run takes.
import { B4Error, type Caller, type QueueOptions } from "@b4run/core/service";
import { isJsonObject } from "@b4run/toolloop/internal";
import type { Context } from "hono";
import { z } from "zod";
import { id, readBody, toRoutePath } from "../http/request.ts";
import type { SignedIn } from "../http/sign-in.ts";
import { forkAt, readCheckpoint } from "./checkpoints.ts";
import { readModes, type StreamMode } from "./encode-run.ts";
import { runInput, toInput } from "./input-messages.ts";
import { jsonObject, oneOf, type OtherOptions, refuseUnserved } from "./options.ts";
import { asPages, isPage, takeResults } from "./pages.ts";
import { byId, readResume, resumeEntries } from "./resume.ts";
import { readConfig } from "./run-config.ts";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

const runBody = z.looseObject({
  route: z.string().nullish(),
  assistant_id: z.string().nullish(),
  input: runInput,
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
  const { caller } = c.var;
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
  refuseUnserved(
    otherCommands,
    { update: [], goto: [], graph: [], keyedByInterruptId: "harmless" },
    "command.",
  );
  const { props: configured, checkpoint: forkFrom } = readConfig(config ?? {}, threadId);
  const seen = readCheckpoint({ checkpoint, checkpoint_id }) ?? forkFrom;
  const messages = sent.flatMap(toInput);
  const modes = readModes([stream_mode ?? []].flat(), ["values"]);
  const onDisconnect = oneOf("on_disconnect", on_disconnect ?? "continue", ["continue", "cancel"]);
  const ifNotExists = oneOf("if_not_exists", if_not_exists ?? "reject", ["reject", "create"]);
  const queue = readQueueOptions(body, givenThreadId !== undefined);

  // Only a stream can hand a page its calls.
  const forPage = isPage(c) && c.req.path.endsWith("/stream");
  const { results, others } = takeResults(forPage && isJsonObject(decisions) ? decisions : {});
  const decides = decisions !== undefined && decisions !== null;
  const sender = { sawCheckpoint: seen, startsTurn: messages.length > 0 };
  const entries =
    results.length > 0 ? byId(others) : decides ? await readResume(caller, threadId, decisions, sender) : [];
  // Beside a decision, a checkpoint says what its sender saw. Anywhere else it asks to go back in time.
  const forks = seen !== undefined && !decides;

  const request: AskedRun["request"] = {
    route: toRoutePath(routeId),
    threadId,
    runId: crypto.randomUUID(),
    ...(forks ? await forkAt(caller, threadId, seen, messages) : { messages: [...results, ...messages] }),
    state,
    tools: [],
    context: [],
    props: { ...configured, ...context },
    resume: [...(resume ?? []), ...entries],
    caller: "backend",
    createsThread: ifNotExists === "create" || givenThreadId === undefined,
    isRejoinable: true,
  };
  return {
    request: forPage ? await asPages(caller, request) : request,
    // The hook sends results with `interrupt`, which would stop a server tool of the same step.
    queue: results.length > 0 ? { ...queue, strategy: "reject" } : queue,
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

function invalid(message: string): B4Error {
  return new B4Error("invalid_envelope", { message });
}
