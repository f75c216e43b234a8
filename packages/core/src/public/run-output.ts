import type { ChatDelta } from "@b4run/toolloop";
import type { StoredMessage } from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";
import type { Commit } from "../turn/held-thread.ts";
import { waitsOf } from "../turn/next-step.ts";
import type { ModelUsage, Outcome, TurnEvent } from "../turn/turn.ts";
import { recordedResults, type Records } from "../waits/records.ts";
import { type Ending, EventLog, type Run, type RunEvent } from "./events.ts";
import { publicTranscript, toPending, toPublicMessages } from "./messages.ts";

/**
 * How a client that has fallen behind learns what it missed: a `snapshot` if it lost a reply, a
 * `replay_turn` if it asks its question again, and a `resync` if it lacks whole turns or shows
 * a branch that the thread has left.
 */
export type CatchUp = "none" | "snapshot" | "replay_turn" | "resync";

/** What a draft has open. Each stretch of reasoning is a message of its own. */
interface Streams {
  text: boolean;
  reasoningId: string | undefined;
}

/** The one way out: it turns a turn's events into those that a client may see. */
export class RunOutput {
  readonly log = new EventLog();
  readonly #held: { readonly thread: Thread; readonly records: Records };
  /** By the reply's id. An entry outlasts its draft, to say that the text has been sent. */
  readonly #drafts = new Map<string, Streams>();
  #owesResync = false;
  /** The calls that the client heard of only beside an approval. */
  #unheard: ReadonlySet<string> = new Set();

  constructor(held: { readonly thread: Thread; readonly records: Records }) {
    this.#held = held;
    this.log.push({ type: "started" });
  }

  catchUp(catchUp: CatchUp, request: { addsMessages: boolean; decides: boolean }): void {
    const { thread, records } = this.#held;
    if (catchUp === "replay_turn") {
      // A server call's recorded result is announced when this run commits it.
      const clientCalls = thread.openCalls.filter(({ kind }) => kind === "client");
      this.send(this.#announce([...thread.turn, ...recordedResults(clientCalls, records)]));
      return;
    }
    if (request.decides) this.#unheard = new Set(thread.openCalls.map(({ id }) => id));
    // A transcript without the client's new message would take it off the screen.
    this.#owesResync = catchUp === "resync" && request.addsMessages;
    if (catchUp !== "none" && !this.#owesResync) this.log.push(this.#transcript(catchUp === "resync"));
  }

  readonly take = (event: TurnEvent): void => {
    if (event.type === "drafted") this.#stream(event.replyId, event.delta);
    else if (event.type === "draft-ended") this.#closeStreams(event.replyId);
    else if (event.type === "draft-withdrawn") this.log.push(this.#transcript(false));
    else if (event.type === "state-set") this.log.push({ type: "state", state: event.state });
    else {
      this.send(this.#eventsOf(event.commit));
      this.#owesResync &&= event.commit.messages.length === 0;
    }
  };

  /** The events of the last commit and of the ending. It sends none, so that they can be stored with that commit. */
  lastEvents(commit: Commit, outcome: Outcome, usage: readonly ModelUsage[]): RunEvent[] {
    const events = this.#eventsOf(commit);
    const ending = toEnding(outcome, this.#held.thread);
    if (ending.kind === "done" && ending.interrupts.length === 0) {
      const toolCallIds = ending.pendingCalls
        .map((it) => it.toolCallId)
        .filter((id) => this.#unheard.has(id));
      const { thread, records } = this.#held;
      if (toolCallIds.length > 0)
        events.push({ type: "reminder", messages: publicTranscript(thread, records), toolCallIds });
    }
    return [...events, { type: "ended", ending, usage }];
  }

  send(events: readonly RunEvent[]): void {
    for (const event of events) this.log.push(event);
  }

  /** The client is not told again of what it sent: its own results, or the history that a fork begins with. */
  #eventsOf({ keep, messages }: Commit): RunEvent[] {
    if (messages.length === 0) return [];
    const { thread } = this.#held;
    const isClientsOwn = (it: StoredMessage): boolean =>
      it.role === "tool" && !it.abandoned && thread.call(it.toolCallId)?.kind === "client";
    const has = (role: StoredMessage["role"]): boolean => messages.some((it) => it.role === role);
    const source = has("user") ? "input" : has("assistant") ? "model" : "tools";
    return [
      ...(keep === undefined ? this.#announce(messages.filter((it) => !isClientsOwn(it))) : []),
      { type: "step", source, messages: toPublicMessages(thread, messages) },
      ...(this.#owesResync ? [this.#transcript(true)] : []),
    ];
  }

  #announce(messages: readonly StoredMessage[]): RunEvent[] {
    return toPublicMessages(this.#held.thread, messages).flatMap((message): RunEvent[] => {
      if (message.role !== "assistant") return message.role === "tool" ? [{ type: "result", message }] : [];
      const { id: messageId, content: text, toolCalls = [] } = message;
      const calls = toolCalls.map((call): RunEvent => ({ type: "call", messageId, call }));
      if (text === undefined || this.#drafts.has(messageId)) return calls;
      const at = { stream: "text", messageId } as const;
      return [{ type: "opened", ...at }, { type: "delta", ...at, text }, { type: "closed", ...at }, ...calls];
    });
  }

  #transcript(reorders: boolean): RunEvent {
    return {
      type: "transcript",
      messages: publicTranscript(this.#held.thread, this.#held.records),
      reorders,
    };
  }

  /** A call's arguments are held back until the call is committed. */
  #stream(replyId: string, { type: stream, text }: ChatDelta): void {
    let open = this.#drafts.get(replyId);
    if (!open) this.#drafts.set(replyId, (open = { text: false, reasoningId: undefined }));
    if (stream !== "reasoning") this.#closeReasoning(open);
    if (stream === "arguments") return;

    const isOpen = stream === "text" ? open.text : open.reasoningId !== undefined;
    const messageId = stream === "text" ? replyId : (open.reasoningId ??= crypto.randomUUID());
    open.text ||= stream === "text";
    if (!isOpen) this.log.push({ type: "opened", stream, messageId });
    this.log.push({ type: "delta", stream, messageId, text });
  }

  #closeStreams(replyId: string): void {
    const open = this.#drafts.get(replyId);
    if (open) this.#closeReasoning(open);
    if (open?.text) this.log.push({ type: "closed", stream: "text", messageId: replyId });
  }

  #closeReasoning(open: Streams): void {
    if (open.reasoningId === undefined) return;
    this.log.push({ type: "closed", stream: "reasoning", messageId: open.reasoningId });
    open.reasoningId = undefined;
  }
}

/** A run that only says what the thread waits for. */
export function emptyRun(
  { threadId, runId }: Pick<Run, "threadId" | "runId">,
  thread: Thread,
  records: Records,
): Run {
  const output = new RunOutput({ thread, records });
  output.send(output.lastEvents({ messages: [] }, { kind: "done", waits: waitsOf(thread, records) }, []));
  return {
    threadId,
    runId,
    before: () => ({ messages: publicTranscript(thread, records), state: thread.state }),
    events: () => output.log.read(),
  };
}

function toEnding(outcome: Outcome, { lastReply }: Thread): Ending {
  if (outcome.kind === "failed")
    return { kind: "failed", code: outcome.error.code, message: outcome.error.message };
  if (outcome.kind === "cancelled") return outcome;
  return {
    kind: "done",
    ...toPending(outcome.waits),
    ...(lastReply?.reachedLimit && { finishReason: "length" }),
  };
}
