import { agent, openai } from "@b4run/sdk";
import { z } from "zod";
import { demoTriageModel } from "../../demo-triage-model.ts";
import { tenants } from "../../tenants.ts";

export const triage = z.object({
  priority: z.enum(["low", "high"]),
  team: z.enum(["billing", "shipping", "general"]),
  order: z.string().optional().describe("Only an order that you have looked up and found"),
});

export default agent({
  description: "Sorts a customer's ticket",
  model({ tenantId }) {
    const { model, apiKey } = tenants[tenantId];
    return apiKey ? openai(model, { apiKey }) : demoTriageModel;
  },
  systemPrompt: "Sort the customer's ticket. Its priority is high if its order cost more than $100.",
  output: triage,
});
