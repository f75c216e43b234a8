import { deleteThread, inspectThread, withConfiguredCallStore } from "@b4run/core/engine";
import { B4Error, type ResolvedConfig } from "@b4run/core/service";
import type { Stores } from "@b4run/sdk/storage";
import { loadConfig } from "../app/load-app.ts";
import { exit } from "../exit.ts";
import { messageOf, UserError } from "../problems.ts";
import { openStores } from "../serve/open-stores.ts";
import { escapeControls, formatJson, formatThread, formatThreadList } from "../threads/format-threads.ts";

export interface OutputOptions {
  json?: boolean;
}

export interface ListOptions extends OutputOptions {
  limit: string;
  owner?: string;
}

export function list({ json, limit: flag, owner: ownerId }: ListOptions): Promise<void> {
  if (!/^[1-9]\d{0,8}$/.test(flag))
    throw new UserError(`--limit must be a whole number from 1 up, not "${escapeControls(flag)}".`);
  const limit = Number(flag);

  return printFromStores(async (stores) => {
    const page = { ownerId, sortBy: "updatedAt", order: "desc", offset: 0, limit: limit + 1 } as const;
    const found = await stores.threads.listThreads(page);
    if (found.length > limit) console.error(`These are the latest ${limit}. Raise --limit for more.`);

    const threads = [];
    for (const info of found.slice(0, limit)) {
      const {
        steps: _steps,
        messages: _messages,
        ...summary
      } = await inspectThread(stores, info, Date.now());
      threads.push(summary);
    }
    if (json) return formatJson(threads);
    return threads.length > 0 ? formatThreadList(threads) : "There are no threads.";
  });
}

export function show(id: string, { json }: OutputOptions): Promise<void> {
  return printFromStores(async (stores) => {
    const info = await stores.threads.getThread(id);
    if (!info) throw new B4Error("thread_not_found");
    const thread = await inspectThread(stores, info, Date.now());
    return json ? formatJson(thread) : formatThread(thread);
  });
}

export function remove(id: string, { json }: OutputOptions): Promise<void> {
  return printFromStores(async (stores, config) => {
    await deleteThread({ config, stores, logger: console }, undefined, id);
    return json ? formatJson({ deleted: id }) : `Deleted the thread ${escapeControls(id)}.`;
  });
}

async function printFromStores(
  work: (stores: Stores, config: ResolvedConfig) => Promise<string>,
): Promise<void> {
  // What the config prints as it loads must not end up in the output.
  const print = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  const config = await loadConfig(process.cwd());
  const stores = await openStores(config);
  try {
    print(`${await work(withConfiguredCallStore(stores, config), config)}\n`);
  } catch (error) {
    throw error instanceof B4Error ? new UserError(explain(error)) : error;
  } finally {
    process.stdout.write = print;
    await stores.close();
  }
  exit(0);
}

function explain({ code, message, cause }: B4Error): string {
  if (code === "thread_not_found") return "There is no such thread. `b4 threads list` shows the ids.";
  if (code === "run_in_flight")
    return "A run is using the thread. Cancel it, or try again when it has ended.";
  return cause === undefined ? message : `${message} ${escapeControls(messageOf(cause))}`;
}
