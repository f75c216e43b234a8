import type { PermissionsConfig } from "@b4run/sdk";

/** `name` is the tool's own, matched exactly. A rule under one key says nothing about the other. */
export type PermissionRequest =
  | { key: "clientTool"; name: string }
  | {
      key: "tool";
      name: string;
      /** The route lists it in `tools.approve`, and no "always" covers it. */
      needsApproval?: boolean;
      /** Its rule names who must approve, so no `allow` and no mode stands in for them. */
      namesApprover?: boolean;
    };

export type PermissionVerdict = "allow" | "deny" | "ask";

/** Tools are allowed by default, and a deny wins over every allow and every mode. */
export function checkPermission(rules: PermissionsConfig, request: PermissionRequest): PermissionVerdict {
  const { key, name } = request;
  if (rules.deny?.[key]?.includes(name)) return "deny";
  if (key === "clientTool" || !request.needsApproval) return "allow";
  const isWaived = rules.allow?.tool?.includes(name) || rules.mode === "bypass";
  if (isWaived && !request.namesApprover) return "allow";
  return rules.mode === "non-interactive" ? "deny" : "ask";
}
