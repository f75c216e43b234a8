// A Chat Completions stream, with what compatible servers add to it.
import type { AssistantMessage, Usage } from "@b4run/toolloop";
import { isJsonObject, type JsonObject, writeArguments } from "@b4run/toolloop/internal";
import { codeIn } from "../error-fields.ts";
import { type Layout, layouts } from "../layout.ts";
import { type CallFragment, type ReplyBuilder, usageWith } from "../reply-builder.ts";

type Text = string | null;

/** A streamed piece of a call. `extra_content` is Gemini's addition. */
interface WireCall {
  index?: number;
  id?: Text;
  function?: { name?: Text; arguments?: Text | JsonObject };
  extra_content?: { google?: { thought_signature?: string } } | null;
}

/** Mistral's content may be a list of these. */
interface WirePart {
  text?: string;
  thinking?: WirePart[] | string;
}

interface WireUsage {
  prompt_tokens?: number;
  completion_tokens?: number;
  total_tokens?: number;
  prompt_cache_hit_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number | null; cache_write_tokens?: number | null } | null;
  completion_tokens_details?: { reasoning_tokens?: number | null } | null;
}

interface Delta {
  content?: Text | WirePart[];
  refusal?: Text;
  reasoning?: unknown;
  reasoning_content?: unknown;
  reasoning_text?: unknown;
  reasoning_details?: { text?: Text; summary?: Text }[] | null;
  tool_calls?: WireCall[] | null;
}

interface Chunk {
  error?: JsonObject | Text;
  usage?: WireUsage | null;
  x_groq?: { usage?: WireUsage };
  choices?: { finish_reason?: Text; delta?: Delta | null }[];
}

/** The keys under which providers stream what they want back. */
const WANTED_BACK = /reason|think|thought|signature|extra_content|provider_specific/;
/** In a list of reasoning blocks these arrive in pieces, and the other fields are repeated. */
const PIECEMEAL = new Set(["text", "summary", "thinking"]);

const parseChunk: (data: string) => Chunk = JSON.parse;

export class ChunkReader {
  readonly #reply: ReplyBuilder;
  readonly #kept: JsonObject = {};
  readonly #keptOfCalls: JsonObject[] = [];
  /** Mistral's, which goes back as a part of the content. */
  #thinking = "";

  constructor(reply: ReplyBuilder) {
    this.#reply = reply;
  }

  read(data: string): void {
    const { error, choices, x_groq: groq, usage = groq?.usage } = parseChunk(data);
    if (error) {
      const { code, status_code: status = code } = typeof error === "string" ? {} : error;
      throw Object.assign(new Error(JSON.stringify(error)), { status, code: codeIn(error) });
    }
    if (usage) this.#reply.usage = toUsage(usage) ?? this.#reply.usage;
    const { delta, finish_reason: finishReason } = choices?.[0] ?? {};
    if (delta) this.#readDelta(delta);
    if (finishReason) this.#reply.finishReason = finishReason;
  }

  providerData(writer: string): AssistantMessage["providerData"] {
    const layout: Layout = this.#keptOfCalls.map((fields) => ({ kind: "call", fields }));
    if (Object.keys(this.#kept).length > 0)
      layout.push({ kind: "own", fields: { type: "reasoning", keys: this.#kept } });
    if (this.#thinking) layout.push({ kind: "own", fields: { type: "thinking", text: this.#thinking } });
    return layouts.toProviderData(writer, layout);
  }

  #readDelta(delta: Delta): void {
    const reply = this.#reply;
    const { content, reasoning_details: details } = delta;
    if (keep(delta, this.#kept)) {
      // OpenRouter says the same under two keys.
      const plain = delta.reasoning_content || delta.reasoning || delta.reasoning_text;
      reply.addReasoning(
        typeof plain === "string" ? plain : details?.map((it) => it.text ?? it.summary).join(""),
      );
    }

    if (!Array.isArray(content)) reply.addText(content || delta.refusal);
    else {
      for (const { text, thinking = "" } of content) {
        const thought = typeof thinking === "string" ? thinking : thinking.map((it) => it.text).join("");
        this.#thinking += thought;
        reply.addReasoning(thought);
        reply.addText(text);
      }
    }
    for (const call of delta.tool_calls ?? [])
      keep(call, (this.#keptOfCalls[reply.addCall(toFragment(call))] ??= {}));
  }
}

export function toFragment({
  index,
  id,
  function: { name, arguments: text } = {},
  extra_content,
}: WireCall): CallFragment {
  // Some servers send the arguments parsed.
  const json = isJsonObject(text) ? writeArguments(text) : text;
  return { index, id, name, arguments: json, thoughtSignature: extra_content?.google?.thought_signature };
}

/** Adds what the provider wants back of this piece to `kept`. Returns whether there was any. */
function keep(piece: object, kept: JsonObject): boolean {
  let hasAny = false;
  for (const key in piece) {
    const value: unknown = key !== "content" && WANTED_BACK.test(key) ? Reflect.get(piece, key) : undefined;
    if (value === undefined || value === null) continue;
    kept[key] = join(kept[key], value);
    hasAny = true;
  }
  return hasAny;
}

function join(sofar: unknown, piece: unknown): unknown {
  if (typeof sofar === "string" && typeof piece === "string") return sofar + piece;
  if (isJsonObject(sofar) && isJsonObject(piece)) return { ...sofar, ...piece };
  if (!Array.isArray(piece)) return piece;

  const blocks: unknown[] = Array.isArray(sofar) ? sofar : [];
  for (const block of piece) {
    const last = blocks.at(-1);
    if (!isJsonObject(last) || !isJsonObject(block) || !continuesBlock(last, block)) blocks.push(block);
    else
      for (const [key, value] of Object.entries(block))
        last[key] = PIECEMEAL.has(key) ? join(last[key], value ?? "") : value || (last[key] ?? value);
  }
  return blocks;
}

/** A signature ends its block, and an encrypted block comes whole. */
function continuesBlock(last: JsonObject, block: JsonObject): boolean {
  return last.type === block.type && last.index === block.index && !last.signature && !last.data;
}

function toUsage(usage: WireUsage): Usage | undefined {
  const { prompt_tokens: inputTokens, completion_tokens: visible, total_tokens: total = 0 } = usage;
  if (typeof inputTokens !== "number" || typeof visible !== "number") return undefined;
  const { cached_tokens: cached = usage.prompt_cache_hit_tokens, cache_write_tokens: written } =
    usage.prompt_tokens_details ?? {};
  // Gemini and xAI count reasoning only in the total.
  const outputTokens = Math.max(visible, total - inputTokens);
  const reasoning =
    usage.completion_tokens_details?.reasoning_tokens ?? (outputTokens - visible || undefined);
  return usageWith(inputTokens, outputTokens, { cached, written, reasoning });
}
