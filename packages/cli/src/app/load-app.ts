import { existsSync } from "node:fs";
import { join } from "node:path";
import type { App, ToolSet } from "@b4run/core/setup";
import { loadLangChain } from "@b4run/server/internal";
import { AppError, UserError } from "../problems.ts";
import { APP_FOLDER, baseName, NO_ROUTES } from "./app-files.ts";
import { AppLoader } from "./app-loader.ts";

/** Loads the app in `root`, and all that is wrong with it. It needs no key, database or network. */
export async function inspectApp(root: string): Promise<App> {
  const loader = await withConfig(root);
  const { app } = loader;
  await loadRoutes(loader);
  // A file that is there and does not load is a problem, so the app is never served without its checks.
  app.setAccess(
    await loader.loadNamed("src", "auth", "auth"),
    await loader.loadNamed("src", "thread-access", "policy"),
  );
  return app;
}

export async function loadApp(root: string): Promise<App> {
  return sound(await inspectApp(root));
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
  const config = await loader.loadNamed(".", "b4.config", "config");
  if (config) loader.app.setConfig(config);
  return loader;
}

async function loadRoutes(loader: AppLoader): Promise<void> {
  const { app, files } = loader;
  const shared = await loadTools(loader, "src/tools");
  for (const folder of files.routeFolders(APP_FOLDER)) {
    const own = await loadTools(loader, `${folder}/tools`);
    const segments = folder
      .split("/")
      .slice(2)
      .filter((segment) => !/^\(.*\)$/.test(segment));
    const id = `/${segments.join("/")}`.normalize();
    for (const file of files.named(folder, "index"))
      await app.addRoute(id, await loader.load(file, "route"), { own, shared }, loadLangChain);
  }
  if (!app.hasRoutes) app.report("noRoutes", APP_FOLDER, NO_ROUTES);
}

/** A folder's tools, each named by its file. */
async function loadTools(loader: AppLoader, folder: string): Promise<ToolSet> {
  const { app, files } = loader;
  const tools = new Map<string, ReturnType<App["checkTool"]>>();
  for (const file of files.sourcesIn(folder)) {
    const name = baseName(file);
    if (tools.has(name))
      app.report(
        "duplicateTool",
        file,
        `Another file in this folder is also the tool "${name}". Remove one.`,
      );
    tools.set(name, app.checkTool(name, await loader.load(file, "tool")));
  }
  return tools;
}
