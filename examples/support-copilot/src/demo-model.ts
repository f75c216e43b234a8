import type { AssistantMessage, ChatClient, ChatRequest } from "@b4run/toolloop";

/** A script, not a model, so that the example runs without a key. */
export const demoModel: ChatClient = {
  async complete(request, { onDelta }) {
    const message = reply(request);
    if (message.content) onDelta?.({ type: "text", text: message.content });
    return { message };
  },
};

function reply({ messages, tools = [] }: ChatRequest): AssistantMessage {
  const last = messages.at(-1);
  const text = typeof last?.content === "string" ? last.content : "";
  if (last?.role === "tool") return say(text);
  // The result of a call that the user has chatted past comes as text, after a label in brackets.
  if (text.startsWith("[")) return say(text.slice(text.indexOf("]") + 1).trim());

  if (tools.some(({ name }) => name === "help_search")) return call("help_search", { query: text });

  const order = /\b[A-Z]-\d+/.exec(text)?.[0];
  const usd = /refund \$(\d+(?:\.\d+)?)/i.exec(text)?.[1];
  if (!order) return say('Try "Look up A-1" or "Refund $480 of A-2".');
  if (!usd) return call("look_up_order", { order });
  if (!tools.some(({ name }) => name === "refund")) return say("I cannot make refunds.");
  return call("refund", { order, usd: Number(usd) });
}

function say(text: string): AssistantMessage {
  return { role: "assistant", content: `[Scripted demo model] ${text}` };
}

function call(name: string, input: object): AssistantMessage {
  const toolCall = { id: crypto.randomUUID(), name, arguments: JSON.stringify(input) };
  return { role: "assistant", content: "", toolCalls: [toolCall] };
}
