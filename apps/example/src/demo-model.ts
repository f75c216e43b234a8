import { setTimeout as sleep } from "node:timers/promises";
import type { AssistantMessage, ChatClient, ChatRequest, Content, Message } from "@b4run/toolloop";
import { HELP, SCENES, sceneFor } from "./demo-script.ts";

const CLIENT_PREFIX = "client_";
const LINE_MS = 40;
/** How a model is told of a call that ended after the user had chatted on. */
const CARRIED_RESULT = /^\[The earlier call \S+ to the tool "(\w+)".* (finished|failed)\..*\]\n(.*)/;

/** A script, not a model. It lets the example run without a key, through the same graph and storage. */
export const demoModel: ChatClient = {
  async complete(request, { signal, onDelta }) {
    const message = reply(request);
    for (const [index, text] of (message.content.match(/.+\n*/g) ?? []).entries()) {
      if (index > 0) await sleep(LINE_MS, undefined, { signal });
      onDelta?.({ type: "text", text });
    }
    return { message, finishReason: "stop" };
  },
};

function reply({ messages, tools = [] }: ChatRequest): AssistantMessage {
  const last = messages.at(-1);
  const text = textOf(last?.content ?? "");

  if (last?.role === "tool")
    return report(lastToolCalled(messages), text, last.isError || text.includes("did not return a result"));
  const [, ended, ending, result = ""] = CARRIED_RESULT.exec(text) ?? [];
  if (ended) return report(ended, result, ending === "failed");

  const named = /^call (\S+)/i.exec(text)?.[1];
  const scene = named ? sceneFor(CLIENT_PREFIX + named) : SCENES.find(({ cue }) => cue.test(text));
  if (!scene) return say(HELP);
  if (!tools.some(({ name }) => name === scene.tool))
    return say(`Offer me a client tool named ${scene.tool.replace(CLIENT_PREFIX, "")}, and I will call it.`);

  const call = { id: "call_1", name: scene.tool, arguments: JSON.stringify(scene.input?.(text) ?? {}) };
  return { role: "assistant", content: "", toolCalls: [call] };
}

function report(tool: string, result: string, hasFailed: boolean): AssistantMessage {
  const scene = SCENES.find((it) => it.tool === tool) ?? sceneFor(tool);
  return say(hasFailed ? `I could not ${scene.goal}. ${result}` : scene.reply(result));
}

function lastToolCalled(messages: readonly Message[]): string {
  return messages.findLast((message) => message.role === "assistant")?.toolCalls?.[0]?.name ?? "";
}

function say(text: string): AssistantMessage {
  return { role: "assistant", content: `[Scripted demo model] ${text}` };
}

function textOf(content: Content): string {
  return typeof content === "string"
    ? content
    : content.map((part) => (part.type === "text" ? part.text : "")).join("");
}
