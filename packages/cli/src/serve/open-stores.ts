import type { ResolvedConfig } from "@b4run/core/service";
import type { Storage } from "@b4run/sdk";
import { openStorage, type Stores } from "@b4run/sdk/storage";
import { messageOf, printable, UserError } from "../problems.ts";

/** Opens the app's database. The environment outranks the config, so a deployment needs no edit. */
export async function openStores(config: ResolvedConfig): Promise<Stores> {
  const url = process.env.B4_DATABASE_URL?.trim();
  try {
    return await openStorage(await chooseStorage(config, url));
  } catch (error) {
    const subject = url ? "B4_DATABASE_URL" : "The app's storage";
    throw new UserError(printable(`${subject} is unusable. ${messageOf(error)}`));
  }
}

/** Only the driver in use is loaded. */
async function chooseStorage(config: ResolvedConfig, url: string | undefined): Promise<Storage> {
  if (url) return (await import("@b4run/postgres-storage")).postgresStorage({ url });
  return config.storage ?? (await import("@b4run/sqlite-storage")).sqliteStorage();
}
