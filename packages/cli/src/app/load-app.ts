import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { type App, proxyEveryFetch, type ToolSet } from "@b4run/core/setup";
import type { Agent } from "@b4run/sdk";
import { loadLangChain } from "@b4run/server/internal";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { AppError, UserError } from "../problems.ts";
import { APP_FOLDER, type AppFiles, baseName, hasDefaultExport, NO_ROUTES } from "./app-files.ts";
import { AppLoader } from "./app-loader.ts";
import { loadAccess } from "./load-access.ts";
import { findDefinitions } from "./near-misses.ts";

/** Replaces these options in every agent. */
type Overrides = Partial<Pick<Agent, "model">>;

/** Loads the app in `root`, and all that is wrong with it. It needs no key, database or network. */
export async function inspectApp(root: string, overrides: Overrides = {}): Promise<App> {
  const loader = await withConfig(root);
  const { app } = loader;
  await loadRoutes(loader, overrides);
  reportStrays(loader);
  if (!app.hasRoutes) app.report("noRoutes", APP_FOLDER, NO_ROUTES);
  app.checkPermissions();
  await loadAccess(loader);
  app.checkApprovers();
  return app;
}

export async function loadApp(root: string, overrides?: Overrides): Promise<App> {
  return sound(await inspectApp(root, overrides));
}

/** For commands that work on storage alone, which a broken route must not stop. */
export async function loadConfig(root: string): Promise<App> {
  // In the wrong folder, opening storage would create an empty database there.
  if (!existsSync(join(root, APP_FOLDER))) throw new UserError(NO_ROUTES);
  return sound((await withConfig(root)).app);
}

function sound(app: App): App {
  if (app.problems.length > 0) throw new AppError(app.problems);
  return app;
}

async function withConfig(root: string): Promise<AppLoader> {
  const loader = new AppLoader(root);
  loader.loadEnv();
  await proxyEveryFetch(process.env);
  const config = await loader.loadSingle("config");
  if (config) loader.app.setConfig(config);
  return loader;
}

/** A test that replaces the model must reach no provider, so that model writes the summaries too. */
function overridden(agent: JsonObject, overrides: Overrides): JsonObject {
  const { history } = agent;
  const summaries = overrides.model && isJsonObject(history) && { history: { ...history, model: undefined } };
  return { ...agent, ...overrides, ...summaries };
}

async function loadRoutes(loader: AppLoader, overrides: Overrides): Promise<void> {
  const { app, files } = loader;
  const shared = await loadTools(loader, "src/tools");
  for (const folder of files.tree(APP_FOLDER, "tools")) {
    const own = await loadTools(loader, `${folder}/tools`);
    const segments = folder
      .split("/")
      .slice(2)
      .filter((segment) => !/^\(.*\)$/.test(segment));
    const id = `/${segments.join("/")}`.normalize();
    for (const file of files.named(folder, "index")) {
      const part = await loader.load(file, "route");
      if ("value" in part && isJsonObject(part.value) && part.value.kind === "agent")
        part.value = overridden(part.value, overrides);
      await app.addRoute(id, part, { own, shared }, loadLangChain);
    }
  }
  await app.linkSubagents();
}

async function loadTools(loader: AppLoader, folder: string): Promise<ToolSet> {
  const { app, files } = loader;
  const tools = new Map<string, Awaited<ReturnType<App["checkTool"]>>>();
  for (const { name, file } of toolFiles(files, folder)) {
    if (tools.has(name))
      app.report(
        "duplicateTool",
        file,
        `Another file in this folder is also the tool "${name}". Remove one.`,
      );
    tools.set(name, await app.checkTool(name, await loader.load(file, "tool")));
  }
  return tools;
}

/** A tool is `name.ts` or `name/index.ts`. A folder whose index has no default export holds helpers. */
function toolFiles(files: AppFiles, folder: string): { name: string; file: string }[] {
  return [
    ...files.sourcesIn(folder).map((file) => ({ name: baseName(file), file })),
    ...files.foldersIn(folder).flatMap((child) =>
      files
        .named(child, "index")
        .filter((file) => hasDefaultExport(files.text(file)))
        .map((file) => ({ name: posix.basename(child), file })),
    ),
  ];
}

const STRAYS = {
  tool: [
    "invalidTool",
    "A tool is tools/<name>.ts or tools/<name>/index.ts, in src or beside a route's index.ts",
  ],
  route: ["invalidRoute", `A route is ${APP_FOLDER}/<path>/index.ts`],
} as const;

function reportStrays(loader: AppLoader): void {
  for (const { file, kind } of findDefinitions(loader.files)) {
    if (loader.hasLoaded(file)) continue;
    const [problem, rule] = STRAYS[kind];
    const message = `Nothing loads this ${kind}. ${rule}. Move it, or start its name with "_" to leave it out.`;
    loader.app.report(problem, file, message);
  }
}
