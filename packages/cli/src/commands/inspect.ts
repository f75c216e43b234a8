import type { ModelReport } from "@b4run/core/setup";
import type { McpServer } from "@b4run/sdk";
import { inspectApp, loadApp } from "../app/load-app.ts";
import { exit, formatProblems, printable } from "../problems.ts";
import { describeSignIn } from "../serve/address.ts";
import { formatJson, formatTable } from "./format.ts";
import { quietly } from "./quietly.ts";

export interface CheckOptions {
  json?: boolean;
  models?: boolean;
}

export async function check({ json, models: callsModels }: CheckOptions): Promise<void> {
  const { app, models } = await quietly(async () => {
    const inspected = await inspectApp(process.cwd());
    return { app: inspected, models: callsModels ? await inspected.checkModels() : undefined };
  });

  const problems = [...app.problems, ...app.checkListedRoutes()];
  const failures = problems.length + (models?.filter((it) => !it.ok).length ?? 0);
  const ok = failures === 0;
  const unchecked = models ? app.routes.filter(({ agent }) => !agent?.sources.length) : [];
  const sections = [
    formatProblems(problems),
    models?.length && formatModels(models),
    unchecked
      .map(
        ({ id, agent }) =>
          `${printable(id)} ${agent ? "chooses its models for each run, so they" : "is a graph, so its models"} were not called.`,
      )
      .join("\n"),
    ok
      ? `No problems in ${count(app.routes.length, "route")}. ${describeSignIn(app)}`
      : `${count(failures, "problem")}.`,
  ];
  console.log(json ? formatJson({ ok, problems, models }) : sections.filter(Boolean).join("\n\n"));
  exit(ok ? 0 : 1);
}

function formatModels(models: readonly ModelReport[]): string {
  const rows = models.map(({ model, ok, callsTools, reportsUsage }) => [
    model,
    ...[ok, callsTools, reportsUsage].map((it) => (it ? "yes" : "no")),
  ]);
  const notes = models.flatMap(({ model, notes: lines }) =>
    lines.map((line) => printable(`${model}: ${line}`.replaceAll(/\s+/g, " "))),
  );
  return [formatTable(["MODEL", "WORKS", "CALLS TOOLS", "REPORTS USAGE"], rows), ...notes].join("\n");
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

function describeClientTools(takesAny: boolean, declared: readonly { name: string }[]): string {
  const names = declared.map(({ name }) => name).join(", ");
  if (takesAny) return names ? `yes, and ${names}` : "yes";
  return names ? `only ${names}` : "no";
}

/** By name alone: an address or a command line may hold a key. */
function describeServers(servers: ReadonlyMap<string, McpServer> | undefined): string[] {
  if (!servers) return ["MCP servers chosen for each run"];
  return Array.from(
    servers,
    ([name, server]) => `${name}_* (MCP over ${"url" in server ? "HTTP" : "stdio"})`,
  );
}

export async function routes(): Promise<void> {
  const app = await loadApp(process.cwd());
  const rows = app.routes
    .toSorted((a, b) => a.id.localeCompare(b.id, "en"))
    .map(({ id, isExposed, supportsClientTools, serverTools, declaredTools, mcpServers }) => [
      isExposed ? id : `${id} (not exposed)`,
      describeClientTools(
        app.config.server.agui.clientTools.includes(id) && supportsClientTools,
        declaredTools,
      ),
      [
        ...serverTools.map(({ definition: { name }, subagent }) =>
          subagent ? `${name} (${subagent.path})` : name,
        ),
        ...describeServers(mcpServers),
      ].join(", ") || "-",
    ]);
  console.log(formatTable(["ROUTE", "CLIENT TOOLS", "SERVER TOOLS"], rows));
  exit(0);
}
