import { type AGUIEvent, EventType } from "@ag-ui/core";
import {
  callsBehindApprovals,
  type PublicMessage,
  type PublicWait,
  type Run,
  type RunEvent,
  standingRun,
  type ThreadView,
  unwrapped,
  withoutCalls,
} from "@b4run/core/service";
import type { Context } from "hono";
import { follow } from "../http/follow.ts";
import { findThread } from "../http/request.ts";
import type { SignedIn } from "../http/sign-in.ts";
import { createTranslator, type RunIds, snapshot, toOutcome, toResult, toWaitActivities } from "./events.ts";

/**
 * Brings a page up to date with a thread, and follows its run in flight.
 * With `alias`, the page is told that this is the run's id, whichever run it finds.
 */
export async function connect(
  c: Context<SignedIn>,
  { threadId, runId }: RunIds,
  alias?: string,
): Promise<AsyncIterable<AGUIEvent[]> | Iterable<AGUIEvent[]>> {
  const { caller } = c.var;
  // Only TanStack AI has an alias, and it runs no call beside an approval.
  const runsCallsAtOnce = alias === undefined;

  async function load(): Promise<ThreadView | undefined> {
    const view = await findThread(caller, threadId);
    if (!view || !runsCallsAtOnce) return view;
    return { ...view, messages: withoutCalls(view.messages, callsBehindApprovals(view)) };
  }

  const thread = await load();
  // With no run in flight, this starts work that has stalled for want of a request of this caller's.
  const run = thread && (await caller.attach(threadId, thread.activeRunId));
  if (run) {
    const ids = { threadId, runId: alias ?? run.runId };
    return rejoin(follow(c, run, runsCallsAtOnce), ids, thread.waits, load);
  }

  const ids = { threadId, runId: alias ?? runId };
  const current = thread?.activeRunId === undefined ? thread : await load();
  if (current?.goesOn)
    return rejoin(follow(c, standingRun(current), runsCallsAtOnce), ids, current.waits, load);
  const pending = current ?? { interrupts: [], pendingCalls: [] };
  const outcome = toOutcome(pending, alias ?? current?.lastCommit?.runId ?? "");
  return [
    [
      { type: EventType.RUN_STARTED, ...ids },
      ...(current ? snapshots(current, current.waits) : []),
      { type: EventType.RUN_FINISHED, ...ids, outcome, ...(current && toResult(current)) },
    ],
  ];
}

function snapshots({ messages, state }: ReturnType<Run["before"]>, waits: PublicWait[]): AGUIEvent[] {
  const events = [snapshot(messages), ...toWaitActivities(waits)];
  return state === undefined ? events : [...events, { type: EventType.STATE_SNAPSHOT, snapshot: state }];
}

/** A run's events leave out what its own client sent, so snapshots put that in. */
async function* rejoin(
  run: Run,
  ids: RunIds,
  waits: PublicWait[],
  load: () => Promise<ThreadView | undefined>,
): AsyncGenerator<AGUIEvent[]> {
  const before = run.before();
  const toAgui = createTranslator(ids);
  let shown = new Shown(before.messages);

  function translate(event: RunEvent): AGUIEvent[] {
    if (event.type === "started") return [...toAgui(event), ...snapshots(before, waits)];
    if (event.type === "transcript" || event.type === "reminder") shown = new Shown(event.messages);
    const own = unwrapped(event);
    if (own.type !== "step") return shown.isRepeatedBy(own) ? [] : toAgui(event);
    shown.add(own.messages);
    return own.source === "model" || own !== event ? [] : [snapshot([...shown.messages])];
  }

  for await (const batch of run.events()) {
    const last = batch.at(-1);
    yield batch.filter(({ type }) => type !== "ended").flatMap(translate);
    if (last?.type !== "ended") continue;
    // An answer that waits for its siblings is in no step, and its handler must not run twice.
    const stored = (await load().catch(() => undefined))?.messages;
    const missed = stored && stored.length !== shown.messages.length ? [snapshot(stored)] : [];
    yield [...missed, ...toAgui(last)];
  }
}

/** The messages that the page has been sent. */
class Shown {
  readonly messages: PublicMessage[] = [];
  readonly #ids = new Set<string>();

  constructor(messages: readonly PublicMessage[]) {
    this.add(messages);
  }

  add(messages: readonly PublicMessage[]): void {
    for (const message of messages.filter(({ id }) => !this.#ids.has(id))) {
      this.messages.push(message);
      this.#ids.add(message.id);
    }
  }

  /** A retried run says its turn again, which would double the text and arguments of a snapshot. */
  isRepeatedBy(event: RunEvent): boolean {
    if ("messageId" in event) return this.#ids.has(event.messageId);
    return event.type === "result" && this.#ids.has(event.message.id);
  }
}
