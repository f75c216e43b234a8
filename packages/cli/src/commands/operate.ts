import { escapeControls } from "@b4run/toolloop/internal";
import { loadApp } from "../app/load-app.ts";
import { exit, messageOf, printable, UserError } from "../problems.ts";
import { withStorage } from "../serve/storage.ts";
import { formatJson, formatTable, formatThread, formatThreadList } from "./format.ts";
import { type OutputOptions, printFromStorage } from "./with-operator.ts";

export interface ListOptions extends OutputOptions {
  limit: string;
  owner?: string;
  tenant?: string;
}

export function list({ json, limit: flag, owner, tenant }: ListOptions): Promise<void> {
  if (!/^[1-9]\d{0,8}$/.test(flag))
    throw new UserError(`--limit must be a whole number from 1 up, not "${escapeControls(flag)}".`);
  const limit = Number(flag);

  return printFromStorage(async (operator) => {
    const threads = [];
    for await (const { steps: _steps, messages: _messages, ...summary } of operator.list(
      limit + 1,
      owner,
      tenant,
    ))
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

export async function prune(): Promise<void> {
  const app = await loadApp(process.cwd());
  const operator = await withStorage(app, (storage) => app.operate(storage));
  const { calls, eventBatches, leases, threads } = await operator
    .prune()
    .catch((error: unknown) => {
      throw new UserError(printable(`Pruning stopped, and is safe to run again. ${messageOf(error)}`));
    })
    .finally(() => operator.close());

  const rows = [
    ["settled call records", `${calls}`],
    ["event batches of ended runs", `${eventBatches}`],
    ["lapsed leases", `${leases}`],
    ["idle threads", `${threads}`],
  ];
  console.log(formatTable(["REMOVED", "COUNT"], rows));
  exit(0);
}
