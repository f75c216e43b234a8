const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');
const MAX_KEY_LENGTH = 16;

/** A stretch of the text. The list's brackets are in `before` and `after`, and its commas are in no piece. */
export interface Piece {
  place: "before" | "item" | "after";
  bytes: Buffer;
  endsItem: boolean;
}

/** Finds the items of one list in JSON as it arrives. It keeps none of the text, and does not check it. */
export class ListSplitter {
  readonly #path: readonly string[];
  /** The key of each open object or list, down to the list's depth. */
  readonly #keys: string[] = [];
  #place: Piece["place"] = "before";
  #depth = 0;
  #isInString = false;
  #isEscaped = false;
  #lastString = "";

  /** `path` is the keys that lead to the list. */
  constructor(path: readonly string[]) {
    this.#path = path;
  }

  *split(block: Buffer): Generator<Piece> {
    const listDepth = this.#path.length + 1;
    let start = 0;
    for (let at = 0; at < block.length && this.#place !== "after"; at++) {
      const byte = block[at] ?? 0;
      if (this.#isInString) this.#readString(byte);
      else if (byte === QUOTE) {
        this.#isInString = true;
        this.#lastString = "";
      } else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        if (++this.#depth > listDepth || this.#place === "item") continue;
        this.#keys[this.#depth] = this.#lastString;
        if (byte !== OPEN_LIST || this.#depth !== listDepth || !this.#isOnPath()) continue;
        yield { place: "before", bytes: block.subarray(start, at + 1), endsItem: false };
        this.#place = "item";
        start = at + 1;
      } else if (
        this.#place === "item" &&
        this.#depth === listDepth &&
        (byte === COMMA || byte === CLOSE_LIST)
      ) {
        yield { place: "item", bytes: block.subarray(start, at), endsItem: true };
        if (byte === CLOSE_LIST) this.#place = "after";
        start = byte === COMMA ? at + 1 : at;
      } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) this.#depth--;
    }
    yield { place: this.#place, bytes: block.subarray(start), endsItem: false };
  }

  #readString(byte: number): void {
    if (this.#isEscaped) this.#isEscaped = false;
    else if (byte === BACKSLASH) this.#isEscaped = true;
    else if (byte === QUOTE) this.#isInString = false;
    else if (this.#lastString.length < MAX_KEY_LENGTH) this.#lastString += String.fromCodePoint(byte);
  }

  /** The outermost object, at depth 1, has no key. */
  #isOnPath(): boolean {
    return this.#path.every((key, index) => this.#keys[index + 2] === key);
  }
}
