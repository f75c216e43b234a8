// Stands in for your own table of customers.
import type { ModelSettings } from "@b4run/toolloop";

export type TenantId = "acme" | "globex";

interface Plan {
  /** A tool that is not listed is on no plan. */
  tools: string[];
  tokensPerMonth: number;
}

const PLANS = {
  free: { tools: ["look_up_order"], tokensPerMonth: 100_000 },
  pro: { tools: ["look_up_order", "refund"], tokensPerMonth: 5_000_000 },
} satisfies Record<string, Plan>;

interface Tenant {
  name: string;
  plan: keyof typeof PLANS;
  instructions: string;
  model: string;
  apiKey: string | undefined;
  modelSettings: ModelSettings;
}

export const tenants: Record<TenantId, Tenant> = {
  acme: {
    name: "Acme",
    plan: "pro",
    instructions: "Be brief and formal.",
    model: "gpt-5-mini",
    apiKey: process.env.ACME_OPENAI_API_KEY,
    modelSettings: { reasoningEffort: "low", maxOutputTokens: 4000 },
  },
  globex: {
    name: "Globex",
    plan: "free",
    instructions: "Be warm, and use plain words.",
    model: "gpt-4o-mini",
    apiKey: process.env.GLOBEX_OPENAI_API_KEY,
    modelSettings: { temperature: 0.7, maxOutputTokens: 500 },
  },
};

export const planOf = (tenantId: TenantId): Plan => PLANS[tenants[tenantId].plan];
