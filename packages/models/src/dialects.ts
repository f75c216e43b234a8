import { createHash } from "node:crypto";
import type { ChatRequest, MediaPart, Message, ToolDefinition } from "@b4run/toolloop";
import type { JsonObject } from "@b4run/toolloop/internal";
import { toGeminiParameters } from "./schemas/gemini-schema.ts";
import { withObjectRoot } from "./schemas/object-root.ts";

/** What one provider accepts, where providers differ. */
export interface Dialect {
  /** Must give the same answer every time, and different ids for different calls. */
  callId(id: string): string;
  parameters: (schema: JsonObject) => JsonObject | undefined;
  takes(part: MediaPart): boolean;
  /** What to send for a call's stored signature. Without this, no signature is sent. */
  signature?(stored: string | undefined, isFirstCall: boolean): string | undefined;
  /** The last step: rules about the request as a whole. */
  arrange?(request: ChatRequest): ChatRequest;
}

/** For a model that we know nothing of: only what nearly every provider accepts. */
const conservative: Dialect = {
  callId: (id) => (/^[\w-]{1,40}$/.test(id) ? id : `call_${digest(id, 32)}`),
  parameters: withObjectRoot,
  takes: ({ source }) => source.type === "data" && /^image\/(png|jpeg|gif|webp)$/.test(source.mimeType),
  arrange: startWithUser,
};

const openAi: Dialect = {
  callId: (id) => (id.length <= 40 ? id : `call_${digest(id, 32)}`),
  parameters: withObjectRoot,
  takes: takesImagesAndPdf,
};

/** A "none" choice does not reach the Responses API through LangChain, so no tool is offered. */
const openAiResponses: Dialect = {
  ...openAi,
  arrange: (request) => (request.toolChoice?.type === "none" ? { ...request, tools: [] } : request),
};

const anthropic: Dialect = { ...conservative, takes: takesImagesAndPdf };

const GEMINI_TAG = "google:";
/** Google's documented stand-in, for a call that Gemini did not make. */
const NO_SIGNATURE = "skip_thought_signature_validator";

/** Gemini on its Chat Completions endpoint. */
const gemini: Dialect = {
  ...conservative,
  parameters: toGeminiParameters,
  takes: ({ source }) => source.type === "data" && /^image\/(png|jpeg|webp|heic|heif)$/.test(source.mimeType),
  signature(stored, isFirstCall) {
    if (stored?.startsWith(GEMINI_TAG)) return stored.slice(GEMINI_TAG.length);
    return isFirstCall ? NO_SIGNATURE : undefined;
  },
};

/** Gemini on its own API. */
const geminiNative: Dialect = {
  ...gemini,
  callId: (id) => id,
  takes: (part) =>
    gemini.takes(part) ||
    (part.source.type === "data" && /^(audio\/|video\/|application\/pdf$)/.test(part.source.mimeType)),
};

const mistral: Dialect = {
  ...conservative,
  callId: (id) => (/^[a-zA-Z0-9]{9}$/.test(id) ? id : digest(id, 9)),
  arrange(request) {
    // Mistral refuses a user message straight after a tool message.
    const messages = request.messages.flatMap((message, index): Message[] =>
      message.role === "user" && request.messages[index - 1]?.role === "tool"
        ? [{ role: "assistant", content: "(results received)" }, message]
        : [message],
    );
    return startWithUser({ ...request, messages });
  },
};

const PLACEHOLDER_TOOL: ToolDefinition = {
  name: "no_tools_available",
  description: "No tool can be used now. Never call this.",
  parameters: { type: "object", properties: {} },
};

const bedrock: Dialect = {
  ...conservative,
  arrange(request) {
    // Bedrock has no "none" choice, and refuses a history with calls unless some tool is declared.
    if (request.tools?.length && request.toolChoice?.type !== "none") return startWithUser(request);
    const hasCalls = request.messages.some(({ role }) => role === "tool");
    return startWithUser({ ...request, tools: hasCalls ? [PLACEHOLDER_TOOL] : [], toolChoice: undefined });
  },
};

export const dialects = {
  conservative,
  openAi,
  openAiResponses,
  anthropic,
  gemini,
  geminiNative,
  mistral,
  bedrock,
};

/** Gemini's signature, tagged so that it cannot be taken for another provider's after the thread changes model. */
export function storedSignature(signature: unknown): string | undefined {
  return typeof signature === "string" && signature !== "" ? GEMINI_TAG + signature : undefined;
}

function takesImagesAndPdf(part: MediaPart): boolean {
  const { type, source } = part;
  if (source.type === "url")
    return type === "image" && /^https?:$/.test(URL.parse(source.value)?.protocol ?? "");
  return conservative.takes(part) || (source.type === "data" && source.mimeType === "application/pdf");
}

/** An imported history may open with the assistant's greeting. */
function startWithUser(request: ChatRequest): ChatRequest {
  if (request.messages[0]?.role === "user") return request;
  return {
    ...request,
    messages: [{ role: "user", content: "(start of conversation)" }, ...request.messages],
  };
}

/** Letters and digits only. */
function digest(text: string, length: number): string {
  return createHash("sha512").update(text).digest("base64").replaceAll(/[+/=]/g, "").slice(0, length);
}
