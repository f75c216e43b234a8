import type { StoredMessage } from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";
import type { Commit } from "../turn/change.ts";
import type { ModelUsage, Outcome, TurnEvent } from "../turn/turn.ts";
import { recordedResults, type Records } from "../waits/records.ts";
import { announce, handOver } from "./announce.ts";
import { CallStreams } from "./call-streams.ts";
import { waitedCallsIn } from "./detached-results.ts";
import { toEnding } from "./ending.ts";
import { EventLog, type RunEvent } from "./events.ts";
import { callsBehindApprovals, withoutCalls } from "./held-back.ts";
import { liveInnerCalls, storedInnerCalls } from "./inner-calls.ts";
import { publicInnerCall, type PublicMessage, publicTranscript, toPublicMessages } from "./messages.ts";
import { lastWaits, type Pending, toPending } from "./pending.ts";
import { ReplyStreams } from "./reply-streams.ts";
import { ShownWaits } from "./shown-waits.ts";
import { subagentEvents } from "./subagent-output.ts";
import { ToldInnerCalls } from "./told-inner-calls.ts";

/**
 * How a client that has fallen behind learns what it missed: a `snapshot` if it lost a reply, a
 * `replay_turn` if it asks its question again, and a `resync` if it lacks whole turns or shows
 * a branch that the thread has left.
 */
export type CatchUp = "none" | "snapshot" | "replay_turn" | "resync";

/** Why a client's answer was not used. A page would otherwise go on showing it as delivered. */
const UNUSED = {
  late: "The answer came too late: its call had expired or been closed, so it was not used.",
  too_large: "The answer was too large, so it was not used.",
};

export interface UnusedAnswer {
  toolCallId: string;
  reason: keyof typeof UNUSED;
}

interface Held {
  readonly thread: Thread;
  readonly records: Records;
}

/** What a request shows of its client. */
interface Asker {
  /** The request adds to the transcript. */
  addsMessages: boolean;
  /** It decides on an approval. */
  decides: boolean;
  unused?: readonly UnusedAnswer[];
  runsCallsAtOnce?: boolean;
}

/** The one way out: it turns a turn's events into those that a client may see. */
export class RunOutput {
  readonly log = new EventLog();
  readonly #held: Held;
  /** Expiry is judged once, so a run's events agree with each other. */
  readonly #startedAt = Date.now();
  /** By the reply's id. An entry outlasts its draft, to say that the text has been sent. */
  readonly #drafts = new Map<string, ReplyStreams>();
  readonly #calls = new CallStreams();
  #owesResync = false;
  #runsCallsAtOnce = false;
  #unused: ReadonlyMap<string, string> = new Map();
  /** The calls that the client heard of only beside an approval, or not at all. */
  #unheard: ReadonlySet<string> = new Set();
  readonly #innerCalls: ToldInnerCalls;
  readonly #waits: ShownWaits;

