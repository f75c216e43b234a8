import type { Limits } from "@b4run/sdk";
import type { ToolDefinition } from "@b4run/toolloop";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";
import { B4Error } from "../errors.ts";
import { MAX_ID_LENGTH, MAX_NESTING, nestsDeeperThan } from "../limits.ts";
import { modelNameOf } from "./client-tool.ts";

const describesObject = (schema: unknown): boolean =>
  isJsonObject(schema) && (schema.type === undefined || [schema.type].flat().includes("object"));

const definitionSchema = z.object(
  {
    name: z
      .string({ error: `needs a name of 1 to ${MAX_ID_LENGTH} characters` })
      .min(1)
      .max(MAX_ID_LENGTH),
    description: z.string("has a description that is not a string").nullish(),
    parameters: z
      .custom<JsonObject>(describesObject, "has parameters that are not a JSON Schema of an object")
      .nullish(),
  },
  "is not an object",
);

/** Checks a run's client tools. An error names a tool by its position, never by its text. */
export function parseDefinitions(tools: readonly unknown[], limits: Limits): ToolDefinition[] {
  if (tools.length > limits.tools) {
    const message = `A run takes at most ${limits.tools} client tools. Send fewer, or raise server.agui.limits.tools.`;
    throw new B4Error("client_tool_budget_exceeded", { message });
  }

  const names = new Set<string>();
  let characters = 0;
  return tools.map((tool, index) => {
    const definition = parseDefinition(tool, index, limits);
    const { name, description = "", parameters } = definition;

    const modelName = modelNameOf(name);
    if (names.has(modelName)) {
      const message = `tools[${index}] has the name of an earlier tool. Give each tool its own.`;
      throw new B4Error("duplicate_client_tool", { message });
    }
    names.add(modelName);
    characters += name.length + description.length + (parameters ? JSON.stringify(parameters).length : 0);
    if (characters > limits.definitionChars) {
      const message = `The definitions pass ${limits.definitionChars} characters at tools[${index}]. Shorten them, or raise server.agui.limits.definitionChars.`;
      throw new B4Error("client_tool_budget_exceeded", { message });
    }
    return definition;
  });
}

function parseDefinition(tool: unknown, index: number, { schemaDepth }: Limits): ToolDefinition {
  const { data, error } = definitionSchema.safeParse(tool);
  if (!data)
    throw new B4Error("invalid_client_tool", { message: `tools[${index}] ${error.issues[0]?.message}.` });

  // The body and its `tools` array are two levels of the request's nesting.
  if (nestsDeeperThan(data.parameters, schemaDepth) || nestsDeeperThan(tool, MAX_NESTING - 2)) {
    const message = `tools[${index}] nests deeper than ${schemaDepth} levels. Flatten it, or raise server.agui.limits.schemaDepth.`;
    throw new B4Error("client_tool_too_deep", { message });
  }
  return {
    name: data.name,
    description: data.description ?? undefined,
    parameters: data.parameters ?? undefined,
  };
}
