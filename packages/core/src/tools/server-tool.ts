import { type Tool, type ToolCallResult, type ToolContext, ToolError } from "@b4run/sdk";
import type { ToolDefinition } from "@b4run/toolloop";
import type { Logger } from "../telemetry.ts";
import { invalidArgumentsResult, WITHHELD_RESULT } from "../thread/fixed-results.ts";

export interface ServerTool {
  definition: ToolDefinition;
  tool: Tool;
  /** Its route lists it in `tools.approve`. */
  needsApproval?: boolean;
}

export type ToolOutcome = Pick<ToolCallResult, "content" | "isError" | "clientView">;

/** Runs the app's code for one call. Whatever this throws is private. */
export async function invokeTool(
  serverTool: ServerTool,
  input: unknown,
  context: ToolContext,
  logger: Logger,
): Promise<ToolOutcome> {
  let output: unknown;
  try {
    const parsed = await parseInput(serverTool, input);
    if ("error" in parsed) return { content: parsed.error, isError: true };
    output = await parseOutput(serverTool, await serverTool.tool.run(parsed.value, context));
  } catch (error) {
    if (ToolError.is(error)) return { content: error.message, isError: true };
    throw error;
  }

  // Serialised first, so the filter cannot alter what the model reads.
  const content = serialise(output) ?? "";
  const { tool, definition } = serverTool;
  if (!tool.clientOutput) return { content };
  try {
    const clientView = serialise(await tool.clientOutput(output));
    if (clientView === undefined) throw new TypeError();
    return { content, clientView };
  } catch (error) {
    const { threadId, toolCallId } = context;
    // An error's message and stack can quote the private result, so only its type is logged.
    const errorType = error instanceof Error ? error.constructor.name : typeof error;
    const fields = { threadId, toolCallId, tool: definition.name, errorType };
    logger.error(fields, "A tool's clientOutput threw or returned no JSON value, so its result was withheld");
    return { content, clientView: WITHHELD_RESULT };
  }
}

/** The value that `run` takes, or the error that the model gets instead. */
export async function parseInput(
  { tool }: ServerTool,
  input: unknown,
): Promise<{ value: unknown } | { error: string }> {
  const parsed = (await tool.inputSchema?.["~standard"].validate(input)) ?? { value: input };
  if (!parsed.issues) return { value: parsed.value };

  return {
    error: invalidArgumentsResult(parsed.issues.map((issue) => `${pathOf(issue)}: ${issue.message}`)),
  };
}

async function parseOutput({ tool }: ServerTool, returned: unknown): Promise<unknown> {
  const parsed = (await tool.outputSchema?.["~standard"].validate(returned)) ?? { value: returned };
  if (!parsed.issues) return parsed.value;
  // Some libraries quote the value in an issue's message, and this error is logged.
  throw new Error(
    `The tool's result does not match its outputSchema at ${parsed.issues.map(pathOf).join(", ")}`,
  );
}

function serialise(value: unknown): string | undefined {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** Where a schema found an issue, as a JSON pointer. */
function pathOf({ path = [] }: { path?: readonly (PropertyKey | { key: PropertyKey })[] }): string {
  return ["#", ...path.map((segment) => String(typeof segment === "object" ? segment.key : segment))].join(
    "/",
  );
}
