// For the b4 command, which loads an app from files. Not a stable API.
export { toServer } from "./create-server.ts";
export { isLoopback } from "./http/origins.ts";
export { createHttpApp } from "./http-app.ts";
export { loadLangChain } from "./load-langchain.ts";
export { loadMcp } from "./load-mcp.ts";
export { ownListener } from "./own-listener.ts";
