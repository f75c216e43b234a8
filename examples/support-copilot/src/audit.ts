// Stands in for your own notifications and audit log. A hook can be called twice, so key each row by `id`.
import type { Hooks } from "@b4run/sdk";

export const auditHooks: Hooks = {
  onApproval({ id, message, requesterId }, { tenantId }) {
    console.log("To the managers:", JSON.stringify({ id, tenantId, requesterId, message }));
  },
  onDecision({ id, input, decision, approverId }, { tenantId }) {
    console.log("Audit:", JSON.stringify({ id, tenantId, input, decision, approverId }));
  },
};
