import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { App, type Part, proxyEveryFetch, type ToolSet } from "@b4run/core/setup";
import { loadLangChain } from "@b4run/server/internal";
import { createJiti, type Jiti } from "jiti";
import { AppError, messageOf, UserError } from "../problems.ts";
import { APP_FOLDER, AppFiles, baseName, NO_ROUTES } from "./app-files.ts";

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
  await proxyEveryFetch(process.env);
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

/** What each kind of file exports, and the problem that it is if it does not. */
const EXPORTS = {
  config: ["invalidConfig", "defineConfig({ ... })"],
  route: ["invalidRoute", "agent({ ... })"],
  tool: ["invalidTool", "tool({ ... })"],
  auth: ["invalidAccessFile", "(request) => principal or null"],
  policy: ["invalidAccessFile", "({ action, principal, thread }) => true or false"],
} as const;

/** Imports an app's files. What cannot be imported is reported to `app`. */
class AppLoader {
  readonly files: AppFiles;
  readonly app = new App({
    part: "The default export",
    renameTool: 'Rename the file, or start its name with "_" if it is no tool.',
  });
  readonly #jiti: Jiti;

  constructor(root: string) {
    this.files = new AppFiles(root);
    const create = (tsconfigPaths: boolean): Jiti =>
      createJiti(join(root, "b4.config.ts"), { tsconfigPaths, sourceMaps: true, interopDefault: false });
    try {
      this.#jiti = create(true);
    } catch (error) {
      this.app.report("unloadableFile", "tsconfig.json", this.#explain(error));
      this.#jiti = create(false);
    }
  }

  /** Adds the app's `.env` to the environment. A variable that is already set wins. */
  loadEnv(): void {
    const file = join(this.files.root, ".env");
    if (!existsSync(file)) return;
    try {
      // `process.loadEnvFile` would keep a byte order mark as part of the first name.
      const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
      for (const [name, value] of Object.entries(parseEnv(text))) process.env[name] ??= value;
    } catch (error) {
      this.app.report(
        "unloadableFile",
        ".env",
        `Could not read the file (${messageOf(error)}). Save it as UTF-8 text.`,
      );
    }
  }

  /** The file's default export. */
  async load(file: string, kind: keyof typeof EXPORTS): Promise<Part> {
    const [problem, usage] = EXPORTS[kind];
    try {
      const { default: value } = await this.#jiti.import<{ default?: unknown }>(join(this.files.root, file));
      if (value !== undefined) return { file, value };
      this.app.report(problem, file, `The file has no default export. Add \`export default ${usage}\`.`);
    } catch (error) {
      this.app.report("unloadableFile", file, this.#explain(error));
    }
    return { file };
  }

  /** Like `load`, for an optional file that may have any of the source extensions. */
  async loadNamed(folder: string, name: string, kind: keyof typeof EXPORTS): Promise<Part | undefined> {
    const [file, ...rivals] = this.files.named(folder, name);
    for (const rival of rivals)
      this.app.report(EXPORTS[kind][0], rival, `${file} does the same job. Remove one.`);
    return file === undefined ? undefined : this.load(file, kind);
  }

  /** The cause and its place in the user's code, without anyone's stack. */
  #explain(error: unknown): string {
    const { root } = this.files;
    const [message = ""] = messageOf(error).split("\nRequire stack:");
    // The compiler turns a call of the import `name` into one of `(0, _module.name)`.
    const cause = message.replace(/\(0 ?, _\w+\.(\w+)\)/, "The import `$1`").replace(/\.\s*$/, "");
    const frames = (error instanceof Error && error.stack?.split("\n")) || [];
    const frame = frames.find(
      (line) => /^\s+at /.test(line) && line.includes(root) && !line.includes("node_modules"),
    );
    // The column counts in the compiled code, so only the line is of use.
    const place = frame ? ` at ${frame.slice(frame.indexOf(root)).replace(/:\d+\)?$/, "")}` : "";
    const fix = /Cannot find (module|package)/.test(cause)
      ? "Install it, or correct the import."
      : "Fix it and save.";
    return `Could not load the file: ${(cause + place).replaceAll(join(root, "/"), "").replaceAll(/\s+/g, " ")}. ${fix}`;
  }
}
