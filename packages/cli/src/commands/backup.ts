import { backUpStorage } from "@b4run/sdk/storage";
import { loadConfig } from "../app/load-app.ts";
import { exit, messageOf, printable, UserError } from "../problems.ts";
import { withStorage } from "../serve/storage.ts";

export async function backup(file: string): Promise<void> {
  // It stays unopened, so a backup before an upgrade holds the data as the older b4 reads it.
  const storage = await withStorage(await loadConfig(process.cwd()), async (unopened) => unopened);
  await backUpStorage(storage, file).catch((error: unknown) => {
    throw new UserError(printable(`No backup was made. ${messageOf(error)}`));
  });
  console.log(printable(`Wrote ${file}.`));
  exit(0);
}
