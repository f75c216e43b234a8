// A turn that the app's own code asks for.
import type { HookEvents, MessageContent, Principal } from "@b4run/sdk";
import { addUsage, isJsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";
import { B4Error } from "../../errors.ts";
import { MAX_ID_LENGTH, MAX_NESTING, nestsDeeperThan } from "../../limits.ts";
import type { Ending, Run } from "../../public/events.ts";
import { contentSchema } from "../../turn/hook-schemas.ts";
import { checked, id } from "../operate/operator-input.ts";
import type { RunService } from "../run-service.ts";

export interface RunOptions {
  /** The user's message. */
  input: MessageContent;
  /** Whose turn it is. Their tenant, the access policy and their quotas apply. */
  principal?: Principal;
  /** Continues this thread, or makes it. By default, a new one. */
  threadId?: string;
  /** JSON for the app's own code, which no model reads. */
  props?: Record<string, unknown>;
}

export interface RunResult<Output = unknown> {
  threadId: string;
  /** The model's last reply. */
  text: string;
  /** The value that passed the route's `output` schema. Undefined without one, or unless `outcome` is `success`. */
  output: Output | undefined;
  /** Undefined if no model reported any. */
  usage: HookEvents["afterRun"]["usage"];
  /** `success`, `waiting`, `parked`, `interrupt`, `cancelled`, or the code of the run's error. */
  outcome: string;
}

const runOptions = z.strictObject({
  input: contentSchema.refine(
    (content) => (typeof content === "string" ? /\S/.test(content) : content.length > 0),
    "expected some text",
  ),
  principal: z
    .custom<Principal>(
      (value) => isJsonObject(value) && id.safeParse(value.id).success,
      "expected an object with an id",
    )
    .optional(),
  threadId: id.max(MAX_ID_LENGTH).default(() => crypto.randomUUID()),
  // They may be stored, and must then come back as they were.
  props: z
    .unknown()
    .refine((value) => !nestsDeeperThan(value, MAX_NESTING), { error: "nested too deeply", abort: true })
    .pipe(z.record(z.string(), z.json("expected a JSON value").optional()))
    .optional(),
});

/** Rejects if the run is refused. A run that fails after it has begun resolves, with its error's code. */
export async function runInProcess(
  service: Pick<RunService, "as" | "config">,
  route: string,
  options: RunOptions,
): Promise<RunResult> {
  const { input, principal, threadId, props } = checked("The run", runOptions, options);
  if (Buffer.byteLength(JSON.stringify([input, props])) > service.config.agui.limits.bodyBytes) {
    const message = "The input and props are too large. Give less, or raise server.agui.limits.bodyBytes.";
    throw new B4Error("payload_too_large", { message });
  }
  const caller = await service.as(principal);
  const run = await caller.start({
    route: checked("The route", id, route),
    threadId,
    runId: crypto.randomUUID(),
    messages: [{ role: "user", id: crypto.randomUUID(), content: input }],
    tools: [],
    resume: [],
    context: [],
    props,
    caller: "backend",
    createsThread: true,
    isInProcess: true,
    isRejoinable: false,
  });
  // The scheduler's timers let a process end, which a script that awaits this must not.
  const keepAlive = setInterval(() => {}, 60_000);
  return resultOf(caller.follow(run, { signal: new AbortController().signal })).finally(() =>
    clearInterval(keepAlive),
  );
}

async function resultOf(run: Run): Promise<RunResult> {
  let text = "";
  for await (const events of run.events()) {
    for (const event of events) {
      if (event.type === "step" || event.type === "transcript") {
        const last = event.messages.findLast(
          ({ role, subagent }) => !subagent && (role === "assistant" || role === "user"),
        );
        if (last) text = last.role === "assistant" ? (last.content ?? "") : "";
      } else if (event.type === "ended") {
        const none = { inputTokens: 0, outputTokens: 0 };
        const usage = event.usage.length > 0 ? event.usage.reduce(addUsage, none) : undefined;
        const { ending } = event;
        const output = ending.kind === "done" ? ending.output : undefined;
        return { threadId: run.threadId, text, output, usage, outcome: nameOf(ending) };
      }
    }
  }
  throw new B4Error("internal_error", { cause: new Error("A run's events stopped before its end") });
}

function nameOf(ending: Ending): string {
  if (ending.kind === "failed") return ending.code;
  if (ending.kind === "cancelled") return "cancelled";
  if (ending.interrupts.length > 0) return "interrupt";
  if (ending.goesOn) return "waiting";
  return ending.pendingCalls.length > 0 ? "parked" : "success";
}
