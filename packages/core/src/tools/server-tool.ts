import { type HookEvents, type Tool, type ToolCallResult, type ToolContext, ToolError } from "@b4run/sdk";
import type { ToolDefinition } from "@b4run/toolloop";
import { type JsonObject, TOOL_FAILED_RESULT } from "@b4run/toolloop/internal";
import { z } from "zod";
import type { Logger } from "../telemetry.ts";
import {
  invalidArgumentsResult,
  oversizedResult,
  unreadableResult,
  WITHHELD_RESULT,
} from "../thread/fixed-results.ts";
import { withoutOptionalNulls } from "./optional-nulls.ts";
import { NotJsonError, toJson } from "./to-json.ts";
import { validate } from "./validate.ts";

/** A name that every provider takes. */
export const PORTABLE_NAME: RegExp = /^[a-zA-Z][\w-]{0,63}$/;

const MAX_RESULT_DEPTH = 1000;

const PARTS = z
  .discriminatedUnion("type", [
    z.object({ type: z.literal("text"), text: z.string() }),
    z.object({
      type: z.literal("image"),
      source: z.object({ type: z.literal("data"), value: z.string(), mimeType: z.string() }),
    }),
  ])
  .array()
  .nonempty();

export interface ServerTool {
  definition: ToolDefinition;
  tool: Tool;
  /** Its route lists it in `tools.approve`. */
  needsApproval?: boolean;
  /** The MCP server that it comes from. Its result may then have images. */
  server?: string;
  subagent?: SubagentRef;
}

/** The route that a tool hands its task to. */
export interface SubagentRef {
  path: string;
  /** The names of the tools and MCP servers on its caller's route. */
  siblings: { tools: readonly string[]; servers: readonly string[] | "any" };
  /** The `tools` lists of each agent above it. */
  bounds: readonly Bound[];
}

export interface Bound extends Partial<Record<"allow" | "deny" | "approve", readonly string[]>> {
  /** `allow` speaks only of these, as a subagent has tools that the agent above it has not. Without it, of all. */
  covers?: SubagentRef["siblings"];
}

/** What the check of a call's arguments needs of a tool. */
export interface CheckedTool {
  definition: ToolDefinition;
  tool: Pick<Tool, "inputSchema" | "timeoutMs" | "approval">;
}

export type ToolOutcome = Pick<ToolCallResult, "content" | "isError" | "clientView">;

/** What a tool returned, or the message of its `ToolError`. */
export type Returned = Pick<HookEvents["afterTool"], "output" | "isError">;

interface InvokeOptions {
  logger: Logger;
  maxBytes: number;
  /** Sees the result before the model and `clientOutput` do. */
  screen?: (returned: Returned) => Promise<Returned>;
  /** Called as `clientOutput` starts, with the outcome that stands if it never ends. */
  onFilter: (withheld: ToolOutcome) => void;
}

export function failure(content: string): ToolOutcome {
  return { content, isError: true };
}

/** Runs the app's code for one call. Whatever this throws is private. */
export async function invokeTool(
  serverTool: ServerTool,
  input: JsonObject,
  context: ToolContext,
  { logger, maxBytes, screen, onFilter }: InvokeOptions,
): Promise<ToolOutcome> {
  const { tool, definition, server } = serverTool;
  const fields = { threadId: context.threadId, toolCallId: context.toolCallId, tool: definition.name };
  let returned: Returned;
  try {
    const parsed = await parseInput(serverTool, input);
    if ("error" in parsed) return failure(parsed.error);
    returned = {
      output: await parseOutput(serverTool, await tool.run(parsed.value, context)),
      isError: false,
    };
  } catch (error) {
    if (!ToolError.is(error)) throw error;
    returned = { output: oversizedResult(error.message, maxBytes) ?? error.message, isError: true };
  }

  const { output, isError } = screen ? await screen(returned) : returned;
  let text: string;
  try {
    // Serialised first, so the filter cannot alter what the model reads.
    text = toText(output, maxBytes) ?? "";
  } catch (error) {
    if (!(error instanceof NotJsonError)) throw error;
    // The cause can name keys of a private result.
    const cause = tool.clientOutput ? undefined : error.message;
    logger.error(
      { ...fields, cause },
      "A tool's result is too large or has no JSON form, so it was left out",
    );
    return {
      ...failure(unreadableResult(error.message)),
      ...(tool.clientOutput && { clientView: WITHHELD_RESULT }),
    };
  }

  // The app did not choose an MCP server's words, so an error is as private as a result.
  if (isError)
    return { ...failure(text), ...(server && tool.clientOutput && { clientView: TOOL_FAILED_RESULT }) };
  const content = (server && PARTS.safeParse(output).data) || text;
  if (!tool.clientOutput) return { content };
  const withheld = { content, clientView: WITHHELD_RESULT };
  onFilter(withheld);
  try {
    const clientView = toText(await tool.clientOutput(output), maxBytes);
    if (clientView === undefined) throw new TypeError();
    return { content, clientView };
  } catch (error) {
    // An error's message and stack can quote the private result, so only its type is logged.
    const errorType = error instanceof Error ? error.constructor.name : typeof error;
    logger.error(
      { ...fields, errorType },
      "A tool's clientOutput threw or returned no JSON value, so its result was withheld",
    );
    return withheld;
  }
}

/** The value that `run` takes, or the error that the model gets instead. */
export async function parseInput(
  { tool, definition: { parameters = {} } }: CheckedTool,
  given: JsonObject,
): Promise<{ value: unknown } | { error: string }> {
  const input = withoutOptionalNulls(parameters, given);
  const parsed = tool.inputSchema ? await validate(tool.inputSchema, input) : { value: input };
  if (!parsed.issues) return { value: parsed.value };

  return {
    error: invalidArgumentsResult(parsed.issues.map((issue) => `${pathOf(issue)}: ${issue.message}`)),
  };
}

async function parseOutput({ tool }: ServerTool, returned: unknown): Promise<unknown> {
  const parsed = tool.outputSchema ? await validate(tool.outputSchema, returned) : { value: returned };
  if (!parsed.issues) return parsed.value;
  // Some libraries quote the value in an issue's message, and this error is logged.
  throw new Error(
    `The tool's result does not match its outputSchema at ${parsed.issues.map(pathOf).join(", ")}`,
  );
}

export function toText(value: unknown, maxBytes: number): string | undefined {
  const rules = { maxBytes, maxDepth: MAX_RESULT_DEPTH, describeBytes };
  const text: string | undefined = typeof value === "string" ? value : JSON.stringify(toJson(value, rules));
  if (Buffer.byteLength(text ?? "") > maxBytes) throw new NotJsonError(`is larger than ${maxBytes} bytes`);
  return text;
}

function describeBytes(count: number): string {
  return `[${count} bytes of binary data, left out]`;
}

/** Where a schema found an issue, as a JSON pointer. */
export function pathOf({ path = [] }: { path?: readonly (PropertyKey | { key: PropertyKey })[] }): string {
  return ["#", ...path.map((segment) => String(typeof segment === "object" ? segment.key : segment))].join(
    "/",
  );
}
