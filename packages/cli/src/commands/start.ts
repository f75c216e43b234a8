import { flushCompileCache } from "node:module";
import { loadApp } from "../app/load-app.ts";
import { exit, exitWithError } from "../problems.ts";
import { type ListenOptions, resolveAddress, urlOf } from "../serve/address.ts";
import { createAppServer } from "../serve/app-server.ts";
import { createLogger } from "../serve/logger.ts";

/** Within the 30 seconds that Kubernetes allows by default. */
const GRACE_MS = 25_000;
/** Late enough not to hold up the first answer. */
const CACHE_AFTER_MS = 2000;

export async function start(options: ListenOptions): Promise<void> {
  const app = await loadApp(process.cwd());
  const address = resolveAddress(app, options);
  const logger = createLogger();
  const server = await createAppServer(app, logger, { mode: "start", host: address.host });

  let stopping: Promise<void> | undefined;
  const stop = (): void => {
    logger.info({ graceMs: GRACE_MS }, "Shutting down once the runs in flight have ended");
    stopping ??= server.stop(GRACE_MS).then(() => exit(0), exitWithError);
  };
  process.once("SIGTERM", stop).once("SIGINT", stop);

  const url = urlOf(await server.listen(address));
  logger.info(
    {
      url,
      routes: app.routes.filter(({ isExposed }) => isExposed).map(({ id }) => id),
      signIn: app.authenticate ? "on" : "off",
    },
    "Listening",
  );
  // Node writes its compile cache on a clean exit only, and the start after a crash needs it most.
  setTimeout(flushCompileCache, CACHE_AFTER_MS).unref();
}
