import type { Storage, ThreadAccess } from "@b4run/sdk";
import { openStorage, type Stores } from "@b4run/sdk/storage";
import type { Logger } from "../telemetry.ts";
import { withOwnCallStore } from "../waits/own-call-store.ts";
import type { ResolvedConfig } from "./config.ts";

/** What one server's runs and threads share. */
export interface Runtime {
  config: ResolvedConfig;
  stores: Stores;
  logger: Logger;
  /** Replaces the default, which is that a thread belongs to whoever made it. */
  threadAccess?: ThreadAccess;
}

export async function openRuntime(storage: Storage, rest: Omit<Runtime, "stores">): Promise<Runtime> {
  const { clientToolStore } = rest.config.server.agui;
  const stores = await openStorage(storage, { hasOwnCallStore: clientToolStore !== undefined });
  return {
    ...rest,
    stores: clientToolStore ? withOwnCallStore(stores, clientToolStore, rest.logger) : stores,
  };
}
