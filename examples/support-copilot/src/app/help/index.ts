import { fileURLToPath } from "node:url";
import { agent, openai } from "@b4run/sdk";
import { demoModel } from "../../demo-model.ts";
import { tenants } from "../../tenants.ts";

const helpCentre = fileURLToPath(new URL("../../../scripts/help-centre.ts", import.meta.url));

export default agent({
  description: "Answers from the tenant's help centre",
  model({ tenantId }) {
    const { model, apiKey } = tenants[tenantId];
    return apiKey ? openai(model, { apiKey }) : demoModel;
  },
  systemPrompt: "Answer from the help centre's articles only. Say so if none applies.",
  // Each tenant has its own process, and the model has no say in whose articles it searches.
  mcp: ({ tenantId }) => ({
    help: { command: process.execPath, args: [helpCentre], env: { TENANT: tenantId } },
  }),
});
