export { clientToolsMiddleware, type ClientToolsMiddlewareOptions } from "./graph/client-tools-middleware.ts";
export { keepsReplies } from "./graph/reviews-replies.ts";
export {
  type BindableTool,
  type NodeRuntime,
  toolDefinitions,
  toolNode,
  type ToolNode,
  type ToolNodeOptions,
} from "./graph/tool-node.ts";
export { chatClient, type LangChainModel } from "./models/chat-client.ts";
export { route } from "./route.ts";
