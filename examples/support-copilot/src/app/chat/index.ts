import { agent, openai } from "@b4run/sdk";
import { demoModel } from "../../demo-model.ts";
import { planOf, tenants } from "../../tenants.ts";

export default agent({
  description: "Helps support staff with orders and refunds",
  model({ tenantId }) {
    const { model, apiKey } = tenants[tenantId];
    return apiKey ? openai(model, { apiKey }) : demoModel;
  },
  modelSettings: ({ tenantId }) => tenants[tenantId].modelSettings,
  systemPrompt({ principal, tenantId }) {
    const { name, instructions } = tenants[tenantId];
    return `You help a support ${principal.role} at ${name} with customers' orders. ${instructions}`;
  },
  tools: ({ tenantId }) => ({ allow: planOf(tenantId).tools }),
});
