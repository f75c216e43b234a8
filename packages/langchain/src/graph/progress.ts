import { type GraphRows, isQuestion, type StoredMessage, type Thread } from "@b4run/core/turn";
import { BaseMessage } from "@langchain/core/messages";
import { z } from "zod";
import { decodeValue, encodeValue } from "../saver/encode-value.ts";
import { markAt, parseMark } from "./graph-messages.ts";

const KEY = "progress";

const savedProgress = z.object({
  mark: z.string(),
  unwritten: z.array(z.custom<BaseMessage>((it) => BaseMessage.isInstance(it))),
  written: z.set(z.string()),
  admitted: z.map(z.string(), z.array(z.string())),
  handedOver: z.set(z.string()),
  answers: z.map(z.string(), z.unknown()),
  missesNews: z.boolean(),
});

/** What a later run needs, beside the checkpoint, to go on with an unfinished turn. It is one row. */
export class Progress {
  /** Where the transcript stood when it last agreed with the checkpoint. Empty before that. */
  mark = "";
  /** The graph's messages that the transcript has yet to get. */
  unwritten: BaseMessage[] = [];
  /** The replies that the transcript has, and the root graph may not: a subgraph's tool node has staged them. */
  written: Set<string> = new Set();
  /** By a tool node's task, the transcript's ids for its calls. */
  admitted: Map<string, string[]> = new Map();
  /** The calls that the graph has left to the turn, until it has their results. */
  handedOver: Set<string> = new Set();
  /** By LangGraph's id of an interrupt, until a saved write has its answer. */
  answers: Map<string, unknown> = new Map();
  /** The transcript has gained a message that the graph was in no place to be given. */
  missesNews = false;

  /** Undefined unless the graph is part of the way through the thread's latest turn, as it now stands. */
  static load(rows: GraphRows, thread: Thread): Progress | undefined {
    const body = rows.get(KEY);
    if (body === undefined) return undefined;
    const progress = Object.assign(new Progress(), savedProgress.parse(decodeValue(body)));
    return progress.fits(thread) ? progress : undefined;
  }

  fits(thread: Thread): boolean {
    if (this.mark === "" || this.mark !== markAt(thread.messages, parseMark(this.mark)[0])) return false;
    return !this.since(thread).some(movesOn);
  }

  /** What the transcript has gained since the mark. */
  since({ messages }: Thread): StoredMessage[] {
    return messages.slice(parseMark(this.mark)[0]);
  }

  noteInStep({ messages }: Thread): void {
    this.mark = markAt(messages, messages.length);
  }

  /** Forgets the turn, so that the graph is next entered at its start. */
  drop(): void {
    this.mark = "";
  }

  save(rows: GraphRows): void {
    if (this.mark === "") rows.remove([KEY]);
    else rows.set(KEY, encodeValue(this));
  }
}

/** A wait's end that takes the turn reaches a checkpoint only through the node whose calls it leaves in progress. */
function movesOn(message: StoredMessage, index: number, since: readonly StoredMessage[]): boolean {
  if (message.role === "assistant") return !message.interrupted;
  if (message.role === "tool" || !message.takesTurn) return isQuestion(message);
  return since.slice(0, index).findLast((it) => it.role !== "tool" || it.inProgress)?.role !== "tool";
}
