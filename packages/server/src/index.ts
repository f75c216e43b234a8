export type { Logger } from "@b4run/core/service";
export type { ServerOptions } from "@b4run/core/setup";
export { type B4Server, createServer } from "./create-server.ts";
