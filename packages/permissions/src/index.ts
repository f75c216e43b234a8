import type { PermissionsConfig } from "@b4run/sdk";

/** `name` is the tool's own, matched exactly. A rule under one key says nothing about the other. */
export type PermissionRequest =
  | { key: "clientTool"; name: string }
  | {
      key: "tool";
      name: string;
      /** A name that stands for it and others, such as `files_*`. */
      group?: string;
      /** The route lists it in `tools.approve`, and no "always" covers it. */
      needsApproval?: boolean;
      /** Its rule names who must approve, so no `allow` and no mode stands in for them. */
      namesApprover?: boolean;
    };

export type PermissionVerdict = "allow" | "deny" | "ask";

/** Tools are allowed by default, and a deny wins over every allow and every mode. */
export function checkPermission(rules: PermissionsConfig, request: PermissionRequest): PermissionVerdict {
  const { key, name } = request;
  const group = key === "tool" ? request.group : undefined;
  const isIn = (list: readonly string[] = []): boolean => list.some((it) => it === name || it === group);
  if (isIn(rules.deny?.[key])) return "deny";
  if (key === "clientTool" || !request.needsApproval) return "allow";
  const isWaived = isIn(rules.allow?.tool) || rules.mode === "bypass";
  if (isWaived && !request.namesApprover) return "allow";
  return rules.mode === "non-interactive" ? "deny" : "ask";
}
