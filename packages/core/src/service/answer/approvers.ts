import type { Principal } from "@b4run/sdk";
import type { ToolRules } from "../../tools/toolbox.ts";
import type { Route } from "../routes.ts";
import type { Runtime } from "../runtime.ts";
import { restoreAsker } from "../wake/restore.ts";

/** Someone of this tenant, as they are now. Undefined if they are gone, or the app has no `restore`. */
export async function restorePrincipal(
  runtime: Runtime,
  principalId: string,
  tenantId: string | undefined,
): Promise<Principal | undefined> {
  const restored = await restoreAsker(runtime, { principalId, tenantId });
  return typeof restored === "string" ? undefined : restored.principal;
}

/** What a run's tools need of the app for their approvals. */
export function approvalRules(
  runtime: Runtime,
  route: Route,
  tenantId: string | undefined,
): Pick<ToolRules, "findApprover" | "watchesApprovals"> {
  return {
    findApprover: (id) => restorePrincipal(runtime, id, tenantId),
    watchesApprovals: [runtime.config.hooks, route.hooks].some((it) => it?.onApproval ?? it?.onDecision),
  };
}
