import { clientTool } from "@b4run/sdk";

export default clientTool({ description: "Empty the packing list. The page asks the user first." });
