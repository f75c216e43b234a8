export { ABANDONED_CLIENT_TOOL_RESULT, CLIENT_TOOL_UNAVAILABLE_RESULT } from "./thread/fixed-results.ts";
export { CLIENT_TOOL_PREFIX, createClientToolStub } from "./tools/client-tool.ts";
