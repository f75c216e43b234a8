import { AsyncLocalStorage } from "node:async_hooks";
import type { StoredRecord } from "@b4run/sdk/storage";
import { MAX_ID_LENGTH, MAX_NESTING } from "../../limits.ts";
import { resultBytes } from "../../thread/messages.ts";
import { NotJsonError, toJson } from "../../tools/to-json.ts";
import { innerId } from "../../waits/inner.ts";
import { issued, type NewRecord } from "../../waits/records.ts";
import type { Turn } from "../turn.ts";

/** Each run of a tool goes over all of its steps and waits. */
const MAX_ENTRIES = 1000;

/** The call whose step, or whose wait's `start`, is running. */
const inside = new AsyncLocalStorage<Entries>();

/** A step or a wait. */
export interface Entry {
  id: string;
  /** Undefined if the tool has not come this far before. */
  recorded: StoredRecord | undefined;
  issue(fields: Partial<NewRecord>): StoredRecord;
}

/** The names of one call's steps and waits, and the limits on them. Its errors are for the tool's author. */
export class Entries {
  readonly #turn: Turn;
  readonly #callId: string;
  readonly #ids = new Set<string>();
  #bytes: number;

  constructor(turn: Turn, callId: string, past: readonly StoredRecord[]) {
    this.#turn = turn;
    this.#callId = callId;
    this.#bytes = past.reduce((sum, { result }) => sum + (result ? resultBytes(result) : 0), 0);
  }

  claim(kind: StoredRecord["kind"], name: unknown, attempt?: number): Entry {
    if (typeof name !== "string" || name === "" || name.length > MAX_ID_LENGTH)
      throw new TypeError(`A step or a wait needs a name of 1 to ${MAX_ID_LENGTH} characters.`);
    const { run, held } = this.#turn;
    const id = innerId(this.#callId, name, attempt);
    const recorded = held.records.get(id);
    const refuse = (problem: string): never => {
      throw new Error(`The step or wait ${JSON.stringify(name)} ${problem}`);
    };

    if (inside.getStore() === this) refuse("is inside a step or a wait's `start`. Move it out, into `run`.");
    if (this.#ids.has(id)) refuse("has a name that this call has used already. In a loop, add the index.");
    if (this.#ids.size >= MAX_ENTRIES) refuse(`is one too many: a call has at most ${MAX_ENTRIES}.`);
    if (recorded && (recorded.kind === "rejected" ? "client" : recorded.kind) !== kind)
      refuse("was of another kind when this call began. Give it a new name.");
    this.#ids.add(id);
    const issue: Entry["issue"] = (fields) =>
      issued(run, { toolCallId: id, parentId: this.#callId, kind, name, ...fields });
    return { id, recorded, issue };
  }

  /** Runs code that a later run of the tool skips, and which therefore can have no steps or waits. */
  async once<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    return inside.run(this, work);
  }

  /** JSON to be recorded, or "" for `undefined`. A call's values together are no larger than one result. */
  toJson(name: string, value: unknown): string {
    const maxBytes = this.#turn.limits.serverResultBytes;
    try {
      const json = JSON.stringify(toJson(value, { maxBytes, maxDepth: MAX_NESTING })) ?? "";
      const bytes = this.#bytes + Buffer.byteLength(json);
      if (bytes > maxBytes)
        throw new NotJsonError(`takes the call's values past server.agui.limits.serverResultBytes`);
      this.#bytes = bytes;
      return json;
    } catch (error) {
      if (!(error instanceof NotJsonError)) throw error;
      throw new TypeError(`The value of ${JSON.stringify(name)} ${error.message}.`, { cause: error });
    }
  }
}
