// What the page can ask of b4. An action is data, so it can wait out an outage or a reload.
import type { AbstractAgent, Message, ResumeEntry, ToolCall } from "@copilotkit/react-core/v2";
import { z } from "zod";
import type { Link } from "./link.ts";

export const actionSchema = z.discriminatedUnion("kind", [
  /** `id` is the new message's. */
  z.object({ kind: z.literal("say"), id: z.string(), text: z.string() }),
  /** `id` is the interrupt's. */
  z.object({ kind: z.literal("decide"), id: z.string(), approved: z.boolean() }),
  /** `id` is the call's. `change` holds the keys of the state that the answer sets. */
  z.object({
    kind: z.literal("answer"),
    id: z.string(),
    result: z.string(),
    change: z.record(z.string(), z.json()).optional(),
  }),
  /** `id` is that of a call whose handler's result never reached b4. */
  z.object({ kind: z.literal("handle"), id: z.string() }),
  /** `id` is the last message's. b4 goes on with a turn that is unfinished, and regenerates one that is not. */
  z.object({ kind: z.literal("again"), id: z.string() }),
]);

export type Action = z.infer<typeof actionSchema>;

export function openCalls(messages: readonly Message[]): ToolCall[] {
  const answered = new Set(messages.flatMap((it) => (it.role === "tool" ? it.toolCallId : [])));
  const calls = messages.flatMap((it) => (it.role === "assistant" && it.toolCalls) || []);
  return calls.filter(({ id }) => !answered.has(id));
}

/** The last turn has no reply, and waits for nobody. */
export function isCutOff(messages: readonly Message[]): boolean {
  const last = messages.at(-1);
  return last !== undefined && last.role !== "assistant" && openCalls(messages).length === 0;
}

/** False once the thread shows that the action has arrived, or that another tab has overtaken it. */
export function isDue({ kind, id }: Action, { messages, pendingInterrupts }: AbstractAgent): boolean {
  if (kind === "say") return !messages.some((it) => it.id === id);
  if (kind === "decide") return pendingInterrupts.some((it) => it.id === id);
  if (kind === "again") return messages.at(-1)?.id === id;
  return openCalls(messages).some((it) => it.id === id);
}

/** Applies the action to the agent's copy of the thread, and gives the `resume` of the run that delivers it. */
export async function stage(action: Action, link: Link): Promise<ResumeEntry[]> {
  const { agent } = link;
  const { id } = action;
  switch (action.kind) {
    case "say":
      agent.addMessage({ id, role: "user", content: action.text });
      // A message in place of a decision declines it. b4 closes open calls by itself.
      return agent.pendingInterrupts.map((it) => ({ interruptId: it.id, status: "cancelled" }));
    case "decide":
      return [{ interruptId: id, status: "resolved", payload: { approved: action.approved } }];
    case "answer":
      agent.setState({ ...agent.state, ...action.change });
      agent.addMessage({ id: crypto.randomUUID(), role: "tool", toolCallId: id, content: action.result });
      return [];
    case "handle":
      agent.addMessage({
        id: crypto.randomUUID(),
        role: "tool",
        toolCallId: id,
        ...(await handle(id, link)),
      });
      return [];
    case "again":
      agent.setMessages(
        agent.messages.slice(0, agent.messages.findLastIndex((it) => it.role === "user") + 1),
      );
      return [];
  }
}

async function handle(id: string, { core, agent }: Link): Promise<{ content: string; error?: string }> {
  try {
    const toolCall = openCalls(agent.messages).find((it) => it.id === id);
    const handler = toolCall && core.getTool({ toolName: toolCall.function.name })?.handler;
    if (!handler) throw new Error("The page no longer has this tool.");
    const result = await handler(JSON.parse(toolCall.function.arguments), { toolCall, agent });
    return { content: typeof result === "string" ? result : JSON.stringify(result ?? null) };
  } catch (error) {
    return { content: "", error: String(error) };
  }
}
