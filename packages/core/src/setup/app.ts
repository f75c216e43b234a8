import type { Authenticate, Restore, Storage, TenantOf, ThreadAccess } from "@b4run/sdk";
import { ConfigError } from "@b4run/toolloop";
import type { z } from "zod";
import { openOperator, type Operator } from "../service/operate/operator.ts";
import { paramName, type Route } from "../service/routes.ts";
import { createRunService, type RunService } from "../service/run-service.ts";
import { configSchema, openRuntime, type ResolvedConfig } from "../service/runtime.ts";
import type { Logger } from "../telemetry.ts";
import { toJsonSchema } from "../tools/input-schema.ts";
import type { ModelReport } from "./check-models.ts";
import { listedRouteProblems, mistakeInName } from "./check-names.ts";
import { permissionMistakes } from "./check-permissions.ts";
import { checkRoutesModels, connectRoutes, type FiledRoute } from "./connect-routes.ts";
import { defineRoute, type RouteTool } from "./define-route.ts";
import type { LangChain } from "./engines.ts";
import { namesOf } from "./mcp-schema.ts";
import { type LoadMcp, McpTools } from "./mcp-tools.ts";
import { checkValue, messageOf, PROBLEM, type Problem } from "./problems.ts";
import { callback, routeSchema, toolSchema } from "./schemas.ts";
import { subagentsOf, withSubagents, type WrittenRoute } from "./subagents.ts";

const NEEDS_RESTORE =
  "`approval.by` needs sign-in and `restore`, so that a turn can go on as its requester once someone else has decided. Export `restore` from src/auth.ts, or give it to createServer.";

/** Something that an app's author wrote. One that could not be loaded has been reported, and has no `value`. */
export type Part = { file: string; value: unknown } | { file: string };

/** Tools by name. A broken one has been reported, and maps to nothing. */
export type ToolSet = ReadonlyMap<string, RouteTool | undefined>;

/** How messages speak of an app's parts, which are either files or values in code. */
interface Wording {
  part: string;
  renameTool: string;
}

/** An app, put together part by part. Each is checked as it comes, so that one pass finds every problem. */
export class App {
  readonly problems: Problem[] = [];
  config: ResolvedConfig = configSchema.parse({});
  authenticate: Authenticate | undefined;
  tenantOf: TenantOf | undefined;
  restore: Restore | undefined;
  threadAccess: ThreadAccess | undefined;
  readonly #wording: Wording;
  /** A broken route maps to nothing. */
  readonly #routes = new Map<string, FiledRoute | undefined>();
  readonly #fileByShape = new Map<string, string>();
  readonly #written: WrittenRoute[] = [];
  readonly #awaitingSubagents: (() => Promise<void>)[] = [];
  readonly #toolNames = new Set<string>();
  readonly #filesNamingApprovers: string[] = [];
  readonly #mcp: McpTools;
  #configFile = "";

  constructor(wording: Wording, loadMcp: LoadMcp) {
    this.#wording = wording;
    this.#mcp = new McpTools(loadMcp, () => this.config);
  }

  get routes(): FiledRoute[] {
    return [...this.#routes.values()].filter((route) => route !== undefined);
  }

  /** Whether the app has a route, even a broken one. */
  get hasRoutes(): boolean {
    return this.#routes.size > 0;
  }

  report(problem: keyof typeof PROBLEM, file: string, message: string): void {
    this.problems.push({ code: PROBLEM[problem], file, message });
  }

  check<Value>(part: Part, schema: z.ZodType<Value>, problem: keyof typeof PROBLEM): Value | undefined {
    if (!("value" in part)) return undefined;
    return checkValue(part.value, schema, this.#wording.part, (text) =>
      this.report(problem, part.file, text),
    );
  }

  setConfig(part: Part): void {
    this.config = this.check(part, configSchema, "invalidConfig") ?? this.config;
    this.#configFile = part.file;
  }

  setAccess(auth: Part | undefined, policy: Part | undefined): void {
    this.authenticate = auth && this.check(auth, callback<Authenticate>(), "invalidAccessFile");
    this.threadAccess = policy && this.check(policy, callback<ThreadAccess>(), "invalidAccessFile");
  }

  #checkName(name: string, file: string, remedy: string): void {
    const mistake = mistakeInName(name);
    if (mistake) this.report(mistake.problem, file, `${mistake.rule} ${remedy}`);
  }

