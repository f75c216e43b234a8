import {
  type AgentSettings,
  type Answered,
  askModel,
  askUnseen,
  Draft,
  endInFailure,
  type Turn,
} from "@b4run/core/turn";
import type { AssistantMessage } from "@b4run/toolloop";
import { planCalls } from "@b4run/toolloop/internal";
import type { AIMessage } from "@langchain/core/messages";
import { toGraphReply } from "./graph-messages.ts";
import type { ReplyStreamer } from "./reply-streamer.ts";

export interface Asked {
  /** With the tools that the model was offered. */
  turn: Turn;
  answered: Answered;
  /** By id, as the model wrote them. */
  calls: ReadonlyMap<string, { providerSignature?: string; malformed?: string }>;
}

/** The first half of b4's model step. The agent's other middleware comes between it and the second. */
export class HeldReplies {
  /** By the id of the message and of each call, because middleware may keep only some of them. */
  readonly #asked = new Map<unknown, Asked>();
  readonly #streamer: ReplyStreamer | undefined;

  /** With a streamer, a reply's text is shown as it comes: only its calls may change. */
  constructor(streamer: ReplyStreamer | undefined) {
    this.#streamer = streamer;
  }

  /** Gets a reply for the agent alone. */
  async ask(turn: Turn, agent: AgentSettings): Promise<AIMessage> {
    const draft = new Draft(turn);
    const isShown = this.#streamer && !turn.hooks?.afterModel;
    const answered = await (isShown ? askModel(turn, agent, draft) : askUnseen(turn, agent)).catch(
      (error: unknown) => {
        endInFailure(turn, draft, error);
        throw error;
      },
    );
    const { message } = answered.response;
    this.#streamer?.adopt(draft, message.content);
    const usedIds = await turn.held.usedCallIds((message.toolCalls ?? []).map(({ id }) => id));
    const planned = planCalls<true>(answered.response, {
      findTool: () => true,
      toolNames: [],
      isIdTaken: (id) => usedIds.has(id) || this.#asked.has(id),
    });

    const id = crypto.randomUUID();
    const toolCalls = planned.map(({ call }) => call);
    const malformed = new Map(
      planned.flatMap((it) =>
        it.kind === "malformed" ? [[it.call.id, it.rawArguments.trim() || "Malformed: cut off"]] : [],
      ),
    );
    const calls = new Map(toolCalls.map((call) => [call.id, { ...call, malformed: malformed.get(call.id) }]));
    for (const key of [id, ...calls.keys()]) this.#asked.set(key, { turn, answered, calls });
    return toGraphReply({ ...message, toolCalls }, id, [...malformed]);
  }

  /** Undefined for a reply that this run's `ask` did not give. */
  find(id: unknown, { toolCalls = [] }: AssistantMessage): Asked | undefined {
    return this.#asked.get([id, ...toolCalls.map((call) => call.id)].find((key) => this.#asked.has(key)));
  }
}
