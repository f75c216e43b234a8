// Finds files that were meant for b4 and saved where it does not look. They are read and never run, as they may be
// another framework's.
import { posix } from "node:path";
import { APP_FOLDER, type AppFiles, baseName, hasDefaultExport, importsB4, isSource } from "./app-files.ts";

interface SingleFile {
  folder: string;
  name: string;
  job: string;
  /** Whether a file is meant for the job, by its name in lower case with no separators, and its source. */
  resembles(name: string, source: () => string): boolean;
}

/** The files of which an app has at most one. Each can restrict who may do what. */
export const SINGLE_FILES: Record<"config" | "auth" | "policy", SingleFile> = {
  config: {
    folder: ".",
    name: "b4.config",
    job: "the config",
    resembles: (name) => /^b4(run)?config/.test(name),
  },
  auth: {
    folder: "src",
    name: "auth",
    job: "sign-in",
    resembles: (name, source) =>
      /^(auth(n|enticate|entication)?|signin)(txt)?$/.test(name) && isSignIn(source()),
  },
  policy: {
    folder: "src",
    name: "thread-access",
    job: "the thread policy",
    resembles: (name, source) =>
      /^threads?(acc?ess?|policy)(policy)?(txt)?$/.test(name) ||
      (/^(access|policy|accesspolicy)$/.test(name) && /\bprincipal\b/.test(source())),
  },
};

const NEAR_FOLDERS = [".", "app", "lib", "config", "src", APP_FOLDER, "src/auth", "src/lib", "src/server"];

export function findNearMisses(files: AppFiles, kind: keyof typeof SINGLE_FILES): string[] {
  const routes = files.tree(APP_FOLDER, "tools").filter((folder) => files.named(folder, "index").length > 0);
  const resembles = (path: string, file: string): boolean =>
    SINGLE_FILES[kind].resembles(plainName(path), () => files.text(file));

  return [...new Set([...NEAR_FOLDERS, ...routes])].flatMap((folder) => [
    ...files.filesIn(folder).filter((file) => resembles(file, file)),
    ...files
      .foldersIn(folder)
      .filter((child) => !routes.includes(child))
      .flatMap((child) => files.filesIn(child).filter((file) => isIndex(file) && resembles(child, file))),
  ]);
}

/** Keeps an extension that is not a source's, so `auth.css` is no near name and `auth.ts.txt` is. */
function plainName(path: string): string {
  return posix
    .basename(path)
    .toLowerCase()
    .replaceAll(/\.[cm]?[jt]sx?\b|[\W_]/g, "");
}

function isIndex(file: string): boolean {
  return isSource(file) && baseName(file).toLowerCase() === "index";
}

const OTHER_FRAMEWORK =
  /["'](react|next|next\/\w+|server-only|express|passport)["']|\b(NextAuth|betterAuth|createSlice)\(|<\/\w*>|\s\/>/;
const TAKES_A_REQUEST =
  /\b(req|request|headers)\b|(export default|module\.exports =) (async|function|\(|\w+ =>)|\bdefault\b.*\bfrom\b/i;

/** Many projects have an `auth` file of their own, for NextAuth, a React context or a router. */
function isSignIn(source: string): boolean {
  if (importsB4(source)) return true;
  return hasDefaultExport(source) && TAKES_A_REQUEST.test(source) && !OTHER_FRAMEWORK.test(source);
}

/** The files among the routes and tools that define one, wherever they are. */
export function findDefinitions(files: AppFiles): { file: string; kind: "tool" | "route" }[] {
  const sources = [APP_FOLDER, "src/tools"]
    .flatMap((top) => files.tree(top))
    .flatMap((it) => files.sourcesIn(it));
  return sources.flatMap((file) => {
    const source = files.text(file);
    const [, maker] = /(?:^|;)\s*export default (tool|clientTool|agent|graph)\(/m.exec(source) ?? [];
    return maker && importsB4(source)
      ? [{ file, kind: /tool/i.test(maker) ? "tool" : "route" } as const]
      : [];
  });
}
