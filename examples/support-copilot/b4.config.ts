import { defineConfig } from "@b4run/sdk";
import { auditHooks } from "./src/audit.ts";
import { redactMessage } from "./src/redact.ts";
import { planOf } from "./src/tenants.ts";

export default defineConfig({
  // Where the bank reaches this server. On your own machine, b4 knows its address.
  server: { publicUrl: process.env.PUBLIC_URL || undefined },

  // Here rather than in the agent, so that no route can forget them.
  hooks: { ...auditHooks, onMessage: ({ content }) => ({ content: redactMessage(content) }) },

  quotas: ({ principal, tenantId }) => [
    { key: `user:${tenantId}:${principal.id}`, runs: 20, per: "minute" },
    { key: `tenant:${tenantId}`, tokens: planOf(tenantId).tokensPerMonth, per: "month" },
  ],
});
