import { findSchemaViolation } from "./schema-rules.ts";
import { limit, type Violation } from "./stand-in.ts";

const BEFORE_PRESERVED_THINKING = /claude-(\w+-)?[34]-/;
const NO_FORCED_TOOL = /claude-((fable|mythos)-5-[1-9]|(opus|sonnet)-5-5)/;
const NO_SAMPLING = /claude-(opus-4-[78]|(fable|mythos|opus|sonnet)-5)/;
const INVALID_SIGNATURE = "Invalid `signature` in `thinking` block";

const blocksOf = (content) => (typeof content === "string" ? [{ type: "text", text: content }] : content);
const isThinking = ({ type }) => type.includes("thinking");

/** A request's messages, a line each: `user: Hi`, `assistant: name({})`, `tool: 42`. */
export function historyOf({ messages }): string[] {
  const show = (blocks) =>
    blocks
      .map(
        ({ type, text, name, input }) => text ?? (name ? `${name}(${JSON.stringify(input)})` : `<${type}>`),
      )
      .join(" ");
  return messages.flatMap(({ role, content }) => {
    const blocks = blocksOf(content).filter((block) => !isThinking(block));
    const results = blocks.filter(({ type }) => type === "tool_result");
    const rest = blocks.slice(results.length);
    return [
      ...results.map((result) => `tool: ${show(blocksOf(result.content))}`),
      ...(rest.length > 0 ? [`${role}: ${show(rest)}`] : []),
    ];
  });
}

/** What a thinking block after these messages is bound to. Cache marks are no part of it. */
function prefixOf({ system = [], tools = [] }, messages) {
  const blocks = messages.flatMap(({ role, content }) =>
    blocksOf(content).map((block) => ({ role, ...block })),
  );
  return {
    text: JSON.stringify(
      [blocksOf(system), tools, blocks.filter((block) => !isThinking(block))],
      (key, value) => (key === "cache_control" ? undefined : value),
    ),
    signatures: blocks
      .filter(isThinking)
      .map(({ signature, data }) => `${signature ?? data} `)
      .join(""),
  };
}

/** What Claude refuses in a Messages request, whoever hosts it. */
export class ClaudeRules {
  /** The thinking that each signature signed, and what came before it. */
  readonly #signed = new Map();

  sign(signature: string, thinking: string, request) {
    this.#signed.set(signature, { thinking, ...prefixOf(request, request.messages) });
  }

  findViolation(request): Violation {
    const { messages, tools = [] } = request;
    const marks = JSON.stringify(request).match(/"cache_control":\{/g)?.length ?? 0;
    if (marks > 4) return `A maximum of 4 blocks with cache_control may be provided. Found ${marks}.`;
    for (const { name, input_schema } of tools.filter(({ type }) => !type)) {
      const violation = /^[\w-]{1,128}$/.test(name) ? findSchemaViolation(input_schema) : "invalid tool name";
      if (violation) return violation;
    }
    if (messages[0]?.role !== "user" || messages.at(-1).role !== "user")
      return "a user must speak first and last";
    return checkMessages(messages) ?? this.#checkThinking(request) ?? checkParameters(request);
  }

  #checkThinking(request) {
    for (const [index, { content }] of request.messages.entries()) {
      for (const [position, { type, signature, thinking }] of blocksOf(content).entries()) {
        if (type !== "thinking") continue;
        const signed = this.#signed.get(signature);
        const invalid = `messages.${index}.content.${position}: ${INVALID_SIGNATURE}`;
        if (!signed || signed.thinking !== thinking) return invalid;
        if (BEFORE_PRESERVED_THINKING.test(request.model)) continue;
        // The oldest thinking may be left out, but none between others.
        const { text, signatures } = prefixOf(request, request.messages.slice(0, index));
        if (text !== signed.text || !signed.signatures.endsWith(signatures))
          return `${invalid}. The block is bound to a different conversation. Remove the block, or set \`thinking.block_binding.prefix_mismatch_behavior\` to "drop_block".`;
      }
    }
    return undefined;
  }
}

function checkParameters(request): Violation {
  const { model, thinking, tool_choice } = request;
  const isForced = ["any", "tool"].includes(tool_choice?.type);
  if (isForced && thinking?.type === "enabled")
    return "Thinking may not be enabled when tool_choice forces tool use.";
  if (isForced && NO_FORCED_TOOL.test(model))
    return limit('tool_choice: type "tool" and "any" are not supported for this model.');
  const sampling = ["temperature", "top_p", "top_k"].find((name) => (request[name] ?? 1) !== 1);
  return sampling && NO_SAMPLING.test(model)
    ? limit(`\`${sampling}\` is deprecated for this model.`)
    : undefined;
}

function checkMessages(messages) {
  const seen = new Set();
  const open = new Set();
  for (const message of messages) {
    const blocks = blocksOf(message.content);
    if (blocks.length === 0) return "empty content";
    for (const { tool_use_id: id } of blocks.slice(0, open.size)) open.delete(id);
    if (open.size > 0) return "tool_use without a tool_result directly after";
    for (const block of blocks) {
      const violation = checkBlock(block, blocks);
      if (violation) return violation;
      if (block.type === "tool_result" && !seen.has(block.tool_use_id)) return "a result without its call";
      if (block.type !== "tool_use") continue;
      if (!/^[\w-]+$/.test(block.id) || seen.has(block.id)) return `invalid or repeated id ${block.id}`;
      seen.add(block.id);
      open.add(block.id);
    }
  }
  return undefined;
}

function checkBlock(block, siblings) {
  const { type, source } = block;
  if ("index" in block || (isThinking(block) && block.cache_control)) return "extra inputs are not permitted";
  if (type === "text" && !block.text.trim()) return "blank text";
  if (type.endsWith("tool_use") && block.input?.constructor !== Object) return "input must be an object";
  if (type === "server_tool_use" && !siblings.some((it) => it.tool_use_id === block.id))
    return "server_tool_use without its result";
  const takes = type === "image" ? /^image\/(jpeg|png|gif|webp)$/ : /^application\/pdf$/;
  if (source?.type === "base64" && !takes.test(source.media_type)) return `invalid media_type for ${type}`;
  return undefined;
}
