import type {
  LanguageModelV4FinishReason,
  LanguageModelV4StreamPart,
  LanguageModelV4Usage,
  SharedV4ProviderMetadata,
} from "@ai-sdk/provider";
import type { Usage } from "@b4run/toolloop";
import { isFailure } from "../finish-reasons.ts";
import { layouts } from "../layout.ts";
import { ModelError } from "../model-error.ts";
import { type ReplyBuilder, usageWith } from "../reply-builder.ts";

/** A stretch of text or reasoning, or a call. `metadata` is what the provider wants back with it. */
interface Block {
  kind: "text" | "reasoning" | "call";
  id: string;
  text: string;
  name?: string;
  /** How many calls came before it. */
  position: number;
  metadata?: SharedV4ProviderMetadata;
}

/** Reads the AI SDK's stream into a reply. */
export class PartReader {
  readonly #reply: ReplyBuilder;
  readonly #blocks: Block[] = [];
  /** By kind and id. Providers reuse an id once its block has ended. */
  readonly #open = new Map<string, Block>();
  #calls = 0;

  constructor(reply: ReplyBuilder) {
    this.#reply = reply;
  }

  read(part: LanguageModelV4StreamPart): void {
    const reply = this.#reply;
    // oxlint-disable-next-line typescript/switch-exhaustiveness-check -- sources, files and the like have no place in a reply
    switch (part.type) {
      case "text-delta":
        this.#block("text", part.id, part).text += part.delta;
        reply.addText(part.delta);
        break;
      case "reasoning-delta":
        this.#block("reasoning", part.id, part).text += part.delta;
        reply.addReasoning(part.delta);
        break;
      case "text-start":
      case "reasoning-start":
      case "text-end":
      case "reasoning-end": {
        const kind = part.type.startsWith("text") ? "text" : "reasoning";
        this.#block(kind, part.id, part);
        if (part.type.endsWith("end")) this.#open.delete(`${kind} ${part.id}`);
        break;
      }
      case "tool-input-start":
        if (!part.providerExecuted) this.#block("call", part.id, part).name = part.toolName;
        reply.noteProgress();
        break;
      case "tool-input-delta": {
        const call = this.#open.has(`call ${part.id}`) ? this.#block("call", part.id, part) : undefined;
        if (call) call.text += part.delta;
        reply.noteProgress(part.delta, call && { position: call.position, name: call.name ?? "" });
        break;
      }
      case "tool-call":
        if (!part.providerExecuted) {
          const call = Object.assign(this.#block("call", part.toolCallId, part), { name: part.toolName });
          reply.noteProgress(part.input.slice(call.text.length));
          // A package may put "{}" for arguments that the token limit cut off before they began.
          if (call.text !== "" || part.input !== "{}") call.text = part.input;
        }
        this.#open.delete(`call ${part.toolCallId}`);
        reply.noteProgress();
        break;
      case "finish": {
        reply.finishReason = toFinishReason(part.finishReason);
        const quote = part.providerMetadata?.google?.finishMessage;
        if (typeof quote === "string") reply.finishMessage = quote;
        reply.usage = toUsage(part.usage);
        break;
      }
      case "error":
        throw part.error;
    }
  }

  end(writer: string): void {
    const reply = this.#reply;
    if (reply.finishReason === undefined) throw new ModelError("incomplete");
    const layout = this.#blocks.map(({ kind, id, name = "", text, metadata }) => {
      const fields = metadata ? { metadata } : {};
      if (kind === "text") return { kind, length: text.length, fields };
      if (kind === "reasoning") return { kind: "own", fields: { type: kind, text, ...fields } } as const;
      reply.addWholeCall({ id, name, arguments: text });
      return { kind, fields };
    });
    reply.providerData = layouts.toProviderData(writer, layout);
  }

  #block(
    kind: Block["kind"],
    id: string,
    { providerMetadata = {} }: { providerMetadata?: SharedV4ProviderMetadata },
  ): Block {
    let block = this.#open.get(`${kind} ${id}`);
    if (!block) {
      const position = this.#calls;
      if (kind === "call") this.#reply.meter.checkCalls(++this.#calls);
      this.#reply.meter.addPiece(JSON.stringify(providerMetadata));
      this.#blocks.push((block = { kind, id, text: "", position }));
      this.#open.set(`${kind} ${id}`, block);
    }
    for (const [provider, fields] of Object.entries(providerMetadata))
      block.metadata = { ...block.metadata, [provider]: { ...block.metadata?.[provider], ...fields } };
    return block;
  }
}

/** Packages take a reason that they do not know for a normal end, or for "other". */
function toFinishReason({ unified, raw }: LanguageModelV4FinishReason): string | undefined {
  if (raw !== undefined && isFailure(raw)) return raw;
  // A stream that merely ends is "other" too, with no reason of the provider's.
  return unified === "other" ? raw : unified;
}

function toUsage({ inputTokens: input, outputTokens: output }: LanguageModelV4Usage): Usage | undefined {
  if (input.total === undefined || output.total === undefined) return undefined;
  return usageWith(input.total, output.total, {
    cached: input.cacheRead,
    written: input.cacheWrite,
    reasoning: output.reasoning,
  });
}
