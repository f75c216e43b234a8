import { existsSync } from "node:fs";
import { relative } from "node:path";
import { watch } from "chokidar";
import { APP_FOLDER, NO_ROUTES } from "../app/app-files.ts";
import { ENV_FILES } from "../app/env.ts";
import { Reloader } from "../dev/reloader.ts";
import { AppError, exit, messageOf, printable } from "../problems.ts";
import type { ListenOptions } from "../serve/address.ts";

export async function dev(options: ListenOptions): Promise<void> {
  // In the wrong folder, watching everything beneath it could take minutes.
  if (!existsSync(APP_FOLDER))
    throw new AppError([{ code: "B4_E2001", file: APP_FOLDER, message: NO_ROUTES }]);

  const reloader = new Reloader(options);
  for (const signal of ["SIGINT", "SIGTERM"])
    process.on(signal, () => void reloader.stop().then(() => exit(0)));

  await watchApp(process.cwd(), (file) => {
    console.log(`${printable(file)} changed. Reloading.`);
    void reloader.reload();
  });
  await reloader.reload();
}

/** Editors save in several steps, and formatters save again. */
const SETTLE_MS = 80;

const IGNORED = /(^|\/)(node_modules(\/|$)|\.(?!env(\.local)?$))/;
// Data files outside `src` are left alone, or a tool that writes one would restart its own run.
const RELOADS = /\.[cm]?[jt]sx?$|^src\/.*\.(json|md|txt)$|^(package|tsconfig)\.json$|^b4\W?config/i;

/** Calls `onChange` with a changed file, once for each burst of changes. Resolves when watching. */
async function watchApp(root: string, onChange: (file: string) => void): Promise<void> {
  const inApp = (path: string): string => relative(root, path).replaceAll("\\", "/");
  let settling: NodeJS.Timeout | undefined;

  const watcher = watch(root, { ignoreInitial: true, ignored: (path) => IGNORED.test(inApp(path)) })
    .on("error", (error) => console.error(printable(`Could not watch a file: ${messageOf(error)}`)))
    .on("all", (event, path) => {
      const file = inApp(path);
      if (event === "addDir" || !(RELOADS.test(file) || ENV_FILES.includes(file))) return;
      clearTimeout(settling);
      settling = setTimeout(onChange, SETTLE_MS, file);
    });
  await new Promise<void>((resolve) => watcher.once("ready", resolve));
}
