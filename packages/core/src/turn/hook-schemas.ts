// What an app may give as hooks, and what each of them may return.
import type { HookEvents, Hooks, MessageContent } from "@b4run/sdk";
import type { Message } from "@b4run/toolloop";
import { isJsonObject, type JsonObject, parseArguments } from "@b4run/toolloop/internal";
import { z } from "zod";

function hook<Name extends keyof Hooks>(): z.ZodOptional<z.ZodType<Hooks[Name]>> {
  return z.custom<Hooks[Name]>((value) => typeof value === "function", "expected a function").optional();
}

export const hooksSchema: z.ZodType<Hooks> = z.strictObject({
  onMessage: hook<"onMessage">(),
  beforeModel: hook<"beforeModel">(),
  afterModel: hook<"afterModel">(),
  beforeTool: hook<"beforeTool">(),
  afterTool: hook<"afterTool">(),
  afterRun: hook<"afterRun">(),
  onApproval: hook<"onApproval">(),
  onDecision: hook<"onDecision">(),
});

const source = z.union([
  z.looseObject({ type: z.literal("data"), value: z.string(), mimeType: z.string() }),
  z.looseObject({ type: z.enum(["url", "file"]), value: z.string(), mimeType: z.string().optional() }),
]);

const part = z.discriminatedUnion("type", [
  z.looseObject({ type: z.literal("text"), text: z.string() }),
  z.looseObject({
    type: z.enum(["image", "audio", "video", "document"]),
    source,
    metadata: z.looseObject({ filename: z.string().optional() }).optional(),
  }),
]);

export const contentSchema: z.ZodType<MessageContent> = z.union([z.string(), z.array(part)]);

const message = z.discriminatedUnion("role", [
  z.object({ role: z.literal("user"), content: contentSchema }),
  z.looseObject({
    role: z.literal("assistant"),
    content: z.string(),
    toolCalls: z.array(z.looseObject({ id: z.string(), name: z.string(), arguments: z.string() })).optional(),
  }),
  z.object({
    role: z.literal("tool"),
    toolCallId: z.string(),
    content: contentSchema,
    isError: z.boolean().optional(),
  }),
]);

/** A provider would refuse anything else, and the user's message would be blamed. */
function pairsCalls(messages: readonly Message[]): boolean {
  const open = new Set<string>();
  for (const it of messages) {
    if (it.role === "tool" ? !open.delete(it.toolCallId) : open.size > 0) return false;
    if (it.role === "assistant") for (const { id } of it.toolCalls ?? []) open.add(id);
  }
  return open.size === 0;
}

const input = z.preprocess(asJson, z.custom<JsonObject>(isJsonObject, "expected an object with a JSON form"));

function asJson(value: unknown): JsonObject | undefined {
  try {
    return parseArguments(JSON.stringify(value));
  } catch {
    return undefined;
  }
}

/** A hook may return its whole event, but these fields of it stay as they are. */
const fixed = z.unknown().optional();

/**
 * A misspelt field, or one that is `undefined` by mistake, is an error: ignoring it would let through
 * what the hook was meant to take out.
 */
export const CHANGES: {
  [Name in Exclude<keyof Hooks, "afterRun" | "onApproval" | "onDecision">]: z.ZodType<
    Partial<HookEvents[Name]>
  >;
} = {
  onMessage: z
    .strictObject({ id: fixed, content: contentSchema.exactOptional() })
    .transform(({ id: _id, ...changes }) => changes),
  beforeModel: z.strictObject({
    system: z.string().optional(),
    messages: z
      .array(message)
      .min(1)
      .refine(pairsCalls, "expected each call to be followed by its result, and no other result")
      .exactOptional(),
  }),
  afterModel: z.strictObject({
    text: z.string().exactOptional(),
    calls: z.array(z.strictObject({ id: z.string(), name: z.string(), input })).exactOptional(),
  }),
  beforeTool: z
    .strictObject({ id: fixed, name: fixed, input: input.exactOptional() })
    .transform(({ id: _id, name: _name, ...changes }) => changes),
  afterTool: z
    .strictObject({ id: fixed, name: fixed, input: fixed, isError: fixed, output: z.unknown().optional() })
    .transform((changes) => ("output" in changes ? { output: changes.output } : {})),
};
