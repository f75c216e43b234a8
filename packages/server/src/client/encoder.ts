import { createHash, hash } from "node:crypto";
import { type AGUIEvent, EventType } from "@ag-ui/core";
import type { PublicMessage, Run, RunEvent, WatchedThread } from "@b4run/core/service";
import { createTranslator } from "../agui/events.ts";

/** Names the first messages of a transcript, by their content, since an edit keeps a message's id. */
interface Cursor {
  length: number;
  hash: string;
}

/** AG-UI's events for one response. In place of a snapshot, its client gets the part of the transcript that it lacks. */
export class Encoder {
  #cursor: Cursor;

  constructor(cursor: Cursor) {
    this.#cursor = cursor;
  }

  /** Makes the function that translates the run's events, in their order. */
  translatorFor(run: Run): (event: RunEvent) => AGUIEvent[] {
    const translate = createTranslator(run);
    return (event) => {
      if (event.type === "started") return [...translate(event), ...this.#catchUp(run.before())];
      if (event.type === "transcript" || event.type === "reminder") return [this.#transcript(event.messages)];
      return event.type === "step" ? [custom("b4.step", event.messages)] : translate(event);
    };
  }

  closing(thread: WatchedThread | undefined): AGUIEvent[] {
    const standing = { ...standingOf(thread), version: versionOf(thread) };
    return [...this.#catchUp(thread ?? { messages: [], state: undefined }), custom("b4.standing", standing)];
  }

  #catchUp({ messages, state }: ReturnType<Run["before"]>): AGUIEvent[] {
    return [this.#transcript(messages), { type: EventType.STATE_SNAPSHOT, snapshot: state }];
  }

  /** The latest turn is always sent, as it may yet change. */
  #transcript(messages: readonly PublicMessage[]): AGUIEvent {
    const known = this.#cursor;
    const length = messages.findLastIndex(({ role, subagent }) => role === "user" && !subagent) + 1;
    const digest = createHash("sha256");
    let kept = 0;
    for (const [index, message] of messages.slice(0, length).entries()) {
      digest.update(JSON.stringify(message));
      if (index + 1 === known.length && digest.copy().digest("base64url") === known.hash) kept = known.length;
    }
    this.#cursor = { length, hash: digest.digest("base64url") };
    return custom("b4.transcript", { kept, messages: messages.slice(kept), cursor: this.#cursor });
  }
}

/** Differs whenever a page would show something else. */
export function versionOf(thread: WatchedThread | undefined): string {
  const facts = [standingOf(thread), thread?.lastCommit, thread?.activeRunId];
  return hash("sha256", JSON.stringify(facts), "base64url");
}

function standingOf(thread: WatchedThread | undefined): object {
  if (!thread) return { turn: "over", interrupts: [], pendingCalls: [], waits: [] };
  const { title, lastCommit, interrupts, pendingCalls, waits, output, queuedRuns, isPaused } = thread;
  const runId = lastCommit?.runId;
  return {
    turn: turnOf(thread),
    title,
    runId,
    interrupts,
    pendingCalls,
    waits,
    output,
    queuedRuns,
    isPaused,
  };
}

function turnOf(thread: WatchedThread): string {
  if (thread.activeRunId !== undefined) return "running";
  if (thread.interrupts.length + thread.pendingCalls.length > 0) return "parked";
  if (thread.goesOn) return "waiting";
  if (thread.isPaused) return "over";
  if (thread.willBeTakenUp) return "resuming";
  if (thread.status === "error") return "failed";
  return thread.isUnfinished ? "stopped" : "over";
}

function custom(name: string, value: unknown): AGUIEvent {
  return { type: EventType.CUSTOM, name, value };
}
