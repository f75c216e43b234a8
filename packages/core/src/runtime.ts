import type { ThreadAccess } from "@b4run/sdk";
import type { Stores } from "@b4run/sdk/storage";
import type { ResolvedConfig } from "./config.ts";
import type { Logger } from "./logger.ts";

/** What one server's runs and threads share. */
export interface Runtime {
  config: ResolvedConfig;
  stores: Stores;
  logger: Logger;
  /** Replaces the default, which is that a thread belongs to whoever made it. */
  threadAccess?: ThreadAccess;
}

/** The stores, with the config's own call store in place of the storage's. */
export function withConfiguredCallStore(stores: Stores, config: ResolvedConfig): Stores {
  return { ...stores, calls: config.server.agui.clientToolStore ?? stores.calls };
}
