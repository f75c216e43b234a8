import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** How any process makes the storage: `(await import(from))[factory](options)`. */
export interface Recipe {
  from: string;
  factory: string;
  options?: object;
}

/** Each recipe names a new, empty database. */
export type NewRecipe = () => Recipe | Promise<Recipe>;

export const sqliteRecipe = (dir: string) => ({
  from: "@b4run/sqlite-storage",
  factory: "sqliteStorage",
  options: { dir },
});

export const postgresRecipe = (url: string) => ({
  from: "@b4run/postgres-storage",
  factory: "postgresStorage",
  options: { url },
});

/** The stores close when the test ends. */
export async function open(recipe: Recipe | Promise<Recipe>) {
  const { from, factory, options } = await recipe;
  const stores = await (await import(from))[factory](options).open();
  onTestFinished(() => stores.close());
  return stores;
}

/** A folder that does not exist yet, and is removed when the test ends. */
export function newFolder() {
  const parent = mkdtempSync(join(tmpdir(), "b4 storage "));
  onTestFinished(() => rmSync(parent, { recursive: true, force: true }));
  return join(parent, "data");
}

export const call = (toolCallId) => ({
  threadId: "t",
  toolCallId,
  runId: "r",
  routeId: "/chat",
  kind: "client" as const,
  name: "ask",
  issuedAt: 1,
});

export const info = (id, rest = {}) => ({ id, metadata: {}, createdAt: 1, updatedAt: 1, ...rest });
