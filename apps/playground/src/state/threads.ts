// The route's threads, newest first.
import type { ThreadPage } from "@b4run/client";
import { signal } from "@preact/signals";
import { client } from "../server.ts";
import { path } from "./app.ts";

const NONE: ThreadPage = { threads: [], next: undefined };

export const threadList = signal(NONE);
export const hasListFailed = signal(false);

let pages = 1;
let latestLoad = 0;

export function forgetThreads(): void {
  latestLoad++;
  pages = 1;
  threadList.value = NONE;
}

export function showMoreThreads(): Promise<void> {
  pages++;
  return loadThreads();
}

/** Loads all the shown pages again, since a thread that is used moves to the top. */
export async function loadThreads(): Promise<void> {
  const route = path.peek();
  if (route === undefined) return;
  const load = ++latestLoad;
  const found = await listPages(route, pages).catch(() => undefined);
  if (load !== latestLoad) return;
  hasListFailed.value = !found;
  if (found) threadList.value = found;
}

async function listPages(route: string, count: number, after?: string): Promise<ThreadPage> {
  const page = await client.listThreads({ route, after });
  if (count === 1 || page.next === undefined) return page;
  const { threads, next } = await listPages(route, count - 1, page.next);
  return { threads: [...page.threads, ...threads], next };
}
