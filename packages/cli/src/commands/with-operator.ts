import { B4Error } from "@b4run/core/service";
import type { Operator } from "@b4run/core/setup";
import { escapeControls } from "@b4run/toolloop/internal";
import { loadConfig } from "../app/load-app.ts";
import { exit, messageOf, UserError } from "../problems.ts";
import { withStorage } from "../serve/storage.ts";
import { quietly } from "./quietly.ts";

export interface OutputOptions {
  json?: boolean;
}

/** Prints what `work` makes of the app's storage, and ends the process. */
export async function printFromStorage(work: (operator: Operator) => Promise<string>): Promise<void> {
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
