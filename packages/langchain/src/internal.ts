// For b4's own packages and tests. Not a stable API.
export { defineRoute } from "./define-route.ts";
export { createAgentEngine } from "./graph/agent-engine.ts";
export { resolveLangChainModel } from "./models/resolve-model.ts";
export { GraphSaver } from "./saver/graph-saver.ts";
