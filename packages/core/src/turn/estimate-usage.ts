// A guess from lengths alone, for a call whose provider gave no count.
import type { Content, Message, Usage } from "@b4run/toolloop";

/** About right for English and code. Other scripts take more bytes, and more tokens too. */
const BYTES_PER_TOKEN = 4;
/** For its role and the marks around it. */
const TOKENS_PER_MESSAGE = 4;
/** Its size says nothing of what a provider charges for it. */
const TOKENS_PER_ATTACHMENT = 500;

/** What a model was given to read. */
export interface Prompt {
  system?: string;
  messages: readonly Message[];
  /** Their definitions, in any provider's form. */
  tools?: readonly unknown[];
}

export function estimateUsage({ system = "", messages, tools = [] }: Prompt, outputBytes: number): Usage {
  const preamble = Buffer.byteLength(system + tools.map((tool) => JSON.stringify(tool)).join(""));
  const inputTokens = messages.reduce(
    (sum, message) =>
      sum + TOKENS_PER_MESSAGE + tokensIn(bytesOf(message)) + TOKENS_PER_ATTACHMENT * attachmentsIn(message),
    tokensIn(preamble),
  );
  return { inputTokens, outputTokens: tokensIn(outputBytes) };
}

/** Of a message's text and calls. */
export function bytesOf(message: Message): number {
  const calls = message.role === "assistant" ? (message.toolCalls ?? []) : [];
  return [...textsIn(message.content), ...calls.flatMap((call) => [call.name, call.arguments])].reduce(
    (sum, text) => sum + Buffer.byteLength(text),
    0,
  );
}

function textsIn(content: Content): string[] {
  return typeof content === "string"
    ? [content]
    : content.flatMap((it) => (it.type === "text" ? it.text : []));
}

function attachmentsIn({ content }: Message): number {
  return typeof content === "string" ? 0 : content.filter(({ type }) => type !== "text").length;
}

function tokensIn(bytes: number): number {
  return Math.ceil(bytes / BYTES_PER_TOKEN);
}
