import { tool } from "@b4run/sdk";
import { z } from "zod";
import { getOrder } from "../../../orders.ts";

export default tool({
  description: "Look up an order's item and price, and how its refund stands",
  inputSchema: z.object({ order: z.string() }),
  idempotent: true,
  run({ order }, { tenantId }) {
    const { item, usd, refund } = getOrder(tenantId, order);
    return { item, usd, refund };
  },
});
