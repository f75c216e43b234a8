// Stands in for your own table of users.
import type { TenantId } from "./tenants.ts";

export interface User {
  id: string;
  tenant: TenantId;
  role: "agent" | "manager";
}

// Types `principal` and `tenantId` in every tool, hook, policy and test.
declare module "@b4run/sdk" {
  interface Register {
    principal: User;
    tenantId: TenantId;
  }
}

export const users: readonly User[] = [
  { id: "ann", tenant: "acme", role: "agent" },
  { id: "bob", tenant: "acme", role: "agent" },
  { id: "meg", tenant: "acme", role: "manager" },
  { id: "gus", tenant: "globex", role: "manager" },
];

export function findUser(id: unknown, tenant: unknown): User | null {
  return users.find((user) => user.id === id && user.tenant === tenant) ?? null;
}
