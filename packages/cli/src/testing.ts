import { realpathSync } from "node:fs";
import { type Agent, memoryStorage, type Storage } from "@b4run/sdk";
import type { B4Server, ServerOptions } from "@b4run/server";
import { createHttpApp, toServer } from "@b4run/server/internal";
import { consoleLogger } from "@b4run/core/setup";
import { loadApp as loadFiles } from "./app/load-app.ts";
import { AppError } from "./problems.ts";

export interface LoadAppOptions {
  /** The app's folder. Default: the current one. */
  root?: string;
  /** Replaces the model of every `agent()`. A graph keeps its own. */
  model?: Agent["model"];
  /** Holds threads and calls, whatever the config and `B4_DATABASE_URL` say. Default `memoryStorage()`. */
  storage?: Storage;
  /** By default, warnings and errors go to the console. */
  logger?: ServerOptions["logger"];
}

/** The app that `b4 start` serves, with no port. Rejects with a list of all that is wrong with it. */
export async function loadApp(options: LoadAppOptions = {}): Promise<B4Server> {
  const { root = ".", model, storage = memoryStorage(), logger = consoleLogger } = options;
  const app = await loadFiles(realpathSync(root), model === undefined ? {} : { model });
  // A test must never write to the app's real records.
  app.config.server.agui.clientToolStore = undefined;
  const routes = await app.connect();
  if (app.problems.length > 0) throw new AppError(app.problems);

  const service = await app.serve(routes, storage, logger);
  return toServer(createHttpApp(service, { authenticate: app.authenticate }), service, 0);
}
