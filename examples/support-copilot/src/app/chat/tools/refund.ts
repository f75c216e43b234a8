import { tool, ToolError } from "@b4run/sdk";
import { z } from "zod";
import { receiptSchema, requestPayout } from "../../../bank.ts";
import { beginRefund, setRefund } from "../../../orders.ts";

const STORE_CREDIT_UP_TO_USD = 100;
const DAY_MS = 86_400_000;

export default tool({
  description: "Refund all or part of an order. An order can be refunded only once.",
  inputSchema: z.object({ order: z.string(), usd: z.number().min(0.01) }),
  durable: true,
  approval: {
    when: ({ usd }) => usd > STORE_CREDIT_UP_TO_USD,
    by: ({ approver, requester }) => approver.role === "manager" && approver.id !== requester.id,
    message: ({ order, usd }) => `Refund $${usd} of order ${order}?`,
    timeoutMs: 3 * DAY_MS,
  },
  // This runs again from its top after the wait, so whatever changes an order is a step.
  async run({ order, usd }, { tenantId, approver, step, waitFor, signal }) {
    await step("begin", () => beginRefund(tenantId, order, usd));
    if (usd <= STORE_CREDIT_UP_TO_USD) {
      await step("credit", () => setRefund(tenantId, order, "made"));
      return `Refunded $${usd} of order ${order} as store credit.`;
    }

    // If the bank's word never comes, or makes no sense, the refund stays pending for a person to look into.
    const receipt = await waitFor("bank", {
      start: ({ url }) => requestPayout({ order, usd, callback: url }, signal),
      timeoutMs: 5 * DAY_MS,
    });
    const isPaid = receiptSchema.parse(receipt).status === "paid";
    await step("settle", () => setRefund(tenantId, order, isPaid ? "made" : "none"));
    if (!isPaid) throw new ToolError(`The bank declined the refund of order ${order}.`);
    return `Refunded $${usd} of order ${order} through the bank, approved by ${approver?.id ?? "a manager"}.`;
  },
});
