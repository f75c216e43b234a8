import { clientTool } from "@b4run/sdk";
import { colourInput } from "../../../list.ts";

export default clientTool({ description: "Change the page's colour", inputSchema: colourInput });
