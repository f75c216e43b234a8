import { tool } from "@b4run/sdk";
import { z } from "zod";
import { getOrder } from "../../../orders.ts";

export default tool({
  description: "Look up an order's item and price, and whether it was refunded",
  inputSchema: z.object({ order: z.string() }),
  idempotent: true,
  run({ order }, { tenantId }) {
    const { item, usd, isRefunded } = getOrder(tenantId, order);
    return { item, usd, isRefunded };
  },
});
