import { isInnerId, type Pending, type PublicMessage, replyIdOf, type RunEvent } from "@b4run/core/service";
import { type Call, type Piece, QUESTION_TOOL, type Stage, type Step, type Words } from "./pieces.ts";

type Running = Extract<Stage, { kind: "running" }>;

/** One assistant message as the page should show it. It takes anything twice, since runs and snapshots overlap. */
export class Reply {
  readonly steps: Step[];
  readonly #stepsByReply = new Map<string, Step>();
  readonly #words = new Map<string, Words>();
  readonly #calls = new Map<string, Call>();

  /** Goes on from what the page shows, less what the page has answered or was cut off in. */
  constructor(shown: readonly Step[] = []) {
    this.steps = shown.map((step) => step.flatMap(carryOver));
    for (const step of this.steps) for (const piece of step) this.#index(piece, step);
  }

  /** False for a result whose call is in another message. A subagent shows only as its call. */
  add(message: PublicMessage): boolean {
    if (message.subagent) return true;
    if (message.role === "tool") return this.#finish(message.toolCallId, message);
    if (message.role === "reasoning") this.#setWords("reasoning", message.id, message.content);
    if (message.role !== "assistant") return true;
    if (message.content !== undefined) this.#setWords("text", message.id, message.content);

    const calls = (message.toolCalls ?? []).map(({ id, function: called }) =>
      this.#setCall({ id, replyId: message.id, name: called.name }, called.arguments),
    );
    putInOrder(this.#stepsByReply.get(message.id) ?? [], calls);
    return true;
  }

  stream(event: Extract<RunEvent, { stream: string }>): void {
    const { stream: type, messageId: id } = event;
    const words = this.#words.get(id);
    if (!words) this.#addWords({ type, id, fragments: [], isOpen: true });
    else if (event.type === "closed") words.isOpen = false;
    else if (event.type === "delta" && words.isOpen) words.fragments.push(event.text);
  }

  write(event: Extract<RunEvent, { type: "call-begun" | "arguments" | "call-dropped" }>): void {
    const { toolCallId: id, messageId: replyId } = event;
    const call = this.#calls.get(id);
    if (event.type === "call-begun" && !call) {
      const stage = { kind: "writing" } as const;
      this.#insert(
        { type: "call", id, replyId, name: event.name, fragments: [], stage },
        this.#stepOf(replyId),
      );
    }
    if (call?.stage.kind !== "writing") return;
    if (event.type === "arguments") call.fragments.push(event.text);
    else if (event.type === "call-dropped" && event.error !== undefined)
      call.stage = { kind: "done", result: { content: event.error, error: event.error } };
  }

  report(toolCallId: string, activity: Omit<Running, "kind">): void {
    const call = this.#calls.get(toolCallId);
    if (call?.stage.kind === "running") call.stage = { ...call.stage, ...activity };
  }

