import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { messageOf } from "./error.ts";
import type { Content, ContentPart } from "./types.ts";

const MEDIA = new Set<unknown>(["image", "audio", "video", "document"]);

export interface ToolContext {
  callId: string;
  /** Aborts when the user stops the turn, or the call is closed. */
  signal: AbortSignal;
}

export interface Tool<Schema = unknown> {
  /** Leave it out for a tool that the server declares with `clientTool`. The page then only runs it. */
  description?: string;
  /** A JSON Schema, or a Standard Schema that can give one, such as zod's. */
  inputSchema?: Schema;
  /** It may run again after a reload that cut it off. */
  idempotent?: boolean;
  /** Without it, the call is `parked` until the page gives its `answer`. */
  run?(
    input: Schema extends StandardSchemaV1 ? StandardSchemaV1.InferOutput<Schema> : unknown,
    context: ToolContext,
  ): unknown;
}

export type Tools<Schemas = Record<string, unknown>> = { [Name in keyof Schemas]: Tool<Schemas[Name]> };

export interface Outcome {
  content: Content;
  toolError?: string;
}

export function toDefinitions(tools: Tools = {}): { name: string }[] {
  return Object.entries(tools).flatMap(([name, { description, inputSchema = { type: "object" } }]) =>
    description === undefined ? [] : [{ name, description, parameters: toJsonSchema(name, inputSchema) }],
  );
}

/** The server repeats no text of a request, so it names a tool by its position. */
export function withToolNames(message: string, tools: Tools | undefined): string {
  return message.replace(
    /tools\[(\d+)\]/g,
    (place, index) => `${place} ("${toDefinitions(tools)[Number(index)]?.name}")`,
  );
}

function toJsonSchema(name: string, schema: unknown): unknown {
  if (!isStandard(schema)) return schema;
  const converted = schema["~standard"].jsonSchema?.input({ target: "draft-07" });
  if (converted) return converted;
  throw new TypeError(
    `The inputSchema of the tool "${name}" cannot give a JSON Schema. Pass one in its place.`,
  );
}

function isStandard(
  schema: unknown,
): schema is { "~standard": StandardSchemaV1.Props & Partial<StandardJSONSchemaV1.Props> } {
  return "~standard" in Object(schema);
}

export async function runTool(tool: Tool, text: string, context: ToolContext): Promise<Outcome> {
  try {
    const value: unknown = JSON.parse(text || "{}");
    const parsed = isStandard(tool.inputSchema)
      ? await tool.inputSchema["~standard"].validate(value)
      : { value };
    if (parsed.issues) throw new Error(parsed.issues.map(({ message }) => message).join("; "));
    return toOutcome(await tool.run?.(parsed.value, context));
  } catch (thrown) {
    return toOutcome(new Error(messageOf(thrown)));
  }
}

/** Text and content parts go as they are, and anything else as JSON. */
export function toOutcome(result: unknown): Outcome {
  // To the server, an empty reason is a success.
  if (result instanceof Error) return { content: "", toolError: result.message || "The tool failed." };
  return {
    content: typeof result === "string" || hasMedia(result) ? result : (JSON.stringify(result) ?? ""),
  };
}

function hasMedia(result: unknown): result is ContentPart[] {
  const parts: ({ type?: unknown; source?: { value?: unknown } } | null)[] = Array.isArray(result)
    ? result
    : [];
  const media = parts.filter((part) => part?.type !== "text");
  return (
    media.length > 0 &&
    media.every((part) => MEDIA.has(part?.type) && typeof part?.source?.value === "string")
  );
}
