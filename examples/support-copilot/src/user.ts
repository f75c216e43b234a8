import { z } from "zod";
import { TENANT_IDS, type TenantId } from "./tenants.ts";

export const userSchema = z.object({
  id: z.string().min(1),
  tenant: z.enum(TENANT_IDS),
  role: z.enum(["agent", "manager"]),
});

export type User = z.infer<typeof userSchema>;

// Types `principal` and `tenantId` in every tool, hook, policy and test.
declare module "@b4run/sdk" {
  interface Register {
    principal: User;
    tenantId: TenantId;
  }
}
