import { answerCall, skipCall } from "./answer-call.ts";
import { addUsage, type ChatResponse } from "./chat-client.ts";
import { checkOptions, copyInput, forcesCall } from "./check-options.ts";
import { completeWithin } from "./complete-within.ts";
import { isAbort } from "./execute-call.ts";
import { DEFAULT_MAX_ITERATIONS, judgeStep, NO_PROGRESS } from "./judge-step.ts";
import type { Message } from "./messages.ts";
import { notify } from "./notify.ts";
import type { LoopTool, ToolLoopOptions, ToolLoopOutcome } from "./options.ts";
import { planCalls, type PlannedCall } from "./plan-calls.ts";
import { DEFAULT_REPLY_LIMITS } from "./reply-meter.ts";

/** Calls the model and runs the tools that it asks for, until it answers or something stops it. */
export async function runToolLoop(options: ToolLoopOptions): Promise<ToolLoopOutcome> {
  checkOptions(options);
  const {
    client,
    tools = [],
    maxIterations = DEFAULT_MAX_ITERATIONS,
    signal = new AbortController().signal,
  } = options;
  const limits = {
    replyBytes: options.limits?.replyBytes ?? DEFAULT_REPLY_LIMITS.replyBytes,
    callsPerStep: options.limits?.callsPerStep ?? DEFAULT_REPLY_LIMITS.callsPerStep,
  };
  const { messages: given, toolChoice: choice, ...request } = copyInput(options.request);
  const definitions = copyInput(tools.map(({ definition }) => definition));
  const toolsByName = new Map(tools.map((tool) => [tool.definition.name, tool]));

  const messages: Message[] = [...given];
  const callIds = new Set(
    given.flatMap((it) => (it.role === "assistant" && it.toolCalls?.map(({ id }) => id)) || []),
  );
  let toolChoice = options.toolChoice ?? choice;
  let totalUsage = { inputTokens: 0, outputTokens: 0 };
  let progress = NO_PROGRESS;
  const end = (
    kind: ToolLoopOutcome["kind"],
    details?: Pick<ToolLoopOutcome, "response" | "error">,
  ): ToolLoopOutcome => ({
    kind,
    messages,
    totalUsage,
    ...details,
  });

  while (!signal.aborted) {
    let response: ChatResponse;
    let planned: PlannedCall<LoopTool>[];
    try {
      const next = {
        ...request,
        messages,
        ...(tools.length > 0 && { tools: definitions }),
        ...(toolChoice && { toolChoice }),
      };
      response = structuredClone(await completeWithin(limits, client, structuredClone(next), signal));
      planned = planCalls(response, {
        findTool: (name) => toolsByName.get(name),
        toolNames: [...toolsByName.keys()],
        isIdTaken: (id) => callIds.has(id),
      });
    } catch (error) {
      return isAbort(error, signal) ? end("canceled") : end("llm_error", { error });
    }

    const step = judgeStep(planned, progress, maxIterations);
    const iteration = step.progress.iterations;
    progress = step.progress;
    totalUsage = addUsage(totalUsage, response.usage);
    if (toolChoice && forcesCall(toolChoice)) toolChoice = undefined;
    for (const { call } of planned) callIds.add(call.id);
    messages.push(
      planned.length > 0
        ? { ...response.message, toolCalls: planned.map(({ call }) => call) }
        : response.message,
    );
    notify(options.onIteration, { iteration, response });
    if (step.verdict === "final_answer" || step.verdict === "max_iterations")
      return end(step.verdict, { response });

    const answers =
      step.verdict === "execute"
        ? await Promise.all(planned.map((plan) => answerCall(plan, signal)))
        : planned.map(skipCall);
    for (const { message, report } of answers) {
      messages.push(message);
      notify(options.onToolCall, { iteration, ...report });
    }

    if (step.verdict === "malformed_tool_input") {
      const error = Object.assign(new Error("The model wrote invalid tool arguments twice."), {
        code: step.verdict,
      });
      return end("llm_error", { error });
    }
    const thrown = answers.find((answer) => answer.thrown)?.thrown;
    if (thrown) return isAbort(thrown.error, signal) ? end("canceled") : end("tool_error", thrown);
  }
  return end("canceled");
}
