import { serveEmbedded } from "@b4run/core/setup";
import { agent, memoryStorage } from "@b4run/sdk";
import { scriptedModel } from "@b4run/testing";
import { createHttpApp } from "../../packages/server/src/internal.ts";

/** Read from the server itself, so that a new endpoint cannot be forgotten. Each is a method and a path. */
export async function listEndpoints(options = {}) {
  const routes = { "/chat": agent({ model: scriptedModel() }) };
  const { service } = await serveEmbedded({ routes, storage: memoryStorage() });
  await service.drain(0);
  return new Set(createHttpApp(service, options).routes.map(({ method, path }) => `${method} ${path}`));
}
