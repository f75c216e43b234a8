// Reads the `UIMessage`s that a page sends.
import type { ContentPart } from "@ag-ui/core";
import { isJsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";
import { kindOf, mediaPart, optionalText, urlSource } from "../content/parts.ts";
import { id } from "../http/request.ts";
import { toText } from "./parts.ts";
import { type Piece, type Stage, type Step } from "./pieces.ts";

const OTHER = z.object({ type: z.literal("other") });

/** A page may keep parts of its own, which b4 passes over. */
function partsOf<Part>(
  part: z.ZodType<Part>,
  kindOfType: (type: string) => string | undefined,
): z.ZodType<Part[]> {
  const classify = (sent: unknown): unknown =>
    isJsonObject(sent) && typeof sent.type === "string"
      ? { ...sent, type: kindOfType(sent.type) ?? "other", sentType: sent.type }
      : sent;
  return z.array(z.preprocess(classify, part));
}

const userPart = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({
    type: z.literal("file"),
    url: z.string(),
    mediaType: z.string(),
    filename: optionalText.optional(),
  }),
  OTHER,
]);

const origin = z.object({ replyId: id }).optional().catch(undefined);

const toolPart = z.object({
  type: z.literal("tool"),
  sentType: z.string(),
  toolName: z.string().optional(),
  toolCallId: id,
  state: z.string(),
  input: z.unknown().optional(),
  output: z.unknown().optional(),
  errorText: optionalText.optional(),
  preliminary: z.boolean().nullish(),
  providerExecuted: z.boolean().nullish(),
  approval: z.object({ id, approved: z.boolean().optional(), reason: optionalText.optional() }).nullish(),
  toolMetadata: z.object({ replyId: id, isPrompt: z.boolean() }).partial().optional().catch(undefined),
});

const replyPart = z.discriminatedUnion("type", [
  z.object({
    type: z.enum(["text", "reasoning"]),
    id: optionalText.optional(),
    text: z.string(),
    state: optionalText.optional(),
    providerMetadata: z.object({ b4: origin }).optional().catch(undefined),
  }),
  toolPart,
  z.object({ type: z.literal("step-start") }),
  OTHER,
]);

const isTool = (type: string): boolean => type === "dynamic-tool" || type.startsWith("tool-");
const userParts = partsOf(userPart, (type) => ["text", "file"].find((it) => it === type));
const replyParts = partsOf(replyPart, (type) =>
  isTool(type) ? "tool" : ["text", "reasoning", "step-start"].find((it) => it === type),
);

export type SentMessage =
  | { role: "user"; id: string; content: string | ContentPart[] }
  | { role: "assistant"; id: string; steps: Step[] };

/** System messages are left out: the prompt is the server's. */
export const sentMessages: z.ZodType<SentMessage[]> = z
  .array(
    z.discriminatedUnion("role", [
      z.object({ role: z.literal("user"), id, parts: userParts }),
      z.object({ role: z.literal("assistant"), id, parts: replyParts }),
      z.object({ role: z.literal("system") }),
    ]),
  )
  .transform((messages) =>
    messages.flatMap((it): SentMessage[] => {
      if (it.role === "user") return [{ role: it.role, id: it.id, content: toContent(it.parts) }];
      return it.role === "system" ? [] : [{ role: it.role, id: it.id, steps: toSteps(it.id, it.parts) }];
    }),
  );

function toContent(sent: readonly z.output<typeof userPart>[]): string | ContentPart[] {
  const parts = sent.flatMap((part): ContentPart[] => {
    if (part.type !== "file") return part.type === "text" ? [part] : [];
    return [mediaPart(kindOf(part.mediaType), urlSource(part.url, part.mediaType), undefined, part.filename)];
  });
  const [first = { type: "text", text: "" }] = parts;
  return parts.length <= 1 && first.type === "text" ? first.text : parts;
}

function toSteps(messageId: string, parts: readonly z.output<typeof replyPart>[]): Step[] {
  const steps: Step[] = [];
  for (const part of parts) {
    if (part.type === "other") continue;
    if (part.type === "step-start" || steps.length === 0) steps.push([]);
    // A message that b4 did not stream, such as a person's or an imported one, does not name its replies.
    const fallbackId = steps.length === 1 ? messageId : `${messageId}-${steps.length}`;
    if (part.type !== "step-start") steps.at(-1)?.push(toPiece(part, fallbackId));
  }
  return steps;
}

function toPiece(part: Extract<z.output<typeof replyPart>, { state?: string }>, fallbackId: string): Piece {
  if (part.type !== "tool") {
    const { type, text, state, providerMetadata } = part;
    const replyId = providerMetadata?.b4?.replyId ?? fallbackId;
    const wordsId = type === "text" ? replyId : (part.id ?? `${replyId}-reasoning`);
    return { type, id: wordsId, replyId, fragments: [text], isOpen: state === "streaming" };
  }
  const { toolCallId, sentType, toolName: name = sentType.slice("tool-".length), input = {} } = part;
  const replyId = part.toolMetadata?.isPrompt ? undefined : (part.toolMetadata?.replyId ?? fallbackId);
  return {
    type: "call",
    id: toolCallId,
    replyId,
    name,
    fragments: [JSON.stringify(input)],
    stage: toStage(part),
  };
}

function toStage(part: z.output<typeof toolPart>): Stage {
  const { state, approval, output, errorText, preliminary } = part;
  const isPages = !part.providerExecuted;
  if (state === "input-streaming") return { kind: isPages ? "due" : "writing" };
  if (state === "approval-requested" && approval) return { kind: "approval", id: approval.id };
  if (state === "approval-responded" && approval?.approved !== undefined)
    return { kind: "decided", ...approval, approved: approval.approved };
  if (state === "output-available" && !preliminary)
    return { kind: "done", result: { content: toText(output) }, isPages };
  if (state !== "output-error" && state !== "output-denied") return { kind: isPages ? "due" : "running" };
  const error = errorText || (state === "output-denied" ? "The call was denied." : "The tool failed.");
  return { kind: "done", result: { content: error, error }, isPages };
}
