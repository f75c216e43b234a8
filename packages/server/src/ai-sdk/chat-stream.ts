// A run as the AI SDK's UI message stream.
import type { Ending, PublicMessage, Run, RunEvent, ThreadView } from "@b4run/core/service";
import { toUiMessages } from "./messages.ts";
import { type Chunk, Painter } from "./painter.ts";
import { isAnchor, replyTo, type Step } from "./pieces.ts";
import { Reply } from "./reply.ts";

/** Where a page stands as a response begins. */
export interface Page {
  /** The message that the reply follows, if the page said. */
  anchorId?: string;
  /** The message that the response continues. */
  shown?: Step[];
  /** For a page that rejoins a run. It starts each message afresh. */
  rejoins?: ThreadView;
}

export async function* toChunks(
  run: Run,
  page: Page,
  load: () => Promise<ThreadView | undefined>,
): AsyncGenerator<Chunk[]> {
  const stream = new ChatStream(page, page.rejoins?.messages ?? run.before().messages);
  if (page.rejoins) yield [wholeThread(page.rejoins)];
  for await (const batch of run.events()) {
    const chunks = [...batch.flatMap((event) => stream.take(event)), ...stream.flush()];
    const last = batch.at(-1);
    if (last?.type !== "ended") {
      yield chunks;
      continue;
    }
    const { ending } = last;
    chunks.push(...stream.ask(ending));
    const thread = stream.isBehind ? await load() : undefined;
    // Before any handler runs, or this would take its result away.
    if (thread) chunks.push(wholeThread(thread));
    yield [...chunks, ...stream.handOver(ending), toLastChunk(ending)];
  }
}

/** A stream writes one message. For all else that has changed, the page is offered the thread. */
function wholeThread(thread: ThreadView): Chunk {
  return { type: "data-messages", data: toUiMessages(thread), transient: true };
}

function toLastChunk(ending: Ending): Chunk {
  if (ending.kind === "failed") return { type: "error", errorText: ending.message, code: ending.code };
  if (ending.kind === "cancelled") return { type: "abort" };
  const isParked = ending.interrupts.length + ending.pendingCalls.length > 0;
  return { type: "finish", finishReason: ending.finishReason ?? (isParked ? "tool-calls" : "stop") };
}

class ChatStream {
  /** Something has changed outside the message that this response writes. */
  isBehind = false;
  readonly #page: Page;
  #anchorId: string | undefined;
  #painter: Painter;
  /** Undefined once the thread has moved on to a turn that this response cannot show. */
  #reply: Reply | undefined;
  #hasStarted = false;

  constructor(page: Page, before: readonly PublicMessage[]) {
    this.#page = page;
    this.#anchorId = page.anchorId ?? before.findLast(isAnchor)?.id;
    this.#painter = new Painter(page.shown);
    this.#reply = new Reply(page.shown);
    this.#takeTranscript(before);
    this.#reply.showWaits(page.rejoins?.waits ?? []);
  }

  /** Returns only what is no part of the message. */
  take(event: RunEvent): Chunk[] {
    const reply = this.#reply;
    if ("stream" in event) reply?.stream(event);
    else if (event.type === "call-begun" || event.type === "arguments" || event.type === "call-dropped")
      reply?.write(event);
    else if (event.type === "call")
      reply?.add({ id: event.messageId, role: "assistant", toolCalls: [event.call] });
    else if (event.type === "result") this.#add([event.message]);
    else if (event.type === "step") this.#takeStep(event.messages);
    else if (event.type === "progress") reply?.report(event.toolCallId, { progress: event.value });
    else if (event.type === "waiting") reply?.report(event.toolCallId, { waits: event.waits });
    else if (event.type === "state") return [{ type: "data-state", data: event.state, transient: true }];
    else if (event.type === "reminder") this.#takeTranscript(event.messages);
    else if (event.type === "transcript") {
      this.isBehind = true;
      reply?.keepOnly(event.messages);
      this.#takeTranscript(event.messages);
    }
    return [];
  }

  /** `start` adds a message to the page, so it waits until there is something to show. */
  flush(...more: Chunk[]): Chunk[] {
    const chunks = this.#reply ? [...this.#painter.paint(this.#reply.steps), ...more] : [];
    if (this.#hasStarted || chunks.length === 0) return chunks;
    this.#hasStarted = true;
    return [{ type: "start", messageId: this.#page.shown ? undefined : replyTo(this.#anchorId) }, ...chunks];
  }

  ask(ending: Ending): Chunk[] {
    this.#reply?.acknowledge();
    if (ending.kind !== "done") return this.flush();
    const { waits, output } = ending;
    this.#reply?.showWaits(waits);
    this.#reply?.ask(ending);
    return output === undefined
      ? this.flush()
      : this.flush({ type: "message-metadata", messageMetadata: { output } });
  }

  handOver(ending: Ending): Chunk[] {
    if (ending.kind === "done") this.#reply?.handOver(ending);
    return this.flush();
  }

  #takeTranscript(messages: readonly PublicMessage[]): void {
    const start = messages.findLastIndex(({ id }) => id === this.#anchorId);
    if (start === -1) return;
    const end = messages.findIndex((it, index) => index > start && isAnchor(it));
    this.isBehind ||= end !== -1;
    this.#add(messages.slice(start + 1, end === -1 ? undefined : end));
  }

  #takeStep(messages: readonly PublicMessage[]): void {
    const start = messages.findLastIndex(isAnchor);
    const anchorId = messages[start]?.id ?? this.#anchorId;
    this.#add(messages.slice(0, start + 1).filter(({ role }) => role === "tool"));
    if (anchorId !== this.#anchorId) this.#moveOn(anchorId);
    this.#add(messages.slice(start + 1));
  }

  #moveOn(anchorId: string | undefined): void {
    const canStartAfresh = this.#page.rejoins !== undefined || !(this.#hasStarted || this.#page.shown);
    this.isBehind = true;
    this.#anchorId = anchorId;
    this.#reply = canStartAfresh ? new Reply() : undefined;
    this.#painter = new Painter();
    if (canStartAfresh) this.#hasStarted = false;
  }

  #add(messages: readonly PublicMessage[]): void {
    for (const message of messages) if (!this.#reply?.add(message)) this.isBehind = true;
  }
}
