// Stands in for your own database. It forgets refunds when the server stops.
import { ToolError } from "@b4run/sdk";
import type { TenantId } from "./tenants.ts";

interface Order {
  tenantId: TenantId;
  id: string;
  item: string;
  usd: number;
  isRefunded: boolean;
}

const orders: Order[] = [
  { tenantId: "acme", id: "A-1", item: "Bird seed", usd: 12, isRefunded: false },
  { tenantId: "acme", id: "A-2", item: "Rocket skates", usd: 480, isRefunded: false },
  { tenantId: "acme", id: "A-3", item: "Anvil", usd: 250, isRefunded: false },
  { tenantId: "globex", id: "G-1", item: "Hammock", usd: 90, isRefunded: false },
];

/** b4 keeps tenants' threads apart. Keeping your own data apart is up to queries such as this. */
export function getOrder(tenantId: TenantId, id: string): Order {
  const order = orders.find((it) => it.tenantId === tenantId && it.id === id);
  if (!order) throw new ToolError(`There is no order ${id}.`);
  return order;
}
