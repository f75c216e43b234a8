// Clients resend a thread's whole history with each run, so a long thread outgrows any limit on bodies.
import { B4Error, MAX_NESTING, nestsDeeperThan, type ThreadView } from "@b4run/core/service";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { replyTo } from "../ai-sdk/pieces.ts";
import { ListSplitter } from "./list-splitter.ts";

/** How much larger a copy may be: escaping triples text that is not ASCII, and some clients repeat results. */
const GROWTH = 4;
/** What a client may add to a user message's content before that counts as an edit. */
const SLACK_BYTES = 1024;
/** Charged for each message, so that a list of zeros is not free to keep track of. */
const OVERHEAD_BYTES = 64;
const ROLES = new Map<unknown, string>([
  ["human", "user"],
  ["ai", "assistant"],
]);

/** The key under which a body names its thread, and the path of its messages. */
const BODIES = {
  "ag-ui": { threadKey: "threadId", list: ["messages"] },
  "ai-sdk": { threadKey: "id", list: ["messages"] },
  "agent-protocol": { threadKey: undefined, list: ["input", "messages"] },
};

interface SentMessage {
  /** Undefined once it is dropped. */
  text: Buffer | undefined;
  /** Undefined if it is too large ever to be taken. */
  role: unknown;
  isHeld: boolean;
}

/**
 * Reads a body that is over the limit. What the thread holds is free, and at most `bodyBytes` of the rest is kept.
 * The client also resends what was refused or dropped, so the oldest of the rest gives way.
 */
export class ResentHistory {
  /** The most that is read, kept or not. */
  readonly maxBytes: number;
  droppedCount = 0;
  readonly #thread: ThreadView;
  readonly #threadKey: string | undefined;
  readonly #bodyBytes: number;
  readonly #splitter: ListSplitter;
  /** The size of each held message, by its identity. */
  readonly #held: Map<string, number>;
  readonly #pieces: Record<"before" | "item" | "after", Buffer[]> = { before: [], item: [], after: [] };
  readonly #messages: SentMessage[] = [];
  /** What is left for copies of held messages, for a copy of the state, and for all else. */
  readonly #room: { history: number; state: number; news: number };
  #bytesRead = 0;
  #itemBytes = 0;
  #oldest = 0;

  constructor(thread: ThreadView, protocol: keyof typeof BODIES, bodyBytes: number) {
    this.#thread = thread;
    this.#bodyBytes = bodyBytes;
    this.#threadKey = BODIES[protocol].threadKey;
    this.#splitter = new ListSplitter(BODIES[protocol].list);
    this.#held = new Map(
      thread.messages.map((it) => [
        identityOf(it),
        Math.max(sizeOf(it), thread.originalSizes.get(it.id) ?? 0),
      ]),
    );
    // The AI SDK holds a turn's replies and results in one message, which is named after the one before it.
    if (protocol === "ai-sdk")
      for (const { id } of thread.messages)
        this.#held.set(identityOf({ role: "assistant", id: replyTo(id) }), 0);
    const history = GROWTH * [...this.#held.values()].reduce((sum, size) => sum + size + OVERHEAD_BYTES, 0);
    this.#room = { history, state: sizeOf(thread.state), news: bodyBytes };
    this.maxBytes = history + this.#room.state + GROWTH * bodyBytes;
  }

  /** False once the body is known to be too large. */
  take(block: Buffer): boolean {
    for (const { place, bytes, endsItem } of this.#splitter.split(block)) {
      this.#pieces[place].push(bytes);
      if (place === "item") this.#countItem(bytes.length, endsItem);
      else this.#countEnvelope(bytes.length);
      if (!this.#makeRoom()) return false;
    }
    this.#bytesRead += block.length;
    return this.#bytesRead <= this.maxBytes;
  }

  /** The body without what was dropped. Undefined if the request cannot do without that. */
  finish(): Buffer<ArrayBuffer> | undefined {
    const { before, after } = this.#pieces;
    const envelope = parse(Buffer.concat([...before, ...after]));
    // A second `threadId` must not spend this thread's room on another.
    if (this.#threadKey && envelope[this.#threadKey] !== this.#thread.id) return undefined;

    const lastHeld = this.#messages.findLastIndex(({ isHeld }) => isHeld);
    const lastQuestion = this.#messages.findLastIndex(({ role }) => role === "user");
    const lacksNews = this.#messages.some(
      ({ text, role }, at) => !text && at > lastHeld && (at >= lastQuestion || role === "user"),
    );
    if (lacksNews) return undefined;

    const comma = Buffer.from(",");
    const kept = this.#messages.flatMap(({ text }) => (text ? [comma, text] : [])).slice(1);
    return Buffer.concat([...before, ...kept, ...after]);
  }

  #countEnvelope(size: number): void {
    const free = Math.min(size, this.#room.state);
    this.#room.state -= free;
    this.#room.news -= size - free;
  }

  #countItem(size: number, isWhole: boolean): void {
    this.#itemBytes += size;
    const canFit = this.#itemBytes <= Math.max(this.#bodyBytes, this.#room.history);
    if (!canFit) this.#pieces.item.length = 0;
    if (!isWhole) return;
    const text = Buffer.concat(this.#pieces.item.splice(0));
    this.#itemBytes = 0;
    // An empty list has one item of white space.
    if (canFit && text.length < OVERHEAD_BYTES && String(text).trim() === "") return;
    this.#add(canFit ? text : undefined);
  }

  #add(text: Buffer | undefined): void {
    const message = text ? parse(text) : {};
    const cost = (text?.length ?? 0) + OVERHEAD_BYTES;
    const isHeld = cost <= this.#room.history && this.#holds(message);
    const isKept = text !== undefined && (isHeld || cost <= this.#bodyBytes);

    if (isHeld) this.#room.history -= cost;
    else this.#room.news -= isKept ? cost : OVERHEAD_BYTES;
    if (!isKept) this.droppedCount++;
    this.#messages.push(
      isKept ? { text, role: roleOf(message), isHeld } : { text: undefined, role: undefined, isHeld },
    );
  }

  /** Of the held messages, only a user's can be stored again, as an edit. */
  #holds(message: JsonObject): boolean {
    const size = this.#held.get(identityOf(message));
    if (size === undefined || roleOf(message) !== "user") return size !== undefined;
    return (
      !nestsDeeperThan(message, MAX_NESTING) &&
      sizeOf(message.content) + sizeOf(message.parts) <= size + SLACK_BYTES
    );
  }

  #makeRoom(): boolean {
    while (this.#room.news < 0) {
      const message = this.#messages[this.#oldest++];
      if (!message) return false;
      if (message.isHeld || !message.text) continue;
      this.#room.news += message.text.length;
      message.text = undefined;
      this.droppedCount++;
    }
    return true;
  }
}

function parse(text: Buffer): JsonObject {
  try {
    const value: unknown = JSON.parse(new TextDecoder().decode(text));
    return isJsonObject(value) ? value : {};
  } catch {
    throw new B4Error("invalid_json");
  }
}

function roleOf({ role, type }: JsonObject): unknown {
  return ROLES.get(role ?? type) ?? role ?? type;
}

/** Some clients give a result a new id when they resend it. */
function identityOf(message: JsonObject): string {
  const role = roleOf(message);
  const id = role === "tool" ? (message.toolCallId ?? message.tool_call_id) : message.id;
  return typeof role === "string" && typeof id === "string" ? `${role} ${id}` : "";
}

function sizeOf(value: unknown): number {
  return value === undefined ? 0 : Buffer.byteLength(JSON.stringify(value));
}
