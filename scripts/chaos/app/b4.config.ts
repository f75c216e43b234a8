import { defineConfig } from "@b4run/sdk";
import { sqliteStorage } from "@b4run/sqlite-storage";

export default defineConfig({
  server: {
    leaseMs: Number(process.env.CHAOS_LEASE_MS),
    agui: { clientTools: ["/chat"], clientToolTtlMs: 86_400_000 },
  },
  storage: sqliteStorage({ dir: process.env.CHAOS_DATA_DIR }),
});
