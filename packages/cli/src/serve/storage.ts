import type { App } from "@b4run/core/setup";
import type { Storage } from "@b4run/sdk";
import { messageOf, printable, UserError } from "../problems.ts";

/** Has `open` open the app's database. The environment outranks the config, so a deployment needs no edit. */
export async function withStorage<Opened>(
  app: App,
  open: (storage: Storage) => Promise<Opened>,
): Promise<Opened> {
  const url = process.env.B4_DATABASE_URL?.trim();
  try {
    // Only the driver in use is loaded.
    const storage = url
      ? (await import("@b4run/postgres-storage")).postgresStorage({ url })
      : (app.config.storage ?? (await import("@b4run/sqlite-storage")).sqliteStorage());
    return await open(storage);
  } catch (error) {
    const subject = url ? "B4_DATABASE_URL" : "The app's storage";
    throw new UserError(printable(`${subject} is unusable. ${messageOf(error)}`));
  }
}
