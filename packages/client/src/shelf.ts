import type { KeyValueStore } from "./http.ts";

/** Items that outlast a reload. Another tab may share the store, so each write changes only its own item. */
export class Shelf<Item extends { id: string }> {
  readonly #key: string;
  readonly #given: KeyValueStore | undefined;

  constructor(key: string, store: KeyValueStore | undefined) {
    this.#key = key;
    this.#given = store;
  }

  read(): Item[] {
    try {
      const items: Item[] = JSON.parse(this.#store?.getItem(this.#key) ?? "[]");
      return items.filter(({ id }) => typeof id === "string");
    } catch {
      return [];
    }
  }

  put(item: Item): void {
    this.#write(withItem(this.read(), item));
  }

  remove(id: string): void {
    this.#write(this.read().filter((it) => it.id !== id));
  }

  get #store(): KeyValueStore | undefined {
    return this.#given ?? globalThis.window?.sessionStorage;
  }

  #write(items: Item[]): void {
    try {
      if (items.length === 0) this.#store?.removeItem(this.#key);
      else this.#store?.setItem(this.#key, JSON.stringify(items));
    } catch {
      // The store is full or blocked. The item is still in memory, and is sent from there.
    }
  }
}

export function withItem<Item extends { id: string }>(items: readonly Item[], item: Item): Item[] {
  return items.some(({ id }) => id === item.id)
    ? items.map((it) => (it.id === item.id ? item : it))
    : [...items, item];
}
