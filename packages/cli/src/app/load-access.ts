import { type App, callback } from "@b4run/core/setup";
import type { Restore, TenantOf } from "@b4run/sdk";
import type { AppLoader, LoadedPart } from "./app-loader.ts";

/** What `src/auth.ts` may export by name, how far a slip of the keyboard may take each, and its other likely names. */
const NAMED_EXPORTS = {
  tenantOf: { slips: 2, synonyms: /^(get|find|resolve|to)?tenant(id)?(of|for|from(principal|user))?$/ },
  restore: { slips: 1, synonyms: /^restore(principal|user)$/ },
};

/** A file that is there and does not load is a problem, so the app is never served without its checks. */
export async function loadAccess(loader: AppLoader): Promise<void> {
  const { app } = loader;
  const auth = await loader.loadSingle("auth");
  const policy = await loader.loadSingle("policy");
  app.setAccess(auth, policy);
  app.tenantOf = callback<TenantOf>().safeParse(auth?.named?.tenantOf).data;
  app.restore = callback<Restore>().safeParse(auth?.named?.restore).data;
  for (const name of ["tenantOf", "restore"] as const) {
    if (app[name]) continue;
    if (auth?.named && name in auth.named)
      app.report("invalidAccessFile", auth.file, `The export \`${name}\` is not a function.`);
    else reportNearNames(app, name, [auth, policy]);
  }
}

/** An app whose `tenantOf` was passed over would run, with no wall between its tenants. */
function reportNearNames(
  app: App,
  name: keyof typeof NAMED_EXPORTS,
  parts: (LoadedPart | undefined)[],
): void {
  for (const { file, named = {} } of parts.filter((part) => part !== undefined)) {
    for (const [found, value] of Object.entries(named)) {
      if (typeof value !== "function" || !resembles(found, name)) continue;
      const message = `The export \`${found}\` looks like \`${name}\`, which b4 reads only under that name, from src/auth.ts. Export it so, or rename it if it is something else.`;
      app.report("invalidAccessFile", file, message);
    }
  }
}

function resembles(found: string, name: keyof typeof NAMED_EXPORTS): boolean {
  const { slips, synonyms } = NAMED_EXPORTS[name];
  const plain = found.toLowerCase().replaceAll("_", "");
  return synonyms.test(plain) || isWithin(slips, plain, name.toLowerCase());
}

/** Whether that many wrong, extra, missing or swapped letters turn `a` into `b`. */
function isWithin(slips: number, a: string, b: string): boolean {
  if (a === b) return true;
  if (a[0] === b[0]) return isWithin(slips, a.slice(1), b.slice(1));
  if (slips === 0) return false;
  const rest = (fromA: number, fromB: number): boolean => isWithin(slips - 1, a.slice(fromA), b.slice(fromB));
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (a[0] === b[1] && a[1] === b[0] && rest(2, 2));
}
