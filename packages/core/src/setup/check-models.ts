import { completeWithRetries, labelOf, type Model, ModelError } from "@b4run/models";
import type { ChatRequest, ChatResponse, Message, ModelSettings } from "@b4run/toolloop";
import { parseArguments } from "@b4run/toolloop/internal";
import { messageOf } from "./problems.ts";

const TIMEOUT_MS = 60_000;
const TOOL = {
  name: "report_ready",
  description: "Reports that you are ready",
  parameters: { type: "object", properties: { word: { type: "string" } }, required: ["word"] },
};
const QUESTION: Message = {
  role: "user",
  content: `Call ${TOOL.name} with the word "ready". Write nothing else.`,
};

/** What one real call showed of a model. */
export interface ModelReport {
  model: string;
  ok: boolean;
  callsTools: boolean;
  reportsUsage: boolean;
  /** Why it is not ok, and what the provider refused on the way. */
  notes: string[];
}

/** `expectsCall` is false for a model that is known to take no tools. */
export async function checkModel(
  model: Model,
  settings: ModelSettings | undefined,
  expectsCall: boolean,
): Promise<ModelReport> {
  const request: ChatRequest = { messages: [QUESTION], tools: [TOOL], settings };
  const options = { signal: new AbortController().signal, timeoutMs: TIMEOUT_MS };
  let response: ChatResponse;
  try {
    response = await completeWithRetries(model, request, options);
  } catch (thrown) {
    const { message, cause } = ModelError.from(thrown);
    const notes = [message, ...(cause === undefined ? [] : [messageOf(cause)])];
    return { model: labelOf(model), ok: false, callsTools: false, reportsUsage: false, notes };
  }

  const { message, usage, finishReason, warnings = [] } = response;
  const callsTools =
    message.toolCalls?.some((it) => it.name === TOOL.name && parseArguments(it.arguments)) ?? false;
  const ok = callsTools || !expectsCall;
  const reason =
    finishReason === "length"
      ? "It reached maxOutputTokens before it called the tool."
      : "It answered, but did not call the tool.";
  return {
    model: labelOf(model),
    ok,
    callsTools,
    reportsUsage: usage !== undefined,
    notes: ok ? warnings : [reason, ...warnings],
  };
}
