import { MANAGER, SHORT_WAIT_MS } from "../../../acts.ts";
import { errandTool } from "../../../errand-tool.ts";

export default errandTool({ by: ({ approver }) => approver.id === MANAGER, timeoutMs: SHORT_WAIT_MS });
