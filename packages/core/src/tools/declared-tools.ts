// Client tools that the server declares. Their descriptions and schemas are the app's, whatever a request says.
import type { ClientTool, Limits, ToolCallResult } from "@b4run/sdk";
import type { ToolDefinition } from "@b4run/toolloop";
import { isJsonObject } from "@b4run/toolloop/internal";
import { withinLimit } from "../app-code.ts";
import { INVALID_CLIENT_RESULT } from "../thread/fixed-results.ts";
import { type Content, textOf } from "../thread/messages.ts";
import { toText } from "./server-tool.ts";
import { validate } from "./validate.ts";

type ResultBody = Pick<ToolCallResult, "content" | "error" | "isError">;

/** A client tool of a run, under the page's name for it. */
export interface PageTool extends ToolDefinition {
  declared?: ClientTool;
}

export type DeclaredTool = Required<Pick<PageTool, "declared">> & ToolDefinition;

/** Those of a request's tools that the route does not declare. */
export function undeclaredTools(
  sent: readonly unknown[],
  declared: readonly DeclaredTool[],
  parse: (tools: readonly unknown[]) => ToolDefinition[],
): ToolDefinition[] {
  const names = new Set<unknown>(declared.map(({ name }) => name));
  const isDeclared = (tool: unknown): tool is { name: string } => isJsonObject(tool) && names.has(tool.name);
  if (sent.every(isDeclared)) return [];
  // The others keep their places, by which an error names them.
  return parse(sent.map((it) => (isDeclared(it) ? { name: it.name } : it))).filter((it) => !isDeclared(it));
}

/** A page's result as `outputSchema` leaves it. Rejects if the schema throws or hangs. */
export async function checkResult(
  { name, declared: { outputSchema } }: DeclaredTool,
  result: ResultBody,
  { hookMs, serverResultBytes }: Limits,
): Promise<ResultBody> {
  if (!outputSchema) return result;
  // A failure has a reason and no value, so nothing unchecked rides along with it.
  if (result.isError) return { content: "", isError: true, error: result.error };

  for (const value of readingsOf(result.content)) {
    const parsed = await withinLimit(`The outputSchema of ${name}`, hookMs, () =>
      validate(outputSchema, value),
    );
    if (!parsed.issues) return { content: toText(parsed.value, serverResultBytes) ?? "" };
  }
  return { content: INVALID_CLIENT_RESULT, isError: true };
}

/** Clients send a string as it is and anything else as JSON, so `"12"` may have been either. */
function readingsOf(content: Content): unknown[] {
  if (typeof content !== "string" && content.some(({ type }) => type !== "text")) return [];
  const text = textOf(content);
  try {
    return [JSON.parse(text), text];
  } catch {
    return text === "" ? [text, undefined] : [text];
  }
}
