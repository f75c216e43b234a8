import { clientTool } from "@b4run/sdk";
import { itemsInput } from "../../../list.ts";

export default clientTool({ description: "Add things to the packing list", inputSchema: itemsInput });
