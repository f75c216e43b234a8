import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { type Tool, tool, type ToolContext } from "@b4run/sdk";
import { z } from "zod";

interface Options extends Pick<Tool, "idempotent" | "timeoutMs"> {
  work?: (key: string, context: ToolContext) => Promise<void>;
}

/** A tool whose side effect is a line in a file, which no crash of the server can take back. */
export function ledgerTool({ work = () => sleep(20), ...options }: Options): Tool<{ key: string }, string> {
  return tool({
    description: "Writes its key to the ledger",
    inputSchema: z.object({ key: z.string() }),
    ...options,
    async run({ key }, context) {
      appendFileSync(`${process.env.CHAOS_DIR}/ledger`, `${key}\n`);
      await work(key, context);
      return `ran ${key}`;
    },
  });
}
