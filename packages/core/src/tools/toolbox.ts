import { checkPermission } from "@b4run/permissions";
import type { PermissionsConfig } from "@b4run/sdk";
import type { ToolCall, ToolDefinition } from "@b4run/toolloop";
import { type JsonObject, type PlannedCall, TOOL_FAILED_RESULT } from "@b4run/toolloop/internal";
import { DENIED_RESULT } from "../thread/fixed-results.ts";
import type { StoredCall } from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";
import type { NewRecord } from "../waits/records.ts";
import { createClientToolStub, modelNameOf, type Rejection } from "./client-tool.ts";
import { parseInput, type ServerTool } from "./server-tool.ts";

export type RunTool =
  | { kind: "client"; definition: ToolDefinition; replayOnly: boolean }
  | { kind: "server"; serverTool: ServerTool };

/** What becomes of a call. A rejected one has its `error` at once, and no client ever hears of it. */
export interface Admission {
  call: StoredCall;
  /** To be committed with the call. A server call gets its own when it starts. */
  record?: NewRecord;
  error?: string;
}

export interface ToolRules {
  permissions: PermissionsConfig;
  clientToolTtlMs: number;
  /** The run's, and the limit on a tool's time: a schema may be async. */
  signal?: AbortSignal;
  toolMs?: number;
  /** Whether an earlier "always" covers this server tool. */
  isGranted(tool: string): Promise<boolean>;
  onSchemaError(tool: string, error: unknown): void;
}

/** The tools of one run, by the names that the model knows them by. */
export class Toolbox {
  /** What the model is offered. */
  readonly definitions: ToolDefinition[];
  readonly #serverTools: readonly ServerTool[];
  readonly #clientTools: readonly ToolDefinition[];
  readonly #thread: Thread;
  readonly #rules: ToolRules;

  constructor(
    serverTools: readonly ServerTool[],
    clientTools: readonly ToolDefinition[],
    thread: Thread,
    rules: ToolRules,
  ) {
    this.#serverTools = serverTools;
    this.#clientTools = clientTools;
    this.#thread = thread;
    this.#rules = rules;
    this.definitions = [
      ...serverTools.map(({ definition }) => definition),
      ...clientTools.map((definition) => ({ ...definition, name: modelNameOf(definition.name) })),
    ];
  }

  /** The same client tools beside other server tools, for an agent that brings its own. */
  withServerTools(serverTools: readonly ServerTool[]): Toolbox {
    return new Toolbox(serverTools, this.#clientTools, this.#thread, this.#rules);
  }

  serverTool(name: string): ServerTool | undefined {
    return this.#serverTools.find(({ definition }) => definition.name === name);
  }

  find(modelName: string): RunTool | undefined {
    const serverTool = this.serverTool(modelName);
    if (serverTool) return { kind: "server", serverTool };
    const definition = this.#clientTools.find(({ name }) => modelNameOf(name) === modelName);
    if (definition) return { kind: "client", definition, replayOnly: false };
    const vanished = [...this.#thread.clientToolNames].find((name) => modelNameOf(name) === modelName);
    return vanished === undefined
      ? undefined
      : { kind: "client", definition: { name: vanished }, replayOnly: true };
  }

  /** Validates and permits a call. */
  async admit(plan: PlannedCall<RunTool>): Promise<Admission> {
    if (plan.kind !== "ready") return reject(plan, { reason: plan.kind, error: plan.error });
    const { call, tool, input } = plan;
    const admitted = await (tool.kind === "client"
      ? this.#admitClientCall(call, tool, input)
      : this.#admitServerCall(call, tool.serverTool, input));
    return "reason" in admitted ? reject(plan, admitted) : admitted;
  }

  async #admitClientCall(
    call: ToolCall,
    { definition, replayOnly }: Extract<RunTool, { kind: "client" }>,
    input: JsonObject,
  ): Promise<Admission | Rejection> {
    const { permissions, clientToolTtlMs } = this.#rules;
    const admission: Admission = { call: { ...call, kind: "client", publicName: definition.name } };
    const stub = createClientToolStub({
      definition,
      permissions,
      replayOnly,
      recorder: {
        async recordClientCall(recorded) {
          admission.record = { ...recorded, kind: "client", expiresAt: Date.now() + clientToolTtlMs };
        },
      },
    });
    return (await stub.issue({ id: call.id, input })) ?? admission;
  }

  async #admitServerCall(
    call: ToolCall,
    tool: ServerTool,
    input: JsonObject,
  ): Promise<Admission | Rejection> {
    const { name } = call;
    const needsApproval = tool.needsApproval && !(await this.#rules.isGranted(name));
    const verdict = checkPermission(this.#rules.permissions, { key: "tool", name, needsApproval });
    if (verdict === "deny") return { reason: "denied", error: DENIED_RESULT };

    // Nobody is asked to approve a call that could not run.
    try {
      const parsed = await parseInput(tool, input);
      if ("error" in parsed) return { reason: "invalid_arguments", error: parsed.error };
    } catch (error) {
      this.#rules.onSchemaError(name, error);
      return { reason: "schema_threw", error: TOOL_FAILED_RESULT };
    }

    const admitted = { ...call, kind: "server", publicName: this.#publicName(name) } as const;
    if (verdict === "allow") return { call: admitted };
    const approvalId = `approval_${crypto.randomUUID()}`;
    return { call: { ...admitted, approvalId }, record: { toolCallId: approvalId, kind: "approval", name } };
  }

  /** Under a client tool's name, the browser would run its own handler for the server's calls. */
  #publicName(serverName: string): string {
    const taken = new Set([...this.#clientTools.map(({ name }) => name), ...this.#thread.clientToolNames]);
    let name = serverName;
    while (taken.has(name)) name = `server_${name}`;
    return name;
  }
}

export function reject(plan: PlannedCall<RunTool>, { reason, error }: Rejection): Admission {
  const { call } = plan;
  const rawArguments = plan.kind === "malformed" ? plan.rawArguments : undefined;
  return {
    call: { ...call, kind: "rejected" },
    record: {
      toolCallId: call.id,
      kind: "rejected",
      name: call.name,
      failure: { executed: false, reason, rawArguments },
    },
    error,
  };
}
