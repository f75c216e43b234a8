export type { Logger } from "@b4run/core/service";
export type { RunOptions, RunResult, ServerOptions } from "@b4run/core/setup";
export { type B4Handler, createHandler } from "./create-handler.ts";
export { type B4Methods, type B4Server, createServer, type OptionsWith } from "./create-server.ts";
export type { HttpApp } from "./http-app.ts";
export type { Host } from "./http/host.ts";
