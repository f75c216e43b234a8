import { defineConfig } from "@b4run/sdk";
import { sqliteStorage } from "@b4run/sqlite-storage";

export default defineConfig({
  server: { agui: { clientTools: ["/chat"] } },
  storage: sqliteStorage({ dir: process.env.DATA_DIR }),
});
