import { B4Error } from "@b4run/core/service";
import type { Operator } from "@b4run/core/setup";
import { escapeControls } from "@b4run/toolloop/internal";
import { loadApp, loadConfig } from "../app/load-app.ts";
import { exit, messageOf, printable, UserError } from "../problems.ts";
import { withStorage } from "../serve/storage.ts";
import { formatJson, formatTable, formatThread, formatThreadList } from "./format.ts";
import { quietly } from "./quietly.ts";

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

  return printFromStorage(async (operator) => {
    const threads = [];
    for await (const { steps: _steps, messages: _messages, ...summary } of operator.list(limit + 1, ownerId))
      threads.push(summary);
    if (threads.splice(limit).length > 0)
      console.error(`These are the latest ${limit}. Raise --limit for more.`);
    if (json) return formatJson(threads);
    return threads.length > 0 ? formatThreadList(threads) : "There are no threads.";
  });
}

export function show(id: string, { json }: OutputOptions): Promise<void> {
  return printFromStorage(async (operator) => (json ? formatJson : formatThread)(await operator.show(id)));
}

export function remove(id: string, { json }: OutputOptions): Promise<void> {
  return printFromStorage(async (operator) => {
    await operator.delete(id);
    return json ? formatJson({ deleted: id }) : `Deleted the thread ${escapeControls(id)}.`;
  });
}

async function printFromStorage(work: (operator: Operator) => Promise<string>): Promise<void> {
  const output = await quietly(async () => {
    const app = await loadConfig(process.cwd());
    const operator = await withStorage(app, (storage) => app.operate(storage));
    try {
      return await work(operator);
    } catch (error) {
      throw error instanceof B4Error ? new UserError(explain(error)) : error;
    } finally {
      await operator.close();
    }
  });
  console.log(output);
  exit(0);
}

function explain({ code, message, cause }: B4Error): string {
  if (code === "thread_not_found") return "There is no such thread. `b4 threads list` shows the ids.";
  if (code === "run_in_flight")
    return "A run is using the thread. Cancel it, or try again when it has ended.";
  return cause === undefined ? message : `${message} ${escapeControls(messageOf(cause))}`;
}

export async function prune(): Promise<void> {
  const app = await loadApp(process.cwd());
  const operator = await withStorage(app, (storage) => app.operate(storage));
  const { calls, eventBatches, leases } = await operator
    .prune()
    .catch((error: unknown) => {
      throw new UserError(printable(`Pruning stopped, and is safe to run again. ${messageOf(error)}`));
    })
    .finally(() => operator.close());

  const rows = [
    ["settled call records", `${calls}`],
    ["event batches of ended runs", `${eventBatches}`],
    ["lapsed leases", `${leases}`],
  ];
  console.log(formatTable(["REMOVED", "COUNT"], rows));
  exit(0);
}
