// Stands in for your own database. It forgets refunds when the server stops.
import { ToolError } from "@b4run/sdk";
import type { TenantId } from "./tenants.ts";

interface Order {
  tenantId: TenantId;
  id: string;
  item: string;
  usd: number;
  refund: "none" | "pending" | "made";
}

const orders: Order[] = [
  { tenantId: "acme", id: "A-1", item: "Bird seed", usd: 12, refund: "none" },
  { tenantId: "acme", id: "A-2", item: "Rocket skates", usd: 480, refund: "none" },
  { tenantId: "acme", id: "A-3", item: "Anvil", usd: 250, refund: "none" },
  { tenantId: "acme", id: "A-4", item: "Catapult", usd: 900, refund: "none" },
  { tenantId: "globex", id: "G-1", item: "Hammock", usd: 90, refund: "none" },
];

/** b4 keeps tenants' threads apart. Keeping your own data apart is up to queries such as this. */
export function getOrder(tenantId: TenantId, id: string): Order {
  const order = orders.find((it) => it.tenantId === tenantId && it.id === id);
  if (!order) throw new ToolError(`There is no order ${id}.`);
  return order;
}

/** One refund for an order, or many small ones could add up to one that needs approval. */
export function beginRefund(tenantId: TenantId, id: string, usd: number): void {
  const order = getOrder(tenantId, id);
  if (order.refund !== "none") throw new ToolError(`Order ${id} has a refund already.`);
  if (usd > order.usd) throw new ToolError(`Order ${id} cost only $${order.usd}.`);
  order.refund = "pending";
}

export function setRefund(tenantId: TenantId, id: string, refund: Order["refund"]): void {
  getOrder(tenantId, id).refund = refund;
}
