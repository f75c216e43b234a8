import { realpathSync } from "node:fs";
import { join, posix } from "node:path";
import { App, type Part } from "@b4run/core/setup";
import { loadMcp } from "@b4run/server/internal";
import type { Jiti } from "jiti";
import { messageOf, UserError } from "../problems.ts";
import { AppFiles } from "./app-files.ts";
import { loadEnv } from "./env.ts";
import { createImporter } from "./importer.ts";
import { findNearMisses, SINGLE_FILES } from "./near-misses.ts";
import { readUtf8 } from "./utf8.ts";

/** What each kind of file exports, and the problem that it is if it does not. */
const EXPORTS = {
  config: ["invalidConfig", "`export default defineConfig({ ... })`"],
  route: ["invalidRoute", "`export default agent({ ... })`"],
  tool: ["invalidTool", '`export default tool({ ... })`, or start its name with "_" if it is a helper'],
  auth: ["invalidAccessFile", "`export default (request) => principal or null`"],
  policy: ["invalidAccessFile", "`export default ({ action, principal, thread }) => true or false`"],
} as const;

/** A file's default export, and all that it exports by name. */
export type LoadedPart = Part & { named?: Record<string, unknown> };

/** Imports an app's files. What cannot be imported is reported to `app`. */
export class AppLoader {
  readonly files: AppFiles;
  readonly app: App = new App(
    {
      part: "The default export",
      renameTool: 'Rename the file, or start its name with "_" if it is no tool.',
    },
    loadMcp,
  );
  readonly #jiti: Jiti;
  readonly #tried = new Set<string>();

  constructor(root: string) {
    this.files = new AppFiles(root);
    try {
      this.#jiti = createImporter(root, { tsconfigPaths: true });
    } catch (error) {
      this.#reportUnloadable("tsconfig.json", error);
      this.#jiti = createImporter(root, { tsconfigPaths: false });
    }
  }

  loadEnv(): void {
    loadEnv(this.files.root, (file, error) => this.#reportUnloadable(file, error));
  }

  async load(file: string, kind: keyof typeof EXPORTS): Promise<LoadedPart> {
    const [problem, usage] = EXPORTS[kind];
    const path = join(this.files.root, file);
    const extension = posix.extname(file);
    this.#tried.add(file);
    try {
      if (extension !== extension.toLowerCase())
        throw new UserError(`Its extension has capitals. Rename it to end in ${extension.toLowerCase()}`);
      // Node imports JavaScript itself, in whatever encoding.
      readUtf8(path);
      const { default: value, ...named } = await this.#jiti.import<{ default?: unknown }>(path);
      // CommonJS keeps its named exports on the default one.
      if (value !== undefined) return { file, value, named: Object.assign({}, value, named) };
      this.app.report(problem, file, `The file has no default export. Add ${usage}.`);
    } catch (error) {
      this.#reportUnloadable(file, error);
    }
    return { file };
  }

  /** Like `load`, for a file that an app may lack. One that seems meant for the job is never passed over. */
  async loadSingle(kind: keyof typeof SINGLE_FILES): Promise<LoadedPart | undefined> {
    const { folder, name, job } = SINGLE_FILES[kind];
    const [problem] = EXPORTS[kind];
    const [file, ...rivals] = this.files.named(folder, name);
    for (const rival of rivals) this.app.report(problem, rival, `${file} does the same job. Remove one.`);
    if (file !== undefined) return this.load(file, kind);

    const place = posix.join(folder, `${name}.ts`);
    const message = `This looks like ${job}, which b4 reads only from ${place}. Move it there, or rename it if it is something else.`;
    const misses = findNearMisses(this.files, kind);
    for (const miss of misses) this.app.report(problem, miss, message);
    return misses[0] === undefined ? undefined : { file: misses[0] };
  }

  /** Whether the file was loaded, by b4 or by another of the app's files. */
  hasLoaded(file: string): boolean {
    return this.#tried.has(file) || realpathSync(join(this.files.root, file)) in this.#jiti.cache;
  }

  #reportUnloadable(file: string, error: unknown): void {
    const text = error instanceof UserError ? error.message : explain(error, this.files.root);
    const message = text.replaceAll(join(this.files.root, "/"), "").replaceAll(/\s+/g, " ");
    this.app.report("unloadableFile", file, `Could not load the file: ${message}.`);
  }
}

/** The cause, its place in the user's code and the fix, without anyone's stack. */
function explain(error: unknown, root: string): string {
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
    ? "Install it, or correct the import"
    : "Fix it and save";
  return `${cause}${place}. ${fix}`;
}
