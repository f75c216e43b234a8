import type { ThreadAccess } from "@b4run/sdk";

/** A manager may read their colleagues' threads. b4 never asks about another tenant's. */
const threadAccess: ThreadAccess = ({ action, principal, thread }) =>
  action === "create" ||
  thread?.ownerId === principal.id ||
  (action === "read" && principal.role === "manager");

export default threadAccess;