  /** Takes off a last step that was never stored. */
  keepOnly(stored: readonly PublicMessage[]): void {
    const replyIds = new Set(stored.map(({ id, role }) => (role === "reasoning" ? replyIdOf(id) : id)));
    const step = this.steps.at(-1) ?? [];
    if (step.some(({ replyId = "" }) => replyIds.has(replyId))) return;
    for (const { type, id, replyId = "" } of step.splice(0)) {
      (type === "call" ? this.#calls : this.#words).delete(id);
      this.#stepsByReply.delete(replyId);
    }
  }

  /** The server has the page's results, or the SDK would send them again and again. */
  acknowledge(): void {
    for (const call of this.#calls.values())
      if (call.stage.kind === "done" && call.stage.isPages) call.stage = { ...call.stage, isPages: false };
  }

  showWaits(waits: Pending["waits"]): void {
    for (const [id, own] of Map.groupBy(waits, ({ toolCallId }) => toolCallId))
      this.report(id, { waits: own });
  }

  /** Puts what the thread needs of the user in the last step, which is the one that the SDK watches. */
  ask({ interrupts }: Pending): void {
    for (const call of this.#calls.values()) {
      const { stage } = call;
      if (stage.kind === "approval" && !interrupts.some(({ id }) => id === stage.id))
        call.stage = { kind: "running" };
    }
    for (const { id, reason, toolCallId, message, responseSchema, metadata, subagent } of interrupts) {
      const call = this.#calls.get(toolCallId ?? "");
      if (reason === "input") {
        const fragments = [JSON.stringify({ message, responseSchema, toolCallId, ...metadata })];
        this.#lastStep().push({ type: "call", id, name: QUESTION_TOOL, fragments, stage: { kind: "due" } });
      } else if (subagent) {
        const { name, arguments: text } = subagent.call.function;
        const stage = { kind: "approval", id, message } as const;
        this.#lastStep().push({ type: "call", id: subagent.call.id, name, fragments: [text], stage });
      } else if (call && call.stage.kind !== "approval") {
        call.stage = { kind: "approval", id, message };
      }
    }
    // The SDK sends a decision only when no other call of its step is open.
    const step = this.steps.at(-1) ?? [];
    if (step.some(isAt("approval"))) step.splice(0, Infinity, ...step.filter((it) => !isAt("running")(it)));
  }

  /** Has the page run its calls. Beside an interrupt they wait, as a reload would lose a result that is not sent. */
  handOver({ interrupts, pendingCalls }: Pending): void {
    for (const { toolCallId } of interrupts.length === 0 ? pendingCalls : []) {
      const call = this.#calls.get(toolCallId);
      if (call?.stage.kind === "running") call.stage = { kind: "due" };
    }
  }

  #finish(toolCallId: string, { content, error }: Extract<PublicMessage, { role: "tool" }>): boolean {
    const call = this.#calls.get(toolCallId);
    if (!call) return false;
    const { stage } = call;
    const isShown =
      stage.kind === "done" &&
      !stage.isPages &&
      stage.result.error === error &&
      stage.result.content === content;
    if (!isShown) call.stage = { kind: "done", result: { content, error } };
    return true;
  }

  #setWords(type: Words["type"], id: string, text: string): void {
    const known = this.#words.get(id);
    if (!known) this.#addWords({ type, id, fragments: [text], isOpen: false });
    const step = known && this.#stepsByReply.get(known.replyId);
    if (!step || known.fragments.join("") === text) return;
    const whole = { ...known, fragments: [text], isOpen: false };
    step[step.indexOf(known)] = whole;
    this.#index(whole, step);
  }

  #addWords(words: Omit<Words, "replyId">): void {
    const replyId = words.type === "text" ? words.id : replyIdOf(words.id);
    const step = this.#stepOf(replyId);
    this.#insert(
      { ...words, replyId },
      step,
      step.find(({ type }) => type === "call"),
    );
  }

  #setCall(named: Required<Pick<Call, "id" | "replyId" | "name">>, text: string): Call {
    const known = this.#calls.get(named.id);
    if (known && known.stage.kind !== "writing") return known;
    const whole = { fragments: [text], stage: { kind: "running" } } satisfies Partial<Call>;
    if (known) return Object.assign(known, whole);
    const call: Call = { type: "call", ...named, ...whole };
    // A tool's call to the page joins the step, so that all which is open stays in the last one.
    this.#insert(call, isInnerId(call.id) ? this.#lastStep() : this.#stepOf(named.replyId));
    return call;
  }

  #insert(piece: Piece, step: Step, before?: Piece): void {
    step.splice(before ? step.indexOf(before) : step.length, 0, piece);
    this.#index(piece, step);
  }

  #index(piece: Piece, step: Step): void {
    if (piece.type === "call") this.#calls.set(piece.id, piece);
    else this.#words.set(piece.id, piece);
    if (piece.replyId !== undefined) this.#stepsByReply.set(piece.replyId, step);
  }

  #stepOf(replyId: string): Step {
    const known = this.#stepsByReply.get(replyId);
    if (!known && this.steps.at(-1)?.length !== 0) this.steps.push([]);
    return known ?? this.#lastStep();
  }

  #lastStep(): Step {
    return (this.steps[Math.max(this.steps.length - 1, 0)] ??= []);
  }
}

/** A call that streamed is shown before its earlier siblings, and one that was held back after its later ones. */
function putInOrder(step: Step, calls: readonly Piece[]): void {
  const rest = [...calls];
  const own = new Set(calls);
  for (const [index, piece] of step.entries()) if (own.has(piece)) step[index] = rest.shift() ?? piece;
}

function isAt(kind: Stage["kind"]): (piece: Piece) => boolean {
  return (piece) => piece.type === "call" && piece.stage.kind === kind;
}

function carryOver(piece: Piece): Piece[] {
  if (piece.type !== "call") return [piece.isOpen ? { ...piece, isOpen: false } : piece];
  if (piece.replyId === undefined || piece.stage.kind === "writing") return [];
  if (piece.stage.kind === "decided") piece.stage = { kind: "running" };
  return [piece];
}
