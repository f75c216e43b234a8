import { setImmediate as letOthersRun } from "node:timers/promises";
import { checkPermission } from "@b4run/permissions";
import type { Principal } from "@b4run/sdk";
import type { ToolCall, ToolDefinition } from "@b4run/toolloop";
import { type JsonObject, NOT_RUN_RESULT, type PlannedCall } from "@b4run/toolloop/internal";
import type { AdmittedCall, StoredCall } from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";
import { withApproval } from "../waits/approvals.ts";
import type { NewRecord } from "../waits/records.ts";
import { createClientToolStub, modelNameOf, type Rejection } from "./client-tool.ts";
import type { PageTool } from "./declared-tools.ts";
import { withoutOptionalNulls } from "./optional-nulls.ts";
import { selectPageTools, selectTools, type ToolLists } from "./select-tools.ts";
import { checkInput, judgeAgain, judgeCall, type ServerRules, type Standing } from "./server-rules.ts";
import type { Bound, ServerTool } from "./server-tool.ts";

const SLOW_CHECK_MS = 5;

export type RunTool =
  | { kind: "client"; definition: PageTool; replayOnly: boolean }
  | { kind: "server"; serverTool: ServerTool };

/** What becomes of a call. A rejected one has its `error` at once, and no client ever hears of it. */
export interface Admission {
  call: StoredCall;
  /** To be committed with the call. A server call gets its own when it starts. */
  record?: NewRecord;
  error?: string;
}

export interface ToolRules extends ServerRules {
  clientToolTtlMs: number;
  /** For the tools that a request brings. */
  streamArguments: boolean;
  /** Whether the route's or the config's hooks want to hear of approvals. */
  watchesApprovals: boolean;
  /** Those of a subagent, which hold for whatever tools it is given. */
  bounds?: readonly Bound[];
  /** The client tools that any agent of the run declares. The page has a handler for each. */
  declaredNames?: readonly string[];
}

/** The tools of one run, by the names that the model knows them by. */
export class Toolbox {
  /** What the model is offered. */
  readonly definitions: ToolDefinition[];
  readonly #serverTools: ReadonlyMap<string, ServerTool>;
  readonly #clientTools: ReadonlyMap<string, PageTool>;
  readonly #thread: Thread;
  readonly #rules: ToolRules;

  constructor(
    givenServerTools: readonly ServerTool[],
    givenClientTools: readonly PageTool[],
    thread: Thread,
    rules: ToolRules,
  ) {
    const { bounds = [] } = rules;
    const serverTools = bounds.reduce(selectTools, givenServerTools);
    const clientTools = bounds.reduce(selectPageTools, givenClientTools);
    this.#serverTools = new Map(serverTools.map((it) => [it.definition.name, it]));
    this.#clientTools = new Map(clientTools.map((it) => [modelNameOf(it.name), it]));
    this.#thread = thread;
    this.#rules = rules;
    this.definitions = [
      ...serverTools.map(({ definition }) => definition),
      ...Array.from(this.#clientTools, ([name, { description, parameters }]) => ({
        name,
        description,
        parameters,
      })),
    ];
  }

  /** The same client tools beside other server tools, for an agent that brings its own. */
  withServerTools(serverTools: readonly ServerTool[]): Toolbox {
    return new Toolbox(serverTools, [...this.#clientTools.values()], this.#thread, this.#rules);
  }

  /** With server tools that are known only once the run is under way. */
  withMore(serverTools: readonly ServerTool[]): Toolbox {
    return this.withServerTools([...this.#serverTools.values(), ...serverTools]);
  }

  /** Only those of the route's tools that the lists leave. The run knows nothing of the others. */
  select(lists: ToolLists): Toolbox {
    const serverTools = selectTools(this.#serverTools.values(), lists);
    return new Toolbox(
      serverTools,
      selectPageTools(this.#clientTools.values(), lists),
      this.#thread,
      this.#rules,
    );
  }

  get hasClientTools(): boolean {
    return this.#clientTools.size > 0;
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

  /** The page's name for a tool whose arguments it is to see as they are written. Never for one that is denied. */
  streamedName(modelName: string): string | undefined {
    const { permissions, streamArguments } = this.#rules;
    const pageTool = this.#clientTools.get(modelName);
    const own = pageTool ? pageTool.declared : this.serverTool(modelName)?.tool;
    if (!(own ? own.streamArguments : pageTool && streamArguments)) return undefined;
    const rule = pageTool
      ? ({ key: "clientTool", name: pageTool.name } as const)
      : ({ key: "tool", name: modelName } as const);
    if (checkPermission(permissions, rule) === "deny") return undefined;
    return pageTool?.name ?? this.#publicName(modelName);
  }

  /** Validates and permits a call. Rejects if the tool's own rule fails. */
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

  /** Asked just before a server call runs. If it may not, `error` is for the model. Rejects if the tool's own rule fails. */
  async clear(
    { name }: AdmittedCall,
    input: JsonObject,
    standing: Standing,
  ): Promise<{ approver?: Principal } | { error: string }> {
    const tool = this.serverTool(name);
    return tool ? judgeAgain(this.#rules, tool, input, standing) : { error: NOT_RUN_RESULT };
  }

  objectionTo(call: AdmittedCall, input: JsonObject): ReturnType<Toolbox["clear"]> {
    const decision = call.approvalId ? { messageId: call.approvalId, content: "" } : undefined;
    return this.clear(call, input, { decision });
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
    const { name, declared } = definition;
    // The app's own schema checks more than its JSON form can say.
    const checked = declared && (await checkInput(this.#rules, { definition, tool: declared }, input));
    if (checked && "reason" in checked) return checked;
    const stub = createClientToolStub({
      definition: declared ? { name } : definition,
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
    const judged = await judgeCall(this.#rules, tool, input);
    if ("reason" in judged) return judged;

    const { name } = call;
    const admitted = { ...call, kind: "server", publicName: this.#publicName(name) } as const;
    if (!judged.question) return { call: admitted };
    const { principal, tenantId } = this.#rules.runContext();
    const isWatched = this.#rules.watchesApprovals;
    return withApproval(admitted, judged.question, {
      input,
      requesterId: principal?.id,
      tenantId,
      isWatched,
    });
  }

  /** Under a client tool's name, the browser would run its own handler for the server's calls. */
  #publicName(serverName: string): string {
    let name = serverName;
    while (
      this.#clientTools.has(modelNameOf(name)) ||
      this.#thread.clientToolNames.has(name) ||
      this.#rules.declaredNames?.includes(name)
    )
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
