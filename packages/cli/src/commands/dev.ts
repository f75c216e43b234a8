import { existsSync } from "node:fs";
import { APP_FOLDER, NO_ROUTES } from "../app/app-files.ts";
import { Reloader } from "../dev/reloader.ts";
import { watchApp } from "../dev/watch-app.ts";
import { exit } from "../exit.ts";
import { AppError, printable } from "../problems.ts";
import type { ListenOptions } from "../serve/address.ts";

export async function dev(options: ListenOptions): Promise<void> {
  // In the wrong folder, watching everything beneath it could take minutes.
  if (!existsSync(APP_FOLDER))
    throw new AppError([{ code: "B4_E2001", file: APP_FOLDER, message: NO_ROUTES }]);

  const reloader = new Reloader(options);
  for (const signal of ["SIGINT", "SIGTERM"])
    process.on(signal, () => void reloader.stop().then(() => exit(0)));

  await watchApp(process.cwd(), (file) => {
    console.log(`${printable(file)} changed. Reloading.`);
    void reloader.reload();
  });
  await reloader.reload();
}
