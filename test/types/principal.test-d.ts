import {
  agent,
  type Authenticate,
  defineConfig,
  type Restore,
  type TenantOf,
  type ThreadAccess,
  tool,
} from "@b4run/sdk";
import { expectTypeOf } from "vitest";
import { z } from "zod";

interface User {
  id: string;
  org: string;
  plan: "free" | "pro";
}

declare module "@b4run/sdk" {
  interface Register {
    principal: User;
    tenantId: string;
  }
}

tool({
  description: "Refund an order",
  approval: {
    when({ usd }, { principal }) {
      expectTypeOf(usd).toEqualTypeOf<number>();
      return principal.plan === "free";
    },
    // @ts-expect-error -- the schema has no such property
    message: ({ eur }) => `Refund ${eur}?`,
  },
  inputSchema: z.object({ usd: z.string().transform(Number) }),
  run(_input, { principal, tenantId, props }) {
    expectTypeOf(principal).toEqualTypeOf<User>();
    expectTypeOf(tenantId).toEqualTypeOf<string>();
    expectTypeOf(props.locale).toBeUnknown();
  },
});

agent({
  model: async ({ tenantId }) => `openai:${tenantId.toLowerCase()}`,
  modelSettings: ({ principal }) => ({ reasoningEffort: principal.plan === "pro" ? "high" : "low" }),
  // @ts-expect-error -- a user has no such property
  systemPrompt: ({ principal }) => `You work for ${principal.company}.`,
  hooks: { beforeTool: (_call, { principal }) => void expectTypeOf(principal).toEqualTypeOf<User>() },
});

defineConfig({ quotas: ({ principal }) => [{ key: principal.org, runs: 1, per: "day" }] });

export const policy: ThreadAccess = ({ principal }) => principal.plan === "pro";
export const tenantOf: TenantOf = ({ org }) => org;
export const restore: Restore = ({ id, tenantId }) => ({ id, org: tenantId, plan: "free" });
// @ts-expect-error -- it is not a whole user
export const authenticate: Authenticate = () => ({ id: "ann" });
