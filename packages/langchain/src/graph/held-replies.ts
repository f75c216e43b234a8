import {
  type AgentSettings,
  type Answered,
  askUnseen,
  Draft,
  endInFailure,
  stageReply,
  type Turn,
} from "@b4run/core/turn";
import type { AssistantMessage, ToolCall } from "@b4run/toolloop";
import { planCalls, type PlannedCall } from "@b4run/toolloop/internal";
import type { AIMessage } from "@langchain/core/messages";
import { toGraphReply } from "./graph-messages.ts";

interface Asked {
  turn: Turn;
  maxIterations: number;
  answered: Answered;
  calls: Map<string, PlannedCall<true>>;
}

/** b4's model step in two halves, with the agent's other middleware between them. */
export class HeldReplies {
  /** By the id of the message and of each call, because middleware may keep only some of them. */
  readonly #asked = new Map<unknown, Asked>();

  /** Gets a reply for the agent alone. */
  async ask(turn: Turn, agent: AgentSettings): Promise<AIMessage> {
    const answered = await askUnseen(turn, agent).catch((error: unknown) => {
      endInFailure(turn, new Draft(turn), error);
      throw error;
    });
    const { message } = answered.response;
    const usedIds = await turn.held.usedCallIds((message.toolCalls ?? []).map(({ id }) => id));
    const planned = planCalls<true>(answered.response, {
      findTool: () => true,
      toolNames: [],
      isIdTaken: (id) => usedIds.has(id) || this.#asked.has(id),
    });

    const id = crypto.randomUUID();
    const calls = new Map(planned.map((plan) => [plan.call.id, plan]));
    const asked = { turn, maxIterations: agent.maxIterations, answered, calls };
    for (const key of [id, ...calls.keys()]) this.#asked.set(key, asked);
    return toGraphReply({ ...message, toolCalls: planned.map(({ call }) => call) }, id);
  }

  /** Stages a reply as middleware left it. Resolves to false for one that did not come from `ask`. */
  async stage(id: unknown, { content, toolCalls = [] }: AssistantMessage): Promise<boolean> {
    const keys = [id, ...toolCalls.map((call) => call.id)];
    const asked = this.#asked.get(keys.find((key) => this.#asked.has(key)));
    if (!asked) return false;

    const { turn, answered, calls, maxIterations } = asked;
    const { response } = answered;
    const message = {
      ...response.message,
      content,
      toolCalls: toolCalls.map((call) => withOriginal(call, calls.get(call.id))),
    };
    await stageReply(
      turn,
      new Draft(turn),
      { ...answered, response: { ...response, message } },
      maxIterations,
    );
    return true;
  }
}

/** The agent's copy of a call may have lost its signature, and has `{}` where the arguments were malformed. */
function withOriginal(call: ToolCall, original: PlannedCall<true> | undefined): ToolCall {
  return {
    ...call,
    providerSignature: original?.call.providerSignature,
    ...(original?.kind === "malformed" && {
      arguments: original.rawArguments.trim() || "Malformed: cut off",
    }),
  };
}
