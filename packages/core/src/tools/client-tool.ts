import { hash } from "node:crypto";
import { checkPermission } from "@b4run/permissions";
import type { ClientToolRecorder, Limits, PermissionsConfig } from "@b4run/sdk";
import type { ToolDefinition } from "@b4run/toolloop";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";
import { compiledLater } from "../compiled-later.ts";
import { B4Error } from "../errors.ts";
import { MAX_ID_LENGTH, MAX_NESTING, nestsDeeperThan } from "../limits.ts";
import {
  CLIENT_TOOL_UNAVAILABLE_RESULT,
  DENIED_RESULT,
  invalidArgumentsResult,
} from "../thread/fixed-results.ts";
import { checkArguments } from "./check-arguments.ts";

export const CLIENT_TOOL_PREFIX = "client_";

// Providers take 64 characters, and the prefix uses 7.
const PORTABLE = /^[\w-]{1,57}$/;
const ALIAS_ENDING = /_[\da-f]{16}$/;

/**
 * The name under which the model sees a client tool. A name that providers refuse gets an alias, and
 * so does one that looks like an alias, or it could take another tool's place.
 */
export function modelNameOf(name: string): string {
  if (PORTABLE.test(name) && !ALIAS_ENDING.test(name)) return CLIENT_TOOL_PREFIX + name;
  const readable = name.replaceAll(/\W+/g, "_").slice(0, 40);
  const digest = hash("sha256", Buffer.from(name, "utf16le")).slice(0, 16);
  return `${CLIENT_TOOL_PREFIX}${readable}_${digest}`;
}

interface ClientToolStubOptions {
  /** As the client defined it. */
  definition: ToolDefinition;
  recorder: ClientToolRecorder;
  permissions?: PermissionsConfig;
  /** For a tool that the thread has called before and the client no longer offers. */
  replayOnly?: boolean;
}

/** Why a call was not made. `error` is the model's tool result. */
export interface Rejection {
  reason: string;
  error: string;
}

/** Stands in for one client tool during one run. */
interface ClientToolStub {
  /** The client's own name for the tool. */
  name: string;
  /** As the model sees it. */
  definition: ToolDefinition;
  replayOnly: boolean;
  /** Permits, validates and records a call. Only a call that is not rejected may reach the client. */
  issue(call: { id: string; input: Record<string, unknown> }): Promise<Rejection | undefined>;
}

export function createClientToolStub({
  definition,
  recorder,
  permissions = {},
  replayOnly = false,
}: ClientToolStubOptions): ClientToolStub {
  const { name, parameters } = definition;

  return {
    name,
    definition: { ...definition, name: modelNameOf(name) },
    replayOnly,

    async issue({ id, input }) {
      if (replayOnly) return { reason: "unavailable", error: CLIENT_TOOL_UNAVAILABLE_RESULT };
      if (checkPermission(permissions, { key: "clientTool", name }) === "deny") {
        return { reason: "denied", error: DENIED_RESULT };
      }
      const problems = parameters ? checkArguments(parameters, input) : [];
      if (problems.length > 0)
        return { reason: "invalid_arguments", error: invalidArgumentsResult(problems) };

      await recorder.recordClientCall({ toolCallId: id, name });
      return undefined;
    },
  };
}

const describesObject = (schema: unknown): boolean =>
  isJsonObject(schema) && (schema.type === undefined || [schema.type].flat().includes("object"));

const definitionSchema = compiledLater(
  z.object(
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
  ),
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
  const { data, error } = definitionSchema().safeParse(tool);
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
