import { isDeepStrictEqual } from "node:util";
import { type AgentSettings, describeAppData, type Turn } from "@b4run/core/turn";
import type { ChatClient, Message, ToolChoice } from "@b4run/toolloop";
import { hasMethods } from "@b4run/toolloop/internal";
import { type BaseMessage, SystemMessage } from "@langchain/core/messages";
import { isLangChainTool } from "@langchain/core/tools";
import type { ModelRequest } from "langchain";
import { bridgedClient } from "../models/bridged-client.ts";
import { accountOfModel, chatModelIn, isLangChainModel, namesOf } from "../models/chat-client.ts";
import { fromGraphMessage, graphHistory, toGraphMessage } from "./graph-messages.ts";

/** The agent's model as b4 calls it, with what earlier middleware has done to the request. */
export async function agentModel(
  turn: Turn,
  request: ModelRequest,
): Promise<Pick<AgentSettings, "models" | "systemPrompt" | "history">> {
  const model = isLazyModel(request.model) ? await request.model["_getModelInstance"]() : request.model;
  if (!isLangChainModel(model)) throw new TypeError("clientToolsMiddleware needs a LangChain chat model.");
  const providerTools = request.tools.filter((tool) => !isLangChainTool(tool));
  const settings: Record<string, unknown> = {
    ...request.modelSettings,
    ...(providerTools.length > 0 && { tools: providerTools }),
  };
  const configured = Object.keys(settings).length > 0 ? model.withConfig(settings) : model;
  const client = bridgedClient(configured, chatModelIn(configured));

  const system = [request.systemMessage, ...request.messages.filter((it) => SystemMessage.isInstance(it))]
    .map(({ text }) => text)
    .filter(Boolean)
    .join("\n\n");
  const complete: ChatClient["complete"] = ({ toolChoice = choiceOf(request), ...rest }, options) =>
    client.complete({ ...rest, toolChoice }, options);
  return {
    models: [
      { ...namesOf(chatModelIn(model)), account: accountOfModel(chatModelIn(model)), client: { complete } },
    ],
    systemPrompt: system || undefined,
    history: editedHistory(turn, request.messages),
  };
}

/** What `createAgent` makes of a model's name. No public method gives the model inside, which picks the bridge. */
function isLazyModel(model: unknown): model is Record<"_getModelInstance", () => Promise<unknown>> {
  return hasMethods(model, ["_getModelInstance"]);
}

function choiceOf({ toolChoice: choice }: ModelRequest): ToolChoice | undefined {
  return typeof choice === "object"
    ? { type: "tool", name: choice.function.name }
    : choice && { type: choice };
}

/** The agent's messages, if middleware has trimmed, summarised or redacted them. Else b4's own serve. */
function editedHistory(
  { held: { thread }, run: { context } }: Turn,
  messages: readonly BaseMessage[],
): Message[] | undefined {
  const own = messages.flatMap((it) => fromGraphMessage(it) ?? []);
  const stored = graphHistory(thread).flatMap((it) => fromGraphMessage(toGraphMessage(it)) ?? []);
  if (isDeepStrictEqual(essence(own), essence(stored))) return undefined;
  const content = describeAppData(context, thread.state);
  const latest = own.findLastIndex(({ role }) => role === "user");
  return content === undefined ? own : own.toSpliced(Math.max(latest, 0), 0, { role: "user", content });
}

/** Sorted, because the agent holds a step's results in the order that they arrived in. */
function essence(messages: readonly Message[]): string[] {
  return messages.map((message) => JSON.stringify(message)).toSorted();
}
