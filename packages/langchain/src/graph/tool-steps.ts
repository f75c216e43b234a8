import type { Turn } from "@b4run/core/turn";
import { DEFAULT_MAX_ITERATIONS } from "@b4run/toolloop/internal";
import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import { getConfig } from "@langchain/langgraph";
import { taskOf } from "./callbacks.ts";
import { newsAfter, toGraphResult } from "./graph-messages.ts";
import { park } from "./interrupts.ts";
import type { Progress } from "./progress.ts";
import type { InFlight } from "./run-saver.ts";
import type { BindableTool, ToolNodeOptions } from "./tool-node.ts";
import { resultsIn, type TranscriptWriter } from "./transcript-writer.ts";

interface Parts {
  hasToolNode: boolean;
  inFlight: InFlight;
  progress: Progress;
  writer: TranscriptWriter;
}

const HIDDEN_NODE =
  "b4 found no toolNode() in this graph when it loaded it. Pass it straight to `addNode`, in the graph or in a subgraph that is added as a node.";

/**
 * One run's side of `toolNode`. The node stages its reply and parks. The turn's own steps then give the calls
 * their results, and the graph is resumed: so the node runs again, and finds them in the transcript.
 */
export class ToolSteps {
  readonly #turn: Turn;
  readonly #parts: Parts;
  /** The transcript takes one reply at a time, and nodes may run side by side. */
  #admitting: Promise<unknown> = Promise.resolve();

  constructor(turn: Turn, parts: Parts) {
    this.#turn = turn;
    this.#parts = parts;
  }

  definitions(): BindableTool[] {
    if (!this.#parts.hasToolNode) throw new Error(HIDDEN_NODE);
    return this.#turn.toolbox.definitions.map(
      ({ name, description = "", parameters = { type: "object", properties: {} } }) => ({
        type: "function",
        function: { name, description, parameters },
      }),
    );
  }

  async resultsFor(messages: readonly BaseMessage[], options: ToolNodeOptions): Promise<BaseMessage[]> {
    const { hasToolNode, inFlight, progress } = this.#parts;
    const { thread } = this.#turn.held;
    if (!hasToolNode) throw new Error(HIDDEN_NODE);
    const reply = messages.findLast((it) => AIMessage.isInstance(it));
    const calls = reply?.tool_calls ?? [];
    // An earlier node may have answered some of them, as one does that turns a call down.
    const given = resultsIn(reply ? messages.slice(messages.lastIndexOf(reply)) : []);
    if (!reply || calls.every(({ id }) => given.has(id))) return [];

    const task = taskOf(getConfig().metadata);
    if (!progress.admitted.has(task)) {
      const admit = (): Promise<boolean> => this.#admit(task, reply, given, options);
      const admitting = inFlight.run(() => this.#admitting.then(admit, admit));
      this.#admitting = admitting;
      if (!(await admitting)) park();
    }

    const ids = progress.admitted.get(task) ?? [];
    const results = calls.flatMap(({ id = "", name }, index) =>
      given.has(id)
        ? []
        : [toGraphResult(filledIn(thread.resultOf(ids[index] ?? "") ?? park()), { id, name })],
    );
    return [...results, ...newsAfter(thread, ids[0])];
  }

  /** Resolves to whether the graph may go on. */
  async #admit(
    task: string,
    reply: AIMessage,
    given: ReturnType<typeof resultsIn>,
    { maxIterations = DEFAULT_MAX_ITERATIONS }: ToolNodeOptions,
  ): Promise<boolean> {
    const { progress, writer } = this.#parts;
    const { held, agenda } = this.#turn;
    // Another node's calls come first, and a user who has moved on is asked for nothing more.
    if (agenda.input || held.thread.openCalls.some(({ id }) => progress.handedOver.has(id))) return false;

    await writer.admit(reply, given, maxIterations);
    const { toolCalls = [], stoppedBy } = held.thread.lastReply ?? {};
    const ids = toolCalls.map(({ id }) => id);
    progress.admitted.set(task, ids);
    for (const id of ids) progress.handedOver.add(id);
    return stoppedBy === undefined;
  }
}

/** The node's model gets the result as it is, and providers refuse blank text. */
function filledIn<Result extends { content: unknown }>(result: Result): Result {
  const isBlank = typeof result.content === "string" && result.content.trim() === "";
  return isBlank ? { ...result, content: "(empty)" } : result;
}
