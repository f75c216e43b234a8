import { hash } from "node:crypto";
import { checkPermission } from "@b4run/permissions";
import type { ClientToolRecorder, PermissionsConfig } from "@b4run/sdk";
import type { ToolDefinition } from "@b4run/toolloop";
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
