// The steps of the loop, shared with b4's other packages. Not a stable API.
export { recogniseAcrossCopies } from "./across-copies.ts";
export { NOT_RUN_RESULT, OUTCOME_UNKNOWN_RESULT, TOOL_FAILED_RESULT } from "./answer-call.ts";
export { addUsage } from "./chat-client.ts";
export { escapeControls } from "./escape-controls.ts";
export { executeCall } from "./execute-call.ts";
export { DEFAULT_MAX_ITERATIONS, judgeStep, NO_PROGRESS, type Progress } from "./judge-step.ts";
export {
  hasMethods,
  isJsonObject,
  type JsonObject,
  MAX_REPLY_NESTING,
  nestsDeeperThan,
  parseArguments,
  parseObject,
  withSortedKeys,
  writeArguments,
} from "./parse-arguments.ts";
export { planCalls, type PlannedCall } from "./plan-calls.ts";
export { ReplyLimitError, ReplyMeter } from "./reply-meter.ts";
