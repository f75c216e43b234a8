// Chunks can add to a message, give any call its result, and clear the last step. That is all.
import type { JsonObject } from "@b4run/toolloop/internal";
import { callFields, stateOf, toValue, wordsFields } from "./parts.ts";
import type { Call, Piece, Stage, Step, Words } from "./pieces.ts";

/** A `UIMessageChunk`. */
export type Chunk = JsonObject & { type: string };

/** How much of a piece the page has. */
interface Painted {
  fragments: number;
  stage?: Stage;
  isOpen?: boolean;
}

/** Knows what the page's message holds, and gives the chunks that make it what it should be. */
export class Painter {
  readonly #painted = new Map<Piece, Painted>();
  /** The calls that the page has been told to run. */
  readonly #handedOver = new Set<Call>();
  /** The page's last step, and its position. */
  #last: Piece[];
  #position: number;

  constructor(shown: readonly Step[] = []) {
    for (const piece of shown.flat()) this.#note(piece);
    this.#last = [...(shown.at(-1) ?? [])];
    this.#position = shown.length - 1;
  }

  paint(steps: readonly Step[]): Chunk[] {
    return steps.flatMap((step, position) => {
      if (position < this.#position) return step.filter(canChangeLater).flatMap((it) => this.#update(it));
      const opening = this.#open(step, position);
      this.#last = [...step];
      return [...opening, ...step.flatMap((it) => this.#update(it))];
    });
  }

  #open(step: Step, position: number): Chunk[] {
    if (position > this.#position) {
      this.#position = position;
      return [{ type: "start-step" }];
    }
    if (this.#last.every((piece, index) => piece === step[index])) return [];
    for (const piece of this.#last) this.#painted.delete(piece);
    return [{ type: "reset-step" }];
  }

  #update(piece: Piece): Chunk[] {
    const painted = this.#painted.get(piece);
    const chunks = piece.type === "call" ? this.#callChunks(piece, painted) : wordsChunks(piece, painted);
    this.#note(piece);
    return chunks;
  }

  #note(piece: Piece): void {
    const progress = piece.type === "call" ? { stage: piece.stage } : { isOpen: piece.isOpen };
    this.#painted.set(piece, { fragments: piece.fragments.length, ...progress });
    if (piece.type === "call" && piece.stage.kind === "due") this.#handedOver.add(piece);
  }

  #callChunks(call: Call, painted: Painted | undefined): Chunk[] {
    if (painted?.stage === call.stage && painted.fragments === call.fragments.length) return [];
    const { id: toolCallId, name: toolName, fragments, stage } = call;
    const fields = callFields(call);
    // `tool-input-available` would run its handler a second time.
    if (stage.kind === "writing" || (stage.kind === "due" && this.#handedOver.has(call))) {
      const inputTextDelta = fragments.slice(painted?.fragments).join("");
      const start = painted ? [] : [{ type: "tool-input-start", toolName, ...fields }];
      return [...start, { type: "tool-input-delta", toolCallId, inputTextDelta }];
    }

    const outcome = outcomeChunks(call);
    if (outcome.length > 0 && painted && painted.stage?.kind !== "writing") return outcome;
    return [
      { type: "tool-input-available", toolName, input: toValue(fragments.join("")), ...fields },
      ...outcome,
    ];
  }
}

/** In an earlier step. A call that is due there is shown again in the last, where the SDK looks for its result. */
function canChangeLater(piece: Piece): boolean {
  return piece.type === "call" && piece.stage.kind !== "running";
}

function wordsChunks(words: Words, painted: Painted | undefined): Chunk[] {
  const { type, id, fragments, isOpen } = words;
  const chunks: Chunk[] = painted ? [] : [{ type: `${type}-start`, id, ...wordsFields(words) }];
  const delta = fragments.slice(painted?.fragments).join("");
  if (delta !== "") chunks.push({ type: `${type}-delta`, id, delta });
  if (!isOpen && painted?.isOpen !== false) chunks.push({ type: `${type}-end`, id });
  return chunks;
}

function outcomeChunks(call: Call): Chunk[] {
  const { id: toolCallId } = call;
  const shown = stateOf(call);
  if ("output" in shown)
    return [{ type: "tool-output-available", ...callFields(call), output: shown.output }];
  if ("errorText" in shown)
    return [{ type: "tool-output-error", ...callFields(call), errorText: shown.errorText }];
  if (!("approval" in shown)) return [];

  const request = { type: "tool-approval-request", toolCallId, approvalId: shown.approval.id };
  if (shown.state === "approval-requested") return [{ ...request, reason: shown.approval.requestReason }];
  const { id: approvalId, ...decision } = shown.approval;
  return [
    request,
    { type: "tool-approval-response", approvalId, ...decision },
    { type: "tool-output-denied", toolCallId },
  ];
}
