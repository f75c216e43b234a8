export { clientToolsMiddleware, type ClientToolsMiddlewareOptions } from "./graph/client-tools-middleware.ts";
export { keepsReplies } from "./graph/reviews-replies.ts";
export { chatClient, type LangChainModel } from "./models/chat-client.ts";
export { route } from "./route.ts";
