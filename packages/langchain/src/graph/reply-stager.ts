import { type ServerTool, stageReply, type Turn } from "@b4run/core/turn";
import type { AssistantMessage, ToolDefinition } from "@b4run/toolloop";
import { DEFAULT_MAX_ITERATIONS, NOT_RUN_RESULT, planCalls } from "@b4run/toolloop/internal";
import type { AIMessage } from "@langchain/core/messages";
import { fromGraphReply, malformedCallsOf } from "./graph-messages.ts";
import type { HeldReplies } from "./held-replies.ts";
import type { OwnGraph } from "./inspect-graph.ts";
import type { ReplyStreamer } from "./reply-streamer.ts";

/** By a call's id, the text of the result that the graph has already given it. */
export type GivenResults = ReadonlyMap<string | undefined, string>;

/** Stages a graph's replies. Calls to b4's tools are checked and get their records, as an agent's do. */
export class ReplyStager {
  /** From the graph's call ids to the transcript's, which never repeat. */
  readonly callIds: Map<string, string> = new Map();
  readonly #turn: Turn;
  readonly #graph: OwnGraph;
  readonly #streamer: ReplyStreamer;
  readonly #heldReplies: HeldReplies;

  constructor(turn: Turn, graph: OwnGraph, streamer: ReplyStreamer, heldReplies: HeldReplies) {
    this.#turn = turn;
    this.#graph = graph;
    this.#streamer = streamer;
    this.#heldReplies = heldReplies;
  }

  /** For a reply that has reached a tool node. */
  admit(reply: AIMessage, given: GivenResults, maxIterations: number): Promise<void> {
    return this.#admit(this.#turn, reply, given, maxIterations);
  }

  /** For any other. A call to one of b4's tools that the graph has answered itself never runs, and no client sees it. */
  async stage(reply: AIMessage, given: GivenResults): Promise<void> {
    const { middleware, toolNames } = this.#graph;
    const message = fromGraphReply(reply);
    const calls = message.toolCalls ?? [];
    const forB4 = calls.filter(({ name }) => this.#turn.toolbox.find(name));
    const asked = this.#heldReplies.find(reply.id, message);
    if (!asked && forB4.length === 0) {
      this.#stagePlain(message);
      return;
    }

    const declined = forB4.flatMap(({ id }): [string, string][] => {
      // Without the middleware, the reply has gone past any tool node.
      const text = given.get(id) ?? (middleware ? undefined : NOT_RUN_RESULT);
      return text === undefined ? [] : [[id, text]];
    });
    const ownNames = middleware ? toolNames : calls.filter((it) => !forB4.includes(it)).map((it) => it.name);
    const turn =
      asked?.turn ??
      withOwnTools(
        this.#turn,
        ownNames.map((name) => ({ name })),
      );
    await this.#admit(turn, reply, new Map(declined), middleware?.maxIterations ?? DEFAULT_MAX_ITERATIONS);
  }

  async #admit(turn: Turn, reply: AIMessage, declined: GivenResults, maxIterations: number): Promise<void> {
    const { content, providerData, toolCalls = [] } = fromGraphReply(reply);
    const asked = this.#heldReplies.find(reply.id, { role: "assistant", content, toolCalls });
    const malformed = malformedCallsOf(reply);
    // The agent's copy of a call may have lost its signature, and what was wrong with it.
    const calls = toolCalls.map((call) => ({
      ...call,
      arguments: asked?.calls.get(call.id)?.malformed ?? malformed.get(call.id) ?? call.arguments,
      providerSignature: (asked ? asked.calls.get(call.id) : call)?.providerSignature,
    }));
    const { draft, reachedLimit } = this.#streamer.claim(content);
    const { response, reading } = asked?.answered ?? {
      response: {
        message: { role: "assistant", providerData },
        ...(reachedLimit && { finishReason: "length" }),
      },
      reading: {},
    };
    const message = { ...response.message, content, toolCalls: calls };
    await stageReply(turn, draft, { response: { ...response, message }, reading, declined }, maxIterations);
    this.#noteIds(message);
  }

  #stagePlain(message: AssistantMessage): void {
    const { held } = this.#turn;
    const isIdTaken = (id: string): boolean => held.thread.hasCalled(id);
    const calls = planCalls({ message }, { findTool: () => true, toolNames: [], isIdTaken }).map(
      ({ call }) => ({ ...call, kind: "server", publicName: call.name }) as const,
    );
    const { draft, reachedLimit } = this.#streamer.claim(message.content);
    const reply = {
      ...draft.end(message.content),
      reachedLimit,
      ...(calls.length > 0 && { toolCalls: calls }),
    };
    held.stage({ messages: [reply] });
    this.#noteIds(message);
  }

  #noteIds({ toolCalls = [] }: Pick<AssistantMessage, "toolCalls">): void {
    const staged = this.#turn.held.thread.lastReply?.toolCalls ?? [];
    for (const [index, { id }] of toolCalls.entries()) this.callIds.set(id, staged[index]?.id ?? id);
  }
}

/** Enough for b4 to offer these tools beside the route's, and to admit their calls. The graph runs them. */
export function withOwnTools(turn: Turn, own: readonly ToolDefinition[]): Turn {
  const { toolbox } = turn;
  const run = (): never => {
    throw new Error("A graph's own tools are run by the graph.");
  };
  const routes = toolbox.definitions.flatMap(({ name }) => toolbox.serverTool(name) ?? []);
  const taken = own.find(({ name }) => toolbox.serverTool(name));
  if (taken) throw new Error(`The graph and its route each have a tool named "${taken.name}". Rename one.`);
  const stubs = own.map((definition): ServerTool => ({
    definition,
    tool: { kind: "tool", description: definition.description ?? "", run },
  }));
  return { ...turn, toolbox: toolbox.withServerTools([...stubs, ...routes]) };
}
