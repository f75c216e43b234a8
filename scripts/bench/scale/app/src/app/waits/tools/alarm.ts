import { appendFileSync } from "node:fs";
import { tool } from "@b4run/sdk";
import { z } from "zod";

export default tool({
  description: "Sleeps until a time",
  // The mock model knows no other argument.
  inputSchema: z.object({ times: z.number() }),
  durable: true,
  async run({ times: dueAt }, { sleep }) {
    await sleep("alarm", Math.max(dueAt - Date.now(), 1));
    appendFileSync(`${process.env.DATA_DIR}/fired`, `${Date.now()}\n`);
    return "done";
  },
});
