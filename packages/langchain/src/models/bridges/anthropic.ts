import { dialects, type Layout, layouts, ModelError, type ReplyBuilder } from "@b4run/models";
import { type JsonObject, parseArguments } from "@b4run/toolloop/internal";
import { AIMessage, type ContentBlock } from "@langchain/core/messages";
import { read } from "../../read.ts";
import {
  blocksOf,
  type Bridge,
  type ChunkReader,
  readCalls,
  readContent,
  readFinish,
  standardBridge,
  toMediaBlock,
} from "./bridge.ts";

const PROVIDER = "anthropic";

export function anthropicBridge(isThinking: boolean): Bridge {
  return {
    ...standardBridge(dialects.anthropic),
    reportsFinish: true,
    refusesChoice: isThinking,
    caching: { cache_control: { type: "ephemeral" } },
    fields: ({ maxOutputTokens: maxTokens, reasoningEffort: effort, ...sampling }, model) => ({
      ...sampling,
      maxTokens,
      // Anthropic's scale starts at "low".
      outputConfig: effort && {
        ...Object(read(model, "outputConfig")),
        effort: effort.replace(/none|minimal/, "low"),
      },
    }),
    toolChoice: (choice) => (choice.type === "required" ? { type: "any" } : { ...choice }),
    // LangChain would send the standard form of a file twice.
    writeMedia: (part) =>
      part.source.type === "data" && part.source.mimeType === "application/pdf"
        ? {
            type: "document",
            title: part.metadata?.filename,
            source: { type: "base64", media_type: part.source.mimeType, data: part.source.value },
          }
        : toMediaBlock(part),
    writeReply: (message) =>
      new AIMessage({
        content: layouts.replay<ContentBlock>(PROVIDER, message, {
          own: (fields) => ({ ...fields, type: String(fields.type) }),
          text: (text) => ({ type: "text", text }),
          call: ({ id, name, arguments: text }) => ({
            type: "tool_use",
            id,
            name,
            input: parseArguments(text) ?? {},
          }),
        }),
      }),
    reader,
  };
}

function reader(reply: ReplyBuilder): ChunkReader {
  const layout: Layout = [];
  const ownAt = new Map<unknown, JsonObject>();
  const callIndexes = new Set<unknown>();

  function place({ index, ...block }: JsonObject): void {
    const begun = ownAt.get(index);
    if (begun) {
      for (const key of ["thinking", "signature", "input", "content"]) {
        const [sofar = "", piece] = [begun[key], block[key]];
        if (typeof piece === "string") begun[key] = (typeof sofar === "string" ? sofar : "") + piece;
      }
    } else if (block.type === "text")
      layouts.extendText(layout, typeof block.text === "string" ? block.text : "");
    else if (block.type === "tool_use") layout.push({ kind: "call", fields: {} });
    else if (block.type !== "input_json_delta") {
      layout.push({ kind: "own", fields: block });
      if (index !== undefined) ownAt.set(index, block);
    }
  }

  return {
    read(chunk) {
      readContent(chunk, reply);
      for (const block of blocksOf(chunk)) place(block);
      if (blocksOf(chunk).some(({ type }) => type !== "text" && type !== "thinking")) reply.noteProgress();

      // LangChain reports the input of a tool that Anthropic runs as a nameless call of ours.
      const [fragment] = chunk.tool_call_chunks ?? [];
      if (fragment?.name) callIndexes.add(fragment.index);
      if (!fragment || callIndexes.has(fragment.index)) readCalls(chunk, reply);
      readFinish(chunk, reply);
    },
    end() {
      reply.providerData = layouts.toProviderData(PROVIDER, settled(layout));
    },
  };
}

/** Anthropic refuses unsigned thinking, and a call of its own tools that lacks its result. */
function settled(layout: Layout): Layout {
  const calls = layout.map(({ fields }) => fields).filter(({ type }) => type === "server_tool_use");
  for (const call of calls) {
    if (typeof call.input === "string") call.input = parseArguments(call.input || "{}");
    if (!call.input)
      throw new ModelError("provider_error", { cause: "A provider-executed call was malformed." });
  }
  return layout.filter(({ fields }) => {
    if (fields.type === "thinking") return Boolean(fields.signature);
    if (fields.type === "server_tool_use") return layout.some((it) => it.fields.tool_use_id === fields.id);
    return fields.tool_use_id === undefined || calls.some(({ id }) => id === fields.tool_use_id);
  });
}
