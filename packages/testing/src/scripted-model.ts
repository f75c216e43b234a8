import { type ChatClient, type ChatRequest, ConfigError, type ToolCall, type Usage } from "@b4run/toolloop";

export interface ScriptedCall {
  /** As your app names the tool. A browser's tool needs no `client_` prefix. */
  name: string;
  /** A string is sent as it is, so it can be malformed. */
  args?: Record<string, unknown> | string;
  id?: string;
}

/** Text, tool calls, or an error for the model call to fail with. Without `usage`, b4 estimates it. */
export type ScriptedReply = string | { text?: string; calls?: ScriptedCall[]; usage?: Usage } | Error;

export type ScriptStep = ScriptedReply | ((request: ChatRequest) => ScriptedReply | Promise<ScriptedReply>);

export interface ScriptedModel extends ChatClient {
  /** All that the model was asked, oldest first. */
  readonly requests: readonly ChatRequest[];
  /** Adds steps to the end of the script. */
  script(...steps: ScriptStep[]): void;
}

/** A model that takes one step of its script for each call, and fails once none is left. */
export function scriptedModel(...steps: ScriptStep[]): ScriptedModel {
  const requests: ChatRequest[] = [];
  let callCount = 0;

  function toToolCall({ name, args = {}, id }: ScriptedCall, { tools = [] }: ChatRequest): ToolCall {
    const offered = [name, `client_${name}`].find((known) => tools.some((tool) => tool.name === known));
    return {
      id: id ?? `call_${++callCount}`,
      name: offered ?? name,
      arguments: typeof args === "string" ? args : JSON.stringify(args),
    };
  }

  return {
    requests,
    script: (...more) => void steps.push(...more),

    async complete(request, { signal, onDelta }) {
      signal.throwIfAborted();
      requests.push(structuredClone(request));
      const step = steps.shift();
      if (step === undefined)
        throw new ConfigError(`The scripted model has no step left for call ${requests.length}. Add one.`);

      const reply = typeof step === "function" ? await step(request) : step;
      if (reply instanceof Error) throw reply;
      const { text = "", calls = [], usage } = typeof reply === "string" ? { text: reply } : reply;
      if (text) onDelta?.({ type: "text", text });

      const toolCalls = calls.map((call) => toToolCall(call, request));
      return {
        message: { role: "assistant", content: text, ...(toolCalls.length > 0 && { toolCalls }) },
        finishReason: toolCalls.length > 0 ? "tool_calls" : "stop",
        ...(usage && { usage }),
      };
    },
  };
}
