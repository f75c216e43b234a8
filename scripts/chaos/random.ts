import { hash } from "node:crypto";

/** A sequence of choices that its seed fixes. */
export class Random {
  readonly #seed: string;
  #count = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  below(limit: number): number {
    return hash("sha256", `${this.#seed} ${this.#count++}`, "buffer").readUInt32BE() % limit;
  }

  oneIn(odds: number): boolean {
    return this.below(odds) === 0;
  }

  /** From one item to `most`. */
  some<Item>(most: number, make: () => Item): Item[] {
    return Array.from({ length: 1 + this.below(most) }, make);
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.below(items.length)];
    if (item === undefined) throw new Error("There is nothing to pick from");
    return item;
  }
}
