import type { AssistantMessage, ToolCall } from "@b4run/toolloop";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";

const fields = z.custom<JsonObject>(isJsonObject);
const layoutSchema = z.array(
  z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("own"), fields }),
    z.object({ kind: z.literal("text"), fields, length: z.number() }),
    z.object({ kind: z.literal("call"), fields }),
  ]),
);

/**
 * A reply's blocks in the provider's order. Its own blocks, such as signed thinking, are whole. Text and
 * calls are only places to fill from the message, where ids and arguments may since have been replaced.
 */
export type Layout = z.infer<typeof layoutSchema>;

interface Writer<Block> {
  own(fields: JsonObject): Block;
  text(text: string, fields: JsonObject): Block;
  call(call: ToolCall, fields: JsonObject): Block;
}

/** Records a reply's layout as it streams, and replays it to the provider that wrote it. */
export const layouts = { extendText, toProviderData, of, replay, withoutThinking };

/** Nothing is kept of a reply that holds only plain text and calls. */
function toProviderData(provider: string, layout: Layout): AssistantMessage["providerData"] {
  return layout.some((piece) => Object.keys(piece.fields).length > 0) ? { [provider]: layout } : undefined;
}

/** Adds streamed text to the text before it. */
function extendText(layout: Layout, text: string, extra: JsonObject = {}): void {
  const last = layout.at(-1);
  if (last?.kind === "text" && Object.keys(last.fields).length === 0) {
    last.length += text.length;
    last.fields = extra;
  } else if (text !== "") {
    layout.push({ kind: "text", length: text.length, fields: extra });
  }
}

function of(provider: string, { providerData }: AssistantMessage): Layout {
  const stored = providerData?.[provider];
  return (stored !== undefined && layoutSchema.safeParse(stored).data) || [];
}

/** An item's id goes too, because OpenAI ties it to the reasoning before it. */
function withoutThinking(message: AssistantMessage): AssistantMessage {
  const kept = Object.keys(message.providerData ?? {}).map((provider) => [
    provider,
    of(provider, message).flatMap((piece) =>
      piece.kind !== "own"
        ? { ...piece, fields: {} }
        : /thinking|reasoning/.test(String(piece.fields.type))
          ? []
          : piece,
    ),
  ]);
  return { ...message, providerData: Object.fromEntries(kept) };
}

/** Rebuilds a reply for `provider`. One that another provider wrote becomes its text, then its calls. */
function replay<Block>(provider: string, message: AssistantMessage, write: Writer<Block>): Block[] {
  const layout = of(provider, message);
  const calls = [...(message.toolCalls ?? [])];
  let offset = 0;

  const writeText = (length: number, extra: JsonObject): Block[] => {
    const text = message.content.slice(offset, (offset += length));
    return text.trim() === "" ? [] : [write.text(text, extra)];
  };
  const placed = layout.flatMap((piece) => {
    if (piece.kind === "own") return [write.own(piece.fields)];
    if (piece.kind === "text") return writeText(piece.length, piece.fields);
    return calls.splice(0, 1).map((call) => write.call(call, piece.fields));
  });
  return [...placed, ...writeText(Infinity, {}), ...calls.map((call) => write.call(call, {}))];
}