  constructor(held: Held) {
    this.#held = held;
    this.#innerCalls = new ToldInnerCalls(() => liveInnerCalls(held.thread, held.records, this.#startedAt));
    this.#waits = new ShownWaits(lastWaits(held.records));
    this.log.push({ type: "started", at: this.#startedAt });
  }

  catchUp(catchUp: CatchUp, { addsMessages, decides, unused = [], runsCallsAtOnce = false }: Asker): void {
    const { thread, records } = this.#held;
    this.#runsCallsAtOnce = runsCallsAtOnce;
    this.#unused = new Map(unused.map(({ toolCallId, reason }) => [toolCallId, UNUSED[reason]]));
    // A server call's recorded result is announced when this run commits it.
    const clientCalls = thread.openCalls.filter(({ kind }) => kind === "client");
    if (catchUp !== "none") this.#waits.doubt(waitedCallsIn(thread.turn));
    if (catchUp === "replay_turn") {
      const turn = [...thread.turn, ...recordedResults(clientCalls, records)];
      const told = toPublicMessages(thread, turn, this.#innerCalls.retell());
      this.send(this.#announce(told.filter(({ subagent }) => !subagent)));
      // The client may have a part of the reasoning, or of what a subagent said, which deltas would double.
      if (told.some(({ role, subagent }) => role === "reasoning" || subagent))
        this.log.push(this.#transcript(true));
      return;
    }
    if (decides) this.#unheard = new Set([...clientCalls, ...this.#innerCalls.open].map(({ id }) => id));
    const closesUnheard = runsCallsAtOnce && addsMessages && this.#unheard.size > 0;
    const resyncs = catchUp === "resync" || unused.length > 0 || closesUnheard;
    // A transcript without the client's new message would take it off the screen.
    this.#owesResync = resyncs && addsMessages;
    if ((resyncs || catchUp === "snapshot") && !this.#owesResync) this.log.push(this.#transcript(resyncs));
  }

  readonly take = (event: TurnEvent): void => this.#take(event, this.log);

  /** `own` takes the events that belong to whoever emitted this one. */
  #take(event: TurnEvent, own: Pick<EventLog, "push">): void {
    if (event.type === "subagent") {
      const { subagent } = event;
      if (!event.event) this.log.push({ type: "subagent", subagent });
      else
        this.#take(event.event, { push: (it) => this.log.push({ type: "subagent", subagent, event: it }) });
    } else if (event.type === "drafted") this.#streamsOf(event.replyId, own).add(event.delta);
    else if (event.type === "drafted-call") this.send(this.#calls.add(event.replyId, event.arguments));
    else if (event.type === "draft-ended") this.#drafts.get(event.replyId)?.close();
    else if (event.type === "draft-withdrawn") this.send([...this.#endingCalls([]), this.#transcript(false)]);
    else if (event.type === "state-set") this.log.push({ type: "state", state: event.state });
    else if (event.type === "progress") own.push({ ...event });
    else {
      const events = this.#eventsOf(event.commit);
      this.send(event.commit.messages.length > 0 ? this.#endingCalls(events) : events);
      if (!this.#waits.isEmpty) this.send(this.#waits.update(this.#pending().waits));
      this.#owesResync &&= event.commit.messages.length === 0;
    }
  }

  /** The events of the last commit and of the ending. It sends none, so that they can be stored with that commit. */
  lastEvents(commit: Commit, outcome: Outcome, usage: readonly ModelUsage[]): RunEvent[] {
    const ending = toEnding(outcome, this.#held.thread, this.#held.records, this.#startedAt);
    return [
      ...this.#endingCalls(this.#eventsOf(commit)),
      ...(ending.kind === "done" ? this.#handOver(ending) : []),
      ...this.#waits.changesTo(this.#pending().waits),
      { type: "ended", ending, usage },
    ];
  }

  send(events: readonly RunEvent[]): void {
    for (const event of events) {
      this.#calls.note(event);
      this.log.push(event);
    }
  }

  #endingCalls(committed: RunEvent[]): RunEvent[] {
    if (this.#calls.isEmpty) return committed;
    const { events, withdraws } = this.#calls.settle(committed, this.#held.thread);
    return withdraws ? [...events, this.#transcript(false)] : events;
  }

  #eventsOf(commit: Commit): RunEvent[] {
    const inner = subagentEvents(this.#held.thread, commit, (id) => this.#drafts.has(id));
    return [...inner, ...this.#ownEventsOf(commit)];
  }

  /** The client is not told again of what it sent: its own results, or the history that a fork begins with. */
  #ownEventsOf({ keep, messages }: Commit): RunEvent[] {
    if (messages.length === 0) return [];
    const { thread } = this.#held;
    const isClientsOwn = (it: StoredMessage): boolean =>
      it.role === "tool" && !it.abandoned && thread.call(it.toolCallId)?.kind === "client";
    const has = (role: StoredMessage["role"]): boolean => messages.some((it) => it.role === role);
    const source = has("user") ? "input" : has("assistant") ? "model" : "tools";
    const step = toPublicMessages(thread, messages);
    if (keep !== undefined) return [{ type: "step", source, messages: step }, ...this.#resync(messages)];

    const others = messages.filter((it) => !isClientsOwn(it));
    const told = others.length === messages.length ? step : toPublicMessages(thread, others);
    const news = [...told, ...this.#innerCalls.newsIn(messages)];
    const all = [...step, ...messages.flatMap(storedInnerCalls).flatMap(publicInnerCall)];
    return [...this.#announce(news), { type: "step", source, messages: all }, ...this.#resync(messages)];
  }

  /** assistant-ui shows a call as cancelled once the user types on, though it is still in progress. */
  #resync(committed: readonly StoredMessage[]): RunEvent[] {
    const detaches = this.#runsCallsAtOnce && committed.some((it) => it.role === "tool" && it.inProgress);
    return this.#owesResync || detaches ? [this.#transcript(this.#owesResync)] : [];
  }

  #handOver(pending: Pending): RunEvent[] {
    const { thread, records } = this.#held;
    return handOver(pending, {
      untold: this.#innerCalls.untold,
      unheard: this.#unheard,
      hasWaitingSibling: thread.openCalls.some(({ kind }) => kind === "server"),
      runsCallsAtOnce: this.#runsCallsAtOnce,
      transcript: () => publicTranscript(thread, records, this.#startedAt),
    });
  }

  #pending(): Pending {
    return toPending(this.#held.thread, this.#held.records, this.#startedAt);
  }

  #announce(messages: PublicMessage[]): RunEvent[] {
    return announce(withoutCalls(messages, this.#heldBack()), (id) => this.#drafts.has(id));
  }

  #heldBack(): Set<string> {
    return this.#runsCallsAtOnce ? callsBehindApprovals(this.#pending()) : new Set();
  }

  #transcript(reorders: boolean): RunEvent {
    if (reorders) this.#waits.doubt();
    const messages = publicTranscript(this.#held.thread, this.#held.records, this.#startedAt).map((it) =>
      it.role === "tool" && this.#unused.has(it.toolCallId)
        ? { ...it, error: this.#unused.get(it.toolCallId) }
        : it,
    );
    return { type: "transcript", messages: withoutCalls(messages, this.#heldBack()), reorders };
  }

  #streamsOf(replyId: string, log: Pick<EventLog, "push">): ReplyStreams {
    let streams = this.#drafts.get(replyId);
    if (!streams) this.#drafts.set(replyId, (streams = new ReplyStreams(replyId, log)));
    return streams;
  }
}
