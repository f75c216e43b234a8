// Which of an agent's middleware may change a reply. While any may, a reply is neither shown nor stored.
import type { JsonObject } from "@b4run/toolloop/internal";

const KEEPS_REPLIES = "b4KeepsReplies";
/** It leaves a reply's text alone, but may change or turn down its calls. */
export const HUMAN_IN_THE_LOOP = "HumanInTheLoopMiddleware";
const HOOKS = ["wrapModelCall", "afterModel", "afterAgent"];

/** LangChain's own that have such a hook, and take nothing out of a reply. */
const KNOWN_TO_KEEP = new Set([
  "BedrockPromptCachingMiddleware",
  "ContextEditingMiddleware",
  "DynamicSystemPromptMiddleware",
  HUMAN_IN_THE_LOOP,
  "LLMToolSelector",
  "ModelCallLimitMiddleware",
  "modelFallbackMiddleware",
  "modelRetryMiddleware",
  "ModelRouterMiddleware",
  "OpenAIModelRouterMiddleware",
  "PromptCachingMiddleware",
  "ProviderToolSearch",
  "todoListMiddleware",
  "ToolCallLimitMiddleware",
]);

/** Says that a middleware never changes or withholds a reply, so that replies may stream past it. */
export function keepsReplies<Middleware extends { name: string }>(middleware: Middleware): Middleware {
  return { ...middleware, [KEEPS_REPLIES]: true };
}

export function reviewsReplies(middleware: JsonObject): boolean {
  // Some put their tool's name in brackets.
  const [name = ""] = String(middleware.name).split("[");
  return HOOKS.some((hook) => middleware[hook]) && !middleware[KEEPS_REPLIES] && !KNOWN_TO_KEEP.has(name);
}
