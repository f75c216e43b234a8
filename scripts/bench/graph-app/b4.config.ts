import { defineConfig } from "@b4run/sdk";
import { sqliteStorage } from "@b4run/sqlite-storage";

// The defaults, but for where the data goes.
export default defineConfig({
  server: { agui: { clientTools: ["/chat"] } },
  storage: process.env.B4_DATABASE_URL ? undefined : sqliteStorage({ dir: process.env.DATA_DIR }),
});
