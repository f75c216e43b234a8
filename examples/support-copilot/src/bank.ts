import { ToolError } from "@b4run/sdk";
import { z } from "zod";

/** The body of the bank's webhook. */
export const receiptSchema = z.object({ status: z.enum(["paid", "declined"]) });

/** The bank answers at once, and reports to `callback` when the money has moved, which can take days. */
export async function requestPayout(
  payout: { order: string; usd: number; callback: string },
  signal: AbortSignal,
): Promise<void> {
  const response = await fetch(new URL("/payouts", process.env.BANK_URL || "http://127.0.0.1:3001"), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(payout),
    signal,
  }).catch(() => undefined);
  if (!response?.ok) throw new ToolError("The bank did not confirm the request, so the refund is on hold.");
}
