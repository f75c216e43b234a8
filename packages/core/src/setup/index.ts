// How an app is checked and served, whether it comes from files or from code. Not a stable API.
export { proxyEveryFetch } from "@b4run/models";
export { withinLimit } from "../app-code.ts";
export type { ThreadReport } from "../public/thread-report.ts";
export type { Whose } from "../service/operate/erasure.ts";
export type { Operator } from "../service/operate/operator.ts";
export { runInProcess, type RunOptions, type RunResult } from "../service/run/run-in-process.ts";
export type { UsageDimension, UsageTotal } from "../service/operate/usage-report.ts";
export { App, type Part, type ToolSet } from "./app.ts";
export type { ModelReport } from "./check-models.ts";
export { consoleLogger, serveEmbedded, type ServerOptions, type ServerRoute } from "./embedded.ts";
export type { LangChain } from "./engines.ts";
export type { LoadMcp } from "./mcp-tools.ts";
export type { WithNamedTools } from "./named-tools.ts";
export type { Problem } from "./problems.ts";
export { callback } from "./schemas.ts";