  async checkTool(name: string, part: Part): Promise<RouteTool | undefined> {
    const { file } = part;
    this.#checkName(name, file, this.#wording.renameTool);
    const tool = this.check(part, toolSchema, "invalidTool");
    if (tool?.kind !== "clientTool") this.#toolNames.add(name);
    if (!tool) return undefined;
    if (tool.kind === "tool" && tool.approval?.by) this.#filesNamingApprovers.push(file);
    try {
      const parameters = tool.inputSchema && (await toJsonSchema(tool.inputSchema));
      const definition = { name, description: tool.description, parameters };
      return tool.kind === "tool" ? { definition, tool } : { ...definition, declared: tool };
    } catch (error) {
      this.report("invalidTool", file, messageOf(error));
      return undefined;
    }
  }

  /** `shared` tools are not offered to a graph that has no way to run them. */
  async addRoute(
    id: string,
    part: Part,
    { own, shared = new Map() }: { own: ToolSet; shared?: ToolSet },
    loadLangChain: () => Promise<LangChain>,
  ): Promise<void> {
    const { file } = part;
    const shape = id
      .split("/")
      .map((segment) => (paramName(segment) ? "[]" : segment))
      .join("/");
    const rival = this.#fileByShape.get(shape);
    if (rival)
      this.report("duplicateRoute", file, `${rival} serves the same path, ${id}. Move or remove one.`);
    this.#fileByShape.set(shape, file);
    this.#routes.set(id, undefined);

    const route = this.check(part, routeSchema, "invalidRoute");
    const written = { id, route, tools: route?.kind === "graph" ? own : new Map([...shared, ...own]) };
    this.#written.push(written);
    const define = (): Promise<void> => this.#define(written, { file, shared }, loadLangChain);
    if (subagentsOf(written).length > 0) this.#awaitingSubagents.push(define);
    else await define();
  }

  /** Call it once every route has been added. */
  async linkSubagents(): Promise<void> {
    for (const define of this.#awaitingSubagents.splice(0)) await define();
  }

  async #define(
    written: WrittenRoute,
    { file, shared }: { file: string; shared: ToolSet },
    loadLangChain: () => Promise<LangChain>,
  ): Promise<void> {
    const { id, route } = written;
    if (!route) return;
    for (const [name] of subagentsOf(written)) {
      this.#checkName(name, file, `Rename \`subagents.${name}\`.`);
      this.#toolNames.add(name);
    }
    try {
      const report = (message: string): void => this.report("unknownTool", file, message);

      const given = {
        id,
        route,
        ...withSubagents(written, this.#written),
        shared,
        configHooks: this.config.hooks,
        mcp: this.#mcp,
      };
      this.#routes.set(id, { ...(await defineRoute(given, loadLangChain, report)), file });
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      this.report("invalidRoute", file, error.message);
    }
  }

  /** Call it once every route has been added. A misspelt `deny` would deny nothing. */
  checkPermissions(): void {
    // A broken route may be a graph, whose tools are its own.
    const lists = [...this.#routes.values()].map((route) => (route?.agent ? [] : route?.toolNames));
    const tools = lists.every((names) => names !== undefined)
      ? new Set([...this.#toolNames, ...lists.flat()])
      : undefined;
    const named = this.routes.map(({ mcpServers }) => namesOf(mcpServers));
    const servers = named.includes("any") ? "any" : named.flat();
    for (const mistake of permissionMistakes(this.config.permissions, tools, servers))
      this.report("idlePermission", this.#configFile, mistake);
  }

  /** Call it once the tools and `restore` are known. */
  checkApprovers(): void {
    // Broken sign-in has been reported, and may well have its `restore`.
    if (this.restore || this.problems.some(({ code }) => code === PROBLEM.invalidAccessFile)) return;
    for (const file of this.#filesNamingApprovers) this.report("invalidTool", file, NEEDS_RESTORE);
  }

  /** What is wrong with `server.agui.clientTools`. The rest of the app can be served all the same. */
  checkListedRoutes(): Problem[] {
    return listedRouteProblems(this.config.server.agui.clientTools, this.#routes, this.#configFile);
  }

  connect(): Promise<Route[]> {
    return connectRoutes(this.routes, this.#reportModel);
  }

  checkModels(): Promise<ModelReport[]> {
    return checkRoutesModels(this.routes, this.#reportModel);
  }

  /** One missing key is one mistake, however many routes need it. */
  readonly #reportModel = (file: string, message: string): void => {
    if (!this.problems.some((it) => it.message === message)) this.report("modelSetup", file, message);
  };

  async serve(routes: readonly Route[], storage: Storage, logger: Logger): Promise<RunService> {
    const { config, authenticate, threadAccess, tenantOf, restore } = this;
    const access = { hasSignIn: authenticate !== undefined, threadAccess, tenantOf, restore };
    const service = createRunService(await openRuntime(storage, { config, logger, ...access }), routes);
    return { ...service, drain: (graceMs) => service.drain(graceMs).finally(() => this.#mcp.close()) };
  }

  operate(storage: Storage): Promise<Operator> {
    return openOperator(storage, this.config);
  }
}
