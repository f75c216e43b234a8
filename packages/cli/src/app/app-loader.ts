import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { App, messageOf, type Part } from "@b4run/core/setup";
import { createJiti, type Jiti } from "jiti";
import { AppFiles } from "./app-files.ts";

/** What each kind of file exports, and the problem that it is if it does not. */
const EXPORTS = {
  config: ["invalidConfig", "defineConfig({ ... })"],
  route: ["invalidRoute", "agent({ ... })"],
  tool: ["invalidTool", "tool({ ... })"],
  auth: ["invalidAccessFile", "(request) => principal or null"],
  policy: ["invalidAccessFile", "({ action, principal, thread }) => true or false"],
} as const;

/** Imports an app's files. What cannot be imported is reported to `app`. */
export class AppLoader {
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
