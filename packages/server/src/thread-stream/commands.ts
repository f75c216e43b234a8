import { B4Error, type Caller, type Run } from "@b4run/core/service";
import type { Context } from "hono";
import { z } from "zod";
import { forkAt } from "../agent-protocol/checkpoints.ts";
import { runInput, toInput } from "../agent-protocol/input-messages.ts";
import { jsonObject, oneOf, refuseTooMany, refuseUnserved } from "../agent-protocol/options.ts";
import { asPages, takeResults } from "../agent-protocol/pages.ts";
import { byId } from "../agent-protocol/resume.ts";
import { readConfig } from "../agent-protocol/run-config.ts";
import { findThread, id, toRoutePath } from "../http/request.ts";
import type { SignedIn } from "../http/sign-in.ts";
import { newRunId } from "./tabs.ts";

type RunRequest = Parameters<Caller["start"]>[0];

const startParams = z.looseObject({
  assistant_id: z.string(),
  input: runInput,
  config: jsonObject.nullish(),
});

const answer = z.looseObject({ interrupt_id: z.string().min(1).max(1024), response: z.unknown().optional() });
const respondParams = z
  .looseObject({ responses: z.array(answer).min(1), config: jsonObject.nullish() })
  .or(answer.extend({ responses: z.undefined().optional(), config: jsonObject.nullish() }));

export const command = z.discriminatedUnion("method", [
  z.object({ id: z.number(), method: z.literal("run.start"), params: startParams }),
  z.object({ id: z.number(), method: z.literal("input.respond"), params: respondParams }),
]);

/** Resolves with the run's first commit. */
export function carryOut(
  c: Context<SignedIn>,
  threadId: string,
  asked: z.output<typeof command>,
): Promise<Run> {
  if (!id.safeParse(threadId).success) throw invalid("The thread's id is too long. Use a shorter one.");
  return asked.method === "run.start" ? start(c, threadId, asked.params) : respond(c, threadId, asked.params);
}

async function start(
  c: Context<SignedIn>,
  threadId: string,
  { assistant_id, input, config, multitaskStrategy, ...options }: z.output<typeof startParams>,
): Promise<Run> {
  const { caller, runService } = c.var;
  refuseUnserved(options, { metadata: "harmless", langsmith_tracer: [] });
  // The hook keeps its own queue, so `enqueue` comes only when it knows of no run.
  const strategies = ["reject", "enqueue", "interrupt", "rollback"] as const;
  const strategy = oneOf("multitaskStrategy", multitaskStrategy ?? "reject", strategies);
  const { props, checkpoint } = readConfig(config ?? {}, threadId);
  const route = toRoutePath(assistant_id);
  const { messages: sent = [], ...state } = input ?? {};
  const messages = sent.flatMap(toInput);
  const said = checkpoint === undefined ? { messages } : await forkAt(caller, threadId, checkpoint, messages);

  if (strategy === "interrupt" || strategy === "rollback") {
    // A request for no route must stop nothing.
    runService.route(route);
    const inFlight = (await findThread(caller, threadId))?.activeRunId;
    if (inFlight !== undefined) await caller.cancel(threadId, inFlight);
  }
  return caller.start(await asPages(caller, { ...newRun(c, threadId), route, props, state, ...said }));
}

async function respond(
  c: Context<SignedIn>,
  threadId: string,
  params: z.output<typeof respondParams>,
): Promise<Run> {
  const { caller } = c.var;
  const { responses, config, interrupt_id: _id, response: _response, ...options } = params;
  refuseUnserved(options, { namespace: [], metadata: "harmless", update: [], goto: [] });
  const given = params.responses === undefined ? [params] : params.responses;
  refuseTooMany("responses", responses?.length ?? 1);
  const { results, others } = takeResults(
    Object.fromEntries(given.map((it) => [it.interrupt_id, it.response])),
  );
  const { props } = readConfig(config ?? {}, threadId);

  // The command names no route.
  const { routeId: route } = await caller.getThread(threadId);
  if (route === undefined) throw new B4Error("stale_interrupt");
  const resume = byId(others);
  const run = await caller.start({ ...newRun(c, threadId), route, props, messages: results, resume });

  // The hook takes an interrupt off the screen for good once its answer has succeeded.
  const pending = resume.length > 0 ? (await caller.getThread(threadId)).interrupts : [];
  if (pending.some((it) => Object.hasOwn(others, it.id)))
    throw invalid("An answer does not match its interrupt's `responseSchema`. Answer that one again.");
  return run;
}

function newRun(c: Context, threadId: string): Omit<RunRequest, "route" | "messages"> {
  const runId = newRunId(c);
  return { threadId, runId, tools: [], context: [], resume: [], caller: "browser", isRejoinable: true };
}

function invalid(message: string): B4Error {
  return new B4Error("invalid_envelope", { message });
}
