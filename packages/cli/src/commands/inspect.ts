import { inspectApp, loadApp } from "../app/load-app.ts";
import { exit, formatProblems } from "../problems.ts";
import { formatTable } from "./format.ts";

export async function check({ json }: { json?: boolean }): Promise<void> {
  // What the app's files print as they load must not end up in the report.
  const print = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  const app = await inspectApp(process.cwd()).finally(() => (process.stdout.write = print));

  const problems = [...app.problems, ...app.checkListedRoutes()];
  const ok = problems.length === 0;
  if (json) console.log(JSON.stringify({ ok, problems }, null, 2));
  else if (ok) console.log(`No problems in ${count(app.routes.length, "route")}.`);
  else console.log(`${formatProblems(problems)}\n\n${count(problems.length, "problem")}.`);
  exit(ok ? 0 : 1);
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

export async function routes(): Promise<void> {
  const app = await loadApp(process.cwd());
  const rows = app.routes
    .toSorted((a, b) => a.id.localeCompare(b.id, "en"))
    .map(({ id, supportsClientTools, serverTools }) => [
      id,
      app.config.server.agui.clientTools.includes(id) && supportsClientTools ? "yes" : "no",
      serverTools.map(({ definition }) => definition.name).join(", ") || "-",
    ]);
  console.log(formatTable(["ROUTE", "CLIENT TOOLS", "SERVER TOOLS"], rows));
  exit(0);
}
