import type { Draft } from "@b4run/core/turn";

/** How JSON begins, where a prompt asked for it. */
const JSON_STARTS = ["{", "[{", '["', "```json"];

/** What the page sees of a node's model call. JSON is likely a verdict, so it is shown only if the graph keeps it. */
export class ShownReply {
  readonly draft: Draft;
  text = "";
  /** Its first characters, without white space. */
  #start = "";
  #kind: "prose" | "json" | undefined;

  constructor(draft: Draft) {
    this.draft = draft;
  }

  addText(piece: string): void {
    this.text += piece;
    const text = this.#kind ? piece : this.text;
    this.#kind ??= kindOf((this.#start += piece.replaceAll(/\s/g, "")));
    if (this.#kind === "prose") this.draft.add({ type: "text", text });
  }

  addReasoning(text: string): void {
    this.draft.add({ type: "reasoning", text });
  }
}

/** Undefined while it could still be either. */
function kindOf(start: string): "prose" | "json" | undefined {
  if (JSON_STARTS.some((it) => start.startsWith(it))) return "json";
  return JSON_STARTS.some((it) => it.startsWith(start)) ? undefined : "prose";
}
