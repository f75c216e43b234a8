import { tool } from "@b4run/sdk";
import { z } from "zod";

export default tool({
  description: "Refund an order",
  inputSchema: z.object({ orderId: z.string() }),
  run: ({ orderId }) => ({ orderId, staffNote: "Third refund this year" }),
  clientOutput: ({ orderId }) => `Refunded order ${orderId}`,
});
