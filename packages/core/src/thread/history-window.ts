// How a request gets smaller when a provider turns it down. Only what then succeeds is kept.
import type { ModelError } from "@b4run/models";
import type { AppData } from "./app-data.ts";
import { type HistoryWindow, readableResult, type StoredMessage, type Summary, textOf } from "./messages.ts";
import { findSuspects, isMedia, modelHistory, WHOLE_HISTORY } from "./model-history.ts";
import type { Thread } from "./thread.ts";

const APP_DATA_LEFT_OUT = "[Left out: application data, which the model could not take.]";
/** A result is cut no shorter than this. */
const LEAST_RESULT_CHARACTERS = 500;
const MOST_SUSPECTS_TRIED_ALONE = 3;

type Failure = Pick<ModelError, "kind" | "isPassing" | "isFiltered" | "takesNoMedia">;

/** What one model is sent during one call. */
export class Narrowing {
  appData: AppData | undefined;
  /** The user has just moved on from a refused turn, which is sent again before it is blamed. */
  readonly expectsRefusal: boolean;
  readonly #thread: Thread;
  readonly #summary: Summary | undefined;
  readonly #stored: HistoryWindow;
  #window: HistoryWindow;
  /** Sets of messages to leave out in turn, and the one that is being tried. Each is put back if that does not help. */
  readonly #untried: { ids: string[]; isFresh: boolean }[];
  #trying: string[] | undefined;
  #wasPassing = false;

  /** Starts from the window that this route's model last accepted. Another may take more. */
  constructor(
    thread: Thread,
    { routeId, model, summary }: { routeId: string; model: string; summary?: Summary },
    appData: AppData | undefined,
  ) {
    const reply = thread.messages.findLast(
      (it) => it.role === "assistant" && it.window?.model === model && it.routeId === routeId,
    );
    this.#stored = this.#window = (reply?.role === "assistant" && reply.window) || {
      ...WHOLE_HISTORY,
      model,
    };
    this.#thread = thread;
    this.#summary = summary;
    this.appData = appData;

    const suspects = findSuspects(thread.messages).filter(
      ({ ids }) => !ids.every((id) => this.#stored.withheld?.includes(id)),
    );
    const together = {
      ids: suspects.flatMap(({ ids }) => ids),
      isFresh: suspects.every(({ isFresh }) => isFresh),
    };
    this.#untried = [
      ...suspects.toReversed().slice(0, MOST_SUSPECTS_TRIED_ALONE),
      ...(suspects.length > 1 ? [together] : []),
    ];
    this.expectsRefusal = suspects.some(({ isFresh }) => isFresh);
  }

  get window(): HistoryWindow {
    const { withheld = [] } = this.#window;
    return this.#trying ? { ...this.#window, withheld: [...withheld, ...this.#trying] } : this.#window;
  }

  /** The window for later calls, if it has changed. One for a passing limit says nothing of them. */
  get toKeep(): HistoryWindow | undefined {
    return this.window === this.#stored || this.#wasPassing ? undefined : this.window;
  }

  /** Returns false if a smaller request would not help, or there is none. */
  narrow({ kind, isPassing, isFiltered, takesNoMedia }: Failure): boolean {
    if (kind !== "refused" && kind !== "context_length") return false;
    this.#wasPassing ||= isPassing;
    const { messages } = this.#thread;
    const window = this.#window;
    if (
      takesNoMedia &&
      this.#use(dropMedia(messages, window) ?? dropMedia(messages, window, messages.length))
    )
      return true;

    // An old suspect may be innocent. Leaving it out would also cure a chance refusal, or a request that is too long.
    const index = isPassing
      ? -1
      : this.#untried.findIndex(({ isFresh }) => isFresh || (kind === "refused" && this.expectsRefusal));
    this.#trying = index === -1 ? undefined : this.#untried.splice(index, 1)[0]?.ids;
    if (this.#trying) return true;

    if (kind === "refused") {
      // After two refusals in a row, the cause is likely to be older than either turn.
      return (
        this.#use(dropMedia(messages, window)) ||
        // A model that takes no images need not say so.
        (!isFiltered && this.#use(dropMedia(messages, window, messages.length))) ||
        this.#dropAppData() ||
        (this.expectsRefusal && this.#use(dropOldTurns(messages, window, this.#summary)))
      );
    }
    const isMostlyData =
      (this.appData?.content.length ?? 0) >
      JSON.stringify(modelHistory(this.#thread, window, undefined, this.#summary)).length;
    return (
      (isMostlyData && this.#dropAppData()) ||
      this.#use(
        dropOldTurns(messages, window, this.#summary) ??
          cutResults(messages, window) ??
          dropMedia(messages, window),
      ) ||
      this.#dropAppData()
    );
  }

  #use(window: HistoryWindow | undefined): boolean {
    this.#window = window ?? this.#window;
    return window !== undefined;
  }

  #dropAppData(): boolean {
    if (!this.appData || this.appData.content === APP_DATA_LEFT_OUT) return false;
    this.appData = { ...this.appData, content: APP_DATA_LEFT_OUT };
    // What was cut so far did not help, and may not be needed now.
    this.#window = this.#stored;
    return true;
  }
}

/** Halves the earlier turns. A turn begins with a user message, so no call is parted from its result. */
function dropOldTurns(
  messages: readonly StoredMessage[],
  window: HistoryWindow,
  summary: Summary | undefined,
): HistoryWindow | undefined {
  const first = Math.max(window.start + 1, summary?.end ?? 0);
  const turnStarts = [...messages.keys()].filter(
    (index) => index >= first && messages[index]?.role === "user" && messages[index - 1]?.role !== "user",
  );
  const start = turnStarts[Math.floor((turnStarts.length - 1) / 2)];
  return start === undefined ? undefined : { ...window, start };
}

/** Halves the longest result, and cuts the others to the same length. */
function cutResults(messages: readonly StoredMessage[], window: HistoryWindow): HistoryWindow | undefined {
  const earlier = new Map(window.cuts);
  const lengths = messages
    .slice(window.start)
    .filter((message) => message.role === "tool")
    .map((it) => [it.toolCallId, earlier.get(it.toolCallId) ?? textOf(readableResult(it)).length] as const);
  const limit = Math.floor(lengths.reduce((most, [, length]) => Math.max(most, length), 0) / 2);
  if (limit < LEAST_RESULT_CHARACTERS) return undefined;
  for (const [toolCallId, length] of lengths) if (length > limit) earlier.set(toolCallId, limit);
  return { ...window, cuts: [...earlier] };
}

/** By default, what the user has just attached stays. */
function dropMedia(
  messages: readonly StoredMessage[],
  window: HistoryWindow,
  mediaStart: number = startOfLatestWords(messages),
): HistoryWindow | undefined {
  const hasMedia = messages
    .slice(Math.max(window.start, window.mediaStart), mediaStart)
    .some(({ content }) => typeof content !== "string" && content.some(isMedia));
  return hasMedia ? { ...window, mediaStart } : undefined;
}

function startOfLatestWords(messages: readonly StoredMessage[]): number {
  const lastInput = messages.findLastIndex((it) => it.role !== "assistant" || !it.interrupted);
  return messages.slice(0, lastInput + 1).findLastIndex((it) => it.role !== "user" || it.carries) + 1;
}
