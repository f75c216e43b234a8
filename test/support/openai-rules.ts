import { limit, type Violation } from "./stand-in.ts";

const NAME = /^[a-zA-Z0-9_-]{1,64}$/;

/** Why OpenAI would refuse this Chat Completions request, if it would. */
export function findViolation({ messages, tools, tool_choice }): string | undefined {
  if (tools?.length === 0) return "tools must not be empty";
  if (tools?.length > 128) return "tools: array too long";
  if (tool_choice && !tools) return "tool_choice needs tools";
  if (new Set(tools?.map((tool) => tool.function.name)).size !== (tools?.length ?? 0))
    return "duplicate tool name";
  for (const { function: tool } of tools ?? []) {
    if (!NAME.test(tool.name)) return `invalid tool name ${tool.name}`;
    const { type, properties, anyOf, oneOf, allOf, not } = tool.parameters ?? {
      type: "object",
      properties: {},
    };
    if (type !== "object" || !properties || anyOf || oneOf || allOf || not)
      return `invalid schema root in ${tool.name}`;
  }

  if (messages.length === 0) return "messages must not be empty";
  const seenIds = new Set();
  const open = new Set();
  for (const message of messages) {
    const violation = checkContent(message);
    if (violation) return violation;
    if (message.role === "tool") {
      if (!open.delete(message.tool_call_id)) return `result without a call: ${message.tool_call_id}`;
      continue;
    }
    if (open.size > 0) break;
    if (message.tool_calls?.length === 0) return "tool_calls must not be empty";
    for (const { id, function: call } of message.tool_calls ?? []) {
      if (!id || id.length > 40 || seenIds.has(id)) return `invalid or repeated call id ${id}`;
      if (!NAME.test(call.name)) return `invalid name in call ${id}`;
      if (!isObjectText(call.arguments)) return `arguments of ${id} are not a JSON object`;
      seenIds.add(id);
      open.add(id);
    }
  }
  return open.size > 0 ? `calls without a result: ${[...open].join(", ")}` : undefined;
}

function checkContent({ role, content, tool_calls }) {
  if (tool_calls && !content?.length) return undefined;
  const parts = Array.isArray(content) ? content : [{ type: "text", text: content }];
  if (parts.length === 0 || parts.some(({ type, text }) => type === "text" && !text?.trim()))
    return `blank ${role} text`;
  if (role !== "user" && parts.some(({ type }) => type !== "text")) return `media in a ${role} message`;
  return parts.map((part) => findMediaViolation(part.image_url?.url, part.file?.file_data)).find(Boolean);
}

export function findMediaViolation(image?: string, file?: string) {
  if (image && !/^(https?:|data:image\/(png|jpeg|gif|webp);base64,)/.test(image))
    return "You uploaded an unsupported image.";
  if (file && !file.startsWith("data:application/pdf;base64,"))
    return "Invalid file data: unsupported MIME type";
  return undefined;
}

export const isReasoningModel = (model: string) => /^(o\d|gpt-[5-9])/.test(model);

/** What OpenAI's reasoning models refuse, on either API. */
export function findParameterLimit(body): Violation {
  const { model, tools, messages, reasoning_effort: effort = body.reasoning?.effort } = body;
  if (!isReasoningModel(model)) return undefined;
  const reasons = model.startsWith("gpt-5.6") ? effort !== "none" : /^gpt-5\.[45]/.test(model) && effort;
  if (messages && tools && reasons)
    return limit(
      `Function tools with reasoning_effort are not supported for ${model} in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.`,
      { param: "reasoning_effort", code: null },
    );
  const param = ["max_tokens", "temperature", "top_p"].find((name) => (body[name] ?? 1) !== 1);
  if (!param) return undefined;
  const advice = param === "max_tokens" ? " Use 'max_completion_tokens' instead." : "";
  return limit(`Unsupported parameter: '${param}' is not supported with this model.${advice}`, {
    param,
    code: "unsupported_parameter",
  });
}

function isObjectText(text: string) {
  try {
    return text.trimStart().startsWith("{") && Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}
