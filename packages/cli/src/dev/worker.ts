// One version of the app under `b4 dev`. A reload is a new process, so no module is ever stale.
import { enableCompileCache } from "node:module";
import { exit, exitWithError, printable } from "../problems.ts";
import type { AppServer } from "../serve/app-server.ts";
import { createLogger } from "../serve/logger.ts";
import { prettyLog } from "./pretty-log.ts";
import { CANNOT_LISTEN, type WorkerMessage, type WorkerOrder } from "./worker-process.ts";

enableCompileCache();

const tell = (message: WorkerMessage): void => {
  if (process.connected) process.send?.(message);
};
const told = (order: WorkerOrder): Promise<void> =>
  new Promise((resolve) => process.on("message", (message) => message === order && resolve()));
let server: AppServer | undefined;

// Closing the channel is how `b4 dev` asks for a stop, and also what happens if it is killed.
process.once("disconnect", () => void Promise.resolve(server?.stop(0)).finally(() => exit(0)));
// A terminal signals the whole group. `b4 dev` gets the signal too, and stops this process in order.
for (const signal of ["SIGINT", "SIGTERM"])
  process.on(signal, () => process.connected && process.disconnect());

async function serve(host: string, port: string | undefined): Promise<void> {
  const { loadApp } = await import("../app/load-app.ts");
  const { describeSignIn, resolveAddress, urlOf } = await import("../serve/address.ts");
  const { createAppServer } = await import("../serve/app-server.ts");
  const app = await loadApp(process.cwd());
  const logger = createLogger(prettyLog());
  server = await createAppServer(app, logger, { mode: "dev", host });

  tell({ type: "loaded" });
  void told("outdated").then(() => server?.markOutdated());
  await told("listen");
  try {
    const address = await server.listen(resolveAddress(app, { host, port }));
    const endpoints = app.routes
      .filter(({ isExposed }) => isExposed)
      .map(({ id }) => `  POST ${urlOf(address)}/agui${printable(id)}`);
    console.log([`b4 dev is ready at ${urlOf(address)}`, ...endpoints, describeSignIn(app)].join("\n"));
    tell({ type: "listening", address });
  } catch (error) {
    exitWithError(error, CANNOT_LISTEN);
  }
}

const [host = "", port] = process.argv.slice(2);
serve(host, port).catch(exitWithError);
