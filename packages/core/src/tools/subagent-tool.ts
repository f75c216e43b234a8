import type { Tool } from "@b4run/sdk";
import { z } from "zod";
import type { ServerTool, SubagentRef } from "./server-tool.ts";

export type SubagentTool = ServerTool & Required<Pick<ServerTool, "subagent">>;

export const taskSchema: z.ZodType<{ task: string }> = z.object({
  task: z.string().regex(/\S/, "expected some text"),
});

const PARAMETERS = {
  type: "object",
  properties: {
    task: {
      type: "string",
      description:
        "What to do, with all that is needed to do it. This agent sees nothing else of the conversation.",
    },
  },
  required: ["task"],
};

/** A route as a tool. It is admitted, approved and recorded as any durable tool is. */
export function subagentTool(name: string, description: string, subagent: SubagentRef): SubagentTool {
  const tool: Tool = {
    kind: "tool",
    description,
    inputSchema: taskSchema,
    durable: true,
    run() {
      throw new Error("A subagent is run as a turn.");
    },
  };
  return { definition: { name, description, parameters: PARAMETERS }, tool, subagent };
}

export function isSubagent(tool: ServerTool): tool is SubagentTool {
  return tool.subagent !== undefined;
}
