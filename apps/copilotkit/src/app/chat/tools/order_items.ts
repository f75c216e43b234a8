import { tool } from "@b4run/sdk";
import { itemsInput } from "../../../list.ts";

export default tool({
  description: "Order things that the user does not have yet",
  inputSchema: itemsInput,
  run: ({ items }) => `Ordered ${items.join(", ")} from a pretend shop.`,
});
