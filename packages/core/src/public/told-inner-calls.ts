import type { StoredMessage } from "../thread/messages.ts";
import { type InnerCall, storedInnerCalls } from "./inner-calls.ts";
import { publicInnerCall, type PublicMessage } from "./messages.ts";

/** Which of the tools' calls to the page a run's client knows of. No commit's messages tell of one that is open. */
export class ToldInnerCalls {
  readonly #live: () => InnerCall[];
  #told: ReadonlySet<string>;

  constructor(live: () => InnerCall[]) {
    this.#live = live;
    this.#told = new Set(live().map(({ id }) => id));
  }

  get open(): InnerCall[] {
    return this.#live().filter(({ result }) => !result);
  }

  get untold(): PublicMessage[] {
    return this.open.filter(({ id }) => !this.#told.has(id)).flatMap(publicInnerCall);
  }

  /** For a turn that is said again. Gives the calls that have a result, and leaves the open ones untold. */
  retell(): InnerCall[] {
    const done = this.#live().filter(({ result }) => result);
    this.#told = new Set(done.map(({ id }) => id));
    return done;
  }

  /** What the client lacks of the calls of tools that end with these messages. It has a result that it sent. */
  newsIn(committed: readonly StoredMessage[]): PublicMessage[] {
    return committed.flatMap(storedInnerCalls).flatMap((call) => {
      const messages = publicInnerCall(call);
      if (!this.#told.has(call.id)) return messages;
      return call.result.abandoned ? messages.filter(({ role }) => role === "tool") : [];
    });
  }
}
