import { MANAGER } from "../../../acts.ts";
import { errandTool } from "../../../errand-tool.ts";

export default errandTool({ by: ({ approver }) => approver.id === MANAGER });
