// The calls of a reply whose arguments a page sees as the model writes them.
import type { ChatDelta, ToolCall } from "@b4run/toolloop";
import { newStreamedId } from "../thread/messages.ts";
import type { Admission } from "../tools/toolbox.ts";

/** More of a call's arguments. Together they are never whole JSON, so no client can take them for a call to run. */
export interface DraftedArguments {
  toolCallId: string;
  /** As the page knows the tool. */
  name: string;
  text: string;
}

/** Its `text` is all that has been shown. */
interface Drafted extends DraftedArguments {
  modelName: string;
  object: OpenObject;
}

export class DraftedCalls {
  readonly #nameOf: (modelName: string) => string | undefined;
  /** By position in the reply. One that is not shown maps to nothing. */
  readonly #calls = new Map<number, Drafted | undefined>();

  /** `nameOf` gives a name only for a tool that streams its arguments. */
  constructor(nameOf: (modelName: string) => string | undefined) {
    this.#nameOf = nameOf;
  }

  add({ call: named, text: written }: ChatDelta): DraftedArguments | undefined {
    if (!named) return undefined;
    if (!this.#calls.has(named.position)) this.#calls.set(named.position, this.#begin(named.name));
    const call = this.#calls.get(named.position);
    const text = call?.object.take(written);
    if (!call || !text) return undefined;
    call.text += text;
    return { toolCallId: call.toolCallId, name: call.name, text };
  }

  /** The model's own id may come late or be taken, so a call that was shown keeps the id that it was shown under. */
  withShownIds(calls: readonly ToolCall[]): ToolCall[] {
    return calls.map((call, position) => {
      const drafted = this.#calls.get(position);
      const wasShown = drafted?.modelName === call.name && call.arguments.startsWith(drafted.text);
      return wasShown ? { ...call, id: drafted.toolCallId } : call;
    });
  }

  /**
   * A hook can change a client call's arguments, and a null is left out of them. A page cannot take back what it
   * was shown, so that call is dropped and this one gets another id.
   */
  renamedIfChanged(admission: Admission, position: number): Admission {
    const { call, record } = admission;
    const drafted = this.#calls.get(position);
    if (call.kind !== "client" || call.id !== drafted?.toolCallId || call.arguments.startsWith(drafted.text))
      return admission;
    const id = newStreamedId();
    return { call: { ...call, id }, record: record && { ...record, toolCallId: id } };
  }

  #begin(modelName: string): Drafted | undefined {
    const name = this.#nameOf(modelName);
    if (name === undefined) return undefined;
    return { toolCallId: newStreamedId(), name, text: "", modelName, object: new OpenObject() };
  }
}

/** Passes on a JSON object up to its closing brace, and nothing of text that is no object. */
class OpenObject {
  #depth = 0;
  #isInString = false;
  #isEscaped = false;
  #isOver = false;

  take(text: string): string {
    this.#isOver ||= this.#depth === 0 && !text.trimStart().startsWith("{");
    if (this.#isOver) return "";

    for (let index = 0; index < text.length; index++) {
      this.#isOver = this.#closes(text.charAt(index));
      if (this.#isOver) return text.slice(0, index);
    }
    return text;
  }

  #closes(character: string): boolean {
    if (this.#isEscaped) this.#isEscaped = false;
    else if (character === '"') this.#isInString = !this.#isInString;
    else if (this.#isInString) this.#isEscaped = character === "\\";
    else if ("{[".includes(character)) this.#depth++;
    else if ("}]".includes(character)) return --this.#depth === 0;
    return false;
  }
}
