import { loadApp } from "../app/load-app.ts";
import { exit } from "../exit.ts";
import { messageOf, printable, UserError } from "../problems.ts";
import { withStorage } from "../serve/storage.ts";
import { formatTable } from "../table.ts";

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
