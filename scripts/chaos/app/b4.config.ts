import { postgresStorage } from "@b4run/postgres-storage";
import { defineConfig } from "@b4run/sdk";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { z } from "zod";
import { note } from "./src/journal.ts";
import { planted } from "./src/plants.ts";

const { env } = process;
const inputSchema = z.object({ key: z.string() });
const storage = env.CHAOS_DATABASE_URL
  ? postgresStorage({ url: env.CHAOS_DATABASE_URL })
  : sqliteStorage({ dir: env.CHAOS_DATA_DIR });

export default defineConfig({
  server: {
    leaseMs: Number(env.CHAOS_LEASE_MS),
    agui: { clientTools: ["/chat", "/errands", "/delegator", "/graph"], clientToolTtlMs: 86_400_000 },
    webhooks: { allow: [`${env.CHAOS_WEBHOOK_URL}`], secret: env.CHAOS_WEBHOOK_SECRET },
  },
  hooks: {
    onApproval: ({ input }) => note("requested", inputSchema.parse(input).key),
    onDecision: ({ input, decision }) => note("decided", inputSchema.parse(input).key, decision),
  },
  storage: env.CHAOS_PLANTS ? planted(storage, env.CHAOS_PLANTS.split(",")) : storage,
});
