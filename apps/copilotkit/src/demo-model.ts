import { setTimeout } from "node:timers/promises";
import type { AssistantMessage, ChatClient, ChatRequest } from "@b4run/toolloop";

const HELP =
  'I only follow a script. Try "Add socks and a map", "Make it green", "Order a tent" or "Clear the list", or set OPENAI_API_KEY for a real model.';

/** What the user may say, and the call that it leads to. */
const SCRIPT: [RegExp, string, (words: string) => object][] = [
  [/^add (.+)/i, "client_add_items", (words) => ({ items: toItems(words) })],
  [/^order (.+)/i, "order_items", (words) => ({ items: toItems(words) })],
  [/^(clear)/i, "client_clear_list", () => ({})],
  [/\b(blue|green|orange)\b/i, "client_set_colour", (colour) => ({ colour: colour.toLowerCase() })],
];

/** A script, not a model. It lets the example run without a key. */
export const demoModel: ChatClient = {
  async complete(request, { signal, onDelta }) {
    const message = reply(request);
    for (const text of message.content.match(/\S+\s*/g) ?? []) {
      await setTimeout(25, undefined, { signal });
      onDelta?.({ type: "text", text });
    }
    return { message, finishReason: "stop" };
  },
};

function reply({ messages }: ChatRequest): AssistantMessage {
  const last = messages.at(-1);
  const text = typeof last?.content === "string" ? last.content.trim() : "";
  if (last?.role === "tool") return { role: "assistant", content: report(text) };
  // When a reply is regenerated, b4 puts a note of each tool that ran for it ahead of the user's message.
  const unanswered = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
  if (unanswered.some(({ content }) => typeof content === "string" && content.includes("already ran")))
    return { role: "assistant", content: "I have seen to that already." };

  for (const [pattern, name, toArguments] of SCRIPT) {
    const words = pattern.exec(text)?.[1];
    if (!words) continue;
    const call = { id: crypto.randomUUID(), name, arguments: JSON.stringify(toArguments(words)) };
    return { role: "assistant", content: "", toolCalls: [call] };
  }
  return { role: "assistant", content: HELP };
}

/** An error is written for a model, which puts it in words for the user. */
function report(result: string): string {
  if (result.includes("not approved")) return "All right, I have ordered nothing.";
  return result.startsWith("Error:") ? "Sorry, that did not work." : result;
}

function toItems(words: string): string[] {
  return words.split(/,? and |, */).filter((item) => item !== "");
}
