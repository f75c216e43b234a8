import { type Dirent, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";

export const APP_FOLDER = "src/app";
export const NO_ROUTES = `This folder has no routes. Add ${APP_FOLDER}/chat/index.ts with \`export default agent({ ... })\`, or run b4 in your app's folder.`;

const SOURCE_EXTENSION = /\.([cm]?[jt]s|[jt]sx)$/i;
const JSX_EXTENSION = /\.[jt]sx$/i;
const SKIPPED = /^[_.]|\.(test|spec|test-d|stories)\.|\.d\.[cm]?ts$|^node_modules$/i;

/** Reads an app's layout. Every path is relative to the app, with forward slashes. */
export class AppFiles {
  readonly root: string;

  constructor(root: string) {
    this.root = root;
  }

  filesIn(folder: string): string[] {
    return this.#entries(folder, "file");
  }

  foldersIn(folder: string): string[] {
    return this.#entries(folder, "folder");
  }

  /** A Next.js app keeps its pages and components in `src/app` too, so JSX counts only if it imports b4. */
  sourcesIn(folder: string): string[] {
    return this.filesIn(folder).filter(
      (file) => isSource(file) && (!JSX_EXTENSION.test(file) || importsB4(this.text(file))),
    );
  }

  /** The sources in `folder` with this name, whatever their extension. */
  named(folder: string, name: string): string[] {
    return this.sourcesIn(folder).filter((file) => baseName(file) === name);
  }

  /** `folder` and those beneath it, apart from any with the name `except`. */
  tree(folder: string, except?: string): string[] {
    const children = this.foldersIn(folder).filter((child) => posix.basename(child) !== except);
    return [folder, ...children.flatMap((child) => this.tree(child, except))];
  }

  /** For telling what a file is without running it. A link that leads nowhere is empty. */
  text(file: string): string {
    const path = join(this.root, file);
    // Without its zero bytes, UTF-16 can be searched like any other text.
    return existsSync(path) ? readFileSync(path, "utf8").replaceAll("\0", "") : "";
  }

  #entries(folder: string, kind: "file" | "folder"): string[] {
    const path = join(this.root, folder);
    if (!existsSync(path) || !statSync(path).isDirectory()) return [];
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => !SKIPPED.test(entry.name) && isFolder(entry) === (kind === "folder"))
      .map(({ name }) => posix.join(folder, name))
      .toSorted();
  }
}

function isFolder(entry: Dirent): boolean {
  if (!entry.isSymbolicLink()) return entry.isDirectory();
  return statSync(join(entry.parentPath, entry.name), { throwIfNoEntry: false })?.isDirectory() ?? false;
}

export function isSource(file: string): boolean {
  return SOURCE_EXTENSION.test(file);
}

export function baseName(file: string): string {
  return posix.basename(file).replace(SOURCE_EXTENSION, "");
}

export function importsB4(source: string): boolean {
  return /["']@b4run\//.test(source);
}

export function hasDefaultExport(source: string): boolean {
  return /\bexport\s*(default\b|=|\{[^}]*\bdefault\s*[,}])|\bmodule\.exports\s*=/.test(source);
}
