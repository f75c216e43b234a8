import { B4Error, type Run } from "@b4run/core/service";
import { isJsonObject } from "@b4run/toolloop/internal";
import type { Context } from "hono";
import { z } from "zod";
import { id, readBody, toRoutePath } from "../http/request.ts";
import type { SignedIn } from "../http/sign-in.ts";
import { readModes, type StreamMode } from "./frames.ts";
import { inputMessages, readResume, resumeEntries } from "./input-messages.ts";
import { jsonObject, oneOf, type OtherOptions, refuseUnserved, unsupported } from "./options.ts";

const runBody = z.looseObject({
  route: z.string().nullish(),
  assistant_id: z.string().nullish(),
  input: z.looseObject({ messages: inputMessages.prefault([]) }).nullish(),
  command: jsonObject.nullish(),
  resume: resumeEntries.nullish(),
  config: jsonObject.nullish(),
});

const OTHER_OPTIONS: OtherOptions = {
  // Every step is stored at once, every stream can be resumed, and there are no subgraphs or traces.
  checkpoint_during: "harmless",
  durability: "harmless",
  langsmith_tracer: "harmless",
  metadata: "harmless",
  stream_resumable: "harmless",
  stream_subgraphs: "harmless",
  multitask_strategy: ["reject"],
  on_completion: ["keep", "complete", "continue"],
  after_seconds: [],
  checkpoint: [],
  checkpoint_id: [],
  context: [],
  feedback_keys: [],
  interrupt_after: [],
  interrupt_before: [],
  strict_resume: [],
  tools: [],
  webhook: [],
};

/** Checks the whole request before anything starts, so a refusal changes nothing. */
export async function startRun(
  c: Context<SignedIn>,
  threadId: string,
): Promise<{ run: Run; modes: StreamMode[] }> {
  const { signal } = c.req.raw;
  const { route, assistant_id, input, command, resume, config, ...options } = await readBody(c, runBody);
  const { stream_mode, on_disconnect, if_not_exists, ...otherOptions } = options;
  const { resume: decisions, ...otherCommands } = command ?? {};
  const { messages = [], ...state } = input ?? {};

  const routeId = route ?? assistant_id;
  if (typeof routeId !== "string") throw invalid("Name the route to run in `route` or `assistant_id`.");
  if (!id.safeParse(threadId).success) throw invalid("The thread's id is too long. Use a shorter one.");
  refuseUnserved(otherOptions, OTHER_OPTIONS);
  refuseUnserved({ namespace: c.req.query("namespace") }, { namespace: [] });
  refuseUnserved(otherCommands, { update: [], goto: [] }, "command.");
  checkConfig(config ?? {});
  const modes = readModes([stream_mode ?? []].flat(), ["values"]);
  const onDisconnect = oneOf("on_disconnect", on_disconnect ?? "continue", ["continue", "cancel"]);
  const ifNotExists = oneOf("if_not_exists", if_not_exists ?? "reject", ["reject", "create"]);

  const run = await c.var.caller.start({
    route: toRoutePath(routeId),
    threadId,
    runId: crypto.randomUUID(),
    messages,
    state,
    tools: [],
    context: [],
    resume: [...(resume ?? []), ...(await readResume(c.var.caller, threadId, decisions))],
    caller: "backend",
    createsThread: ifNotExists === "create",
    hangUp: onDisconnect === "cancel" ? signal : undefined,
    isRejoinable: true,
  });
  return { run, modes };
}

function checkConfig({ configurable, ...config }: Record<string, unknown>): void {
  refuseUnserved(config, { tags: "harmless", metadata: "harmless", recursion_limit: [] }, "config.");
  if (
    configurable &&
    (!isJsonObject(configurable) || Object.keys(configurable).some((key) => key !== "thread_id"))
  )
    throw unsupported("config.configurable");
}

function invalid(message: string): B4Error {
  return new B4Error("invalid_envelope", { message });
}
