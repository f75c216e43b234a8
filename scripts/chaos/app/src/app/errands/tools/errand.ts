import { errandTool } from "../../../errand-tool.ts";

export default errandTool();
