import { defineConfig } from "@b4run/sdk";
import { redactMessage } from "./src/redact.ts";
import { planOf } from "./src/tenants.ts";

export default defineConfig({
  // Here rather than in the agent, so that no route can forget it.
  hooks: { onMessage: ({ content }) => ({ content: redactMessage(content) }) },

  quotas: ({ principal, tenantId }) => [
    { key: `user:${tenantId}:${principal.id}`, runs: 20, per: "minute" },
    { key: `tenant:${tenantId}`, tokens: planOf(tenantId).tokensPerMonth, per: "month" },
  ],
});
