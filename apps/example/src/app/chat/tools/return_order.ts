import { tool } from "@b4run/sdk";
import { z } from "zod";
import { bookPickUp, printLabel } from "../../../courier.ts";
import { findOrder, orderInput } from "../../../orders.ts";

const details = z.object({
  reason: z.enum(["Damaged", "Wrong item", "No longer needed"]).describe("Reason"),
  seconds: z.int().min(0).max(3600).default(20).describe("Seconds until the parcel is packed"),
});

// After each wait, and after a restart, this runs again from its top. What has a name gives its recorded value.
export default tool({
  description: "Send an order back. A courier collects it.",
  inputSchema: orderInput,
  durable: true,
  async run({ orderId }, { step, ask, callClient, sleep, progress, waitFor }) {
    const { item } = findOrder(orderId);
    const { reason, seconds } = await ask("details", { message: `Send the ${item} back?`, schema: details });
    const timeZone = await callClient("time zone", { tool: "get_time_zone", input: {} });
    const label = await step("label", () => {
      progress({ label: "Printing the label" });
      return printLabel();
    });

    await sleep("packing", seconds * 1000);
    const scan = await waitFor("courier", { start: ({ url }) => bookPickUp(label, url), timeoutMs: 60_000 });
    const { collectedAt } = z.object({ collectedAt: z.number() }).parse(scan);
    return { item, reason, collectedAt: new Date(collectedAt).toLocaleTimeString("en-GB", { timeZone }) };
  },
});
