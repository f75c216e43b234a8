import { tool, ToolError } from "@b4run/sdk";
import { z } from "zod";
import { getOrder } from "../../../orders.ts";

const APPROVAL_ABOVE_USD = 100;

export default tool({
  description: "Refund all or part of an order. An order can be refunded only once.",
  inputSchema: z.object({ order: z.string(), usd: z.number().positive() }),
  approval: {
    when: ({ usd }) => usd > APPROVAL_ABOVE_USD,
    message: ({ order, usd }) => `Refund $${usd} of order ${order}?`,
  },
  run({ order: id, usd }, { tenantId }) {
    const order = getOrder(tenantId, id);
    // Otherwise many small refunds could add up to one that needs approval.
    if (order.isRefunded) throw new ToolError(`Order ${id} has been refunded already.`);
    if (usd > order.usd) throw new ToolError(`Order ${id} cost only $${order.usd}.`);
    order.isRefunded = true;
    return `Refunded $${usd} of order ${id}.`;
  },
});
