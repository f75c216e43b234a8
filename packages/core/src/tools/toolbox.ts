import { setImmediate as letOthersRun } from "node:timers/promises";
import { checkPermission } from "@b4run/permissions";
import type { PermissionsConfig } from "@b4run/sdk";
import type { ToolCall, ToolDefinition } from "@b4run/toolloop";
import {
  type JsonObject,
  NOT_RUN_RESULT,
  type PlannedCall,
  TOOL_FAILED_RESULT,
} from "@b4run/toolloop/internal";
import { checkTimedOutResult, DENIED_RESULT } from "../thread/fixed-results.ts";
import type { AdmittedCall, StoredCall } from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";
import type { NewRecord } from "../waits/records.ts";
import { createClientToolStub, modelNameOf, type Rejection } from "./client-tool.ts";
import { withoutOptionalNulls } from "./optional-nulls.ts";
import { parseInput, type ServerTool } from "./server-tool.ts";
import { withinTime } from "./within-time.ts";

const SLOW_CHECK_MS = 5;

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
  signal: AbortSignal;
  toolMs: number;
  /** Whether an earlier "always" covers this server tool. */
  isGranted(tool: string): Promise<boolean>;
  onSchemaError(tool: string, error: unknown): void;
}

/** The tools of one run, by the names that the model knows them by. */
export class Toolbox {
  /** What the model is offered. */
  readonly definitions: ToolDefinition[];
  readonly #serverTools: ReadonlyMap<string, ServerTool>;
  readonly #clientTools: ReadonlyMap<string, ToolDefinition>;
  readonly #thread: Thread;
  readonly #rules: ToolRules;

  constructor(
    serverTools: readonly ServerTool[],
    clientTools: readonly ToolDefinition[],
    thread: Thread,
    rules: ToolRules,
  ) {
    this.#serverTools = new Map(serverTools.map((it) => [it.definition.name, it]));
    this.#clientTools = new Map(clientTools.map((it) => [modelNameOf(it.name), it]));
    this.#thread = thread;
    this.#rules = rules;
    this.definitions = [
      ...serverTools.map(({ definition }) => definition),
      ...Array.from(this.#clientTools, ([name, definition]) => ({ ...definition, name })),
    ];
  }

  /** The same client tools beside other server tools, for an agent that brings its own. */
  withServerTools(serverTools: readonly ServerTool[]): Toolbox {
    return new Toolbox(serverTools, [...this.#clientTools.values()], this.#thread, this.#rules);
  }

  serverTool(name: string): ServerTool | undefined {
    return this.#serverTools.get(name);
  }

  find(modelName: string): RunTool | undefined {
    const serverTool = this.serverTool(modelName);
    if (serverTool) return { kind: "server", serverTool };
    const definition = this.#clientTools.get(modelName);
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
    const startedAt = performance.now();
    const admitted = await (tool.kind === "client"
      ? this.#admitClientCall(call, tool, input)
      : this.#admitServerCall(call, tool.serverTool, input));
    // A step can have hundreds of calls, each with a costly schema.
    if (performance.now() - startedAt > SLOW_CHECK_MS) await letOthersRun();
    return "reason" in admitted ? reject(plan, admitted) : admitted;
  }

  /** Asked again just before a server call runs: the rules may have changed since it was admitted. */
  async permits({ name, approvalId }: Pick<AdmittedCall, "name" | "approvalId">): Promise<boolean> {
    const needsApproval = approvalId === undefined && (await this.#needsApproval(name));
    return checkPermission(this.#rules.permissions, { key: "tool", name, needsApproval }) === "allow";
  }

  /** The model's error, if the call may not run with this input. */
  async objectionTo(call: AdmittedCall, _input: JsonObject): Promise<string | undefined> {
    return (await this.permits(call)) ? undefined : DENIED_RESULT;
  }

  async #needsApproval(name: string): Promise<boolean> {
    return this.serverTool(name)?.needsApproval === true && !(await this.#rules.isGranted(name));
  }

  async #admitClientCall(
    call: ToolCall,
    { definition, replayOnly }: Extract<RunTool, { kind: "client" }>,
    given: JsonObject,
  ): Promise<Admission | Rejection> {
    const { permissions, clientToolTtlMs } = this.#rules;
    const input = withoutOptionalNulls(definition.parameters ?? {}, given);
    const written = input === given ? call.arguments : JSON.stringify(input);
    const admission: Admission = {
      call: { ...call, arguments: written, kind: "client", publicName: definition.name },
    };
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
    const needsApproval = await this.#needsApproval(name);
    const verdict = checkPermission(this.#rules.permissions, { key: "tool", name, needsApproval });
    if (verdict === "deny") return { reason: "denied", error: DENIED_RESULT };

    // Nobody is asked to approve a call that could not run.
    const rejection = await this.#checkInput(tool, input);
    if (rejection) return rejection;

    const admitted = { ...call, kind: "server", publicName: this.#publicName(name) } as const;
    if (verdict === "allow") return { call: admitted };
    const approvalId = `approval_${crypto.randomUUID()}`;
    return { call: { ...admitted, approvalId }, record: { toolCallId: approvalId, kind: "approval", name } };
  }

  async #checkInput(serverTool: ServerTool, input: JsonObject): Promise<Rejection | undefined> {
    const { toolMs, signal } = this.#rules;
    const { timeoutMs = toolMs } = serverTool.tool;
    // Each call of a cancelled step would otherwise wait out its own grace.
    if (signal.aborted) return undefined;
    const ending = await withinTime(timeoutMs, signal, () => parseInput(serverTool, input));
    if (ending.kind === "returned")
      return "error" in ending.value ? { reason: "invalid_arguments", error: ending.value.error } : undefined;
    if (ending.kind === "abandoned") return { reason: "cancelled", error: NOT_RUN_RESULT };

    const { name } = serverTool.definition;
    if (ending.kind === "threw") {
      this.#rules.onSchemaError(name, ending.error);
      return { reason: "schema_threw", error: TOOL_FAILED_RESULT };
    }
    this.#rules.onSchemaError(name, new Error(`It took longer than ${timeoutMs} ms.`));
    return { reason: "schema_timed_out", error: checkTimedOutResult(timeoutMs) };
  }

  /** Under a client tool's name, the browser would run its own handler for the server's calls. */
  #publicName(serverName: string): string {
    let name = serverName;
    while (this.#clientTools.has(modelNameOf(name)) || this.#thread.clientToolNames.has(name))
      name = `server_${name}`;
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
