// The tools that a principal has approved with "always". Without sign-in, grants are a thread's, and go with it.
import type { ListedGrant } from "@b4run/sdk/storage";
import { B4Error, fromStorage } from "../../errors.ts";
import { holderFor } from "../../waits/approvals.ts";
import type { Asker } from "../access.ts";
import type { Runtime } from "../runtime.ts";

export async function listGrants(
  { stores }: Runtime,
  { principal, tenantId }: Asker,
): Promise<ListedGrant[]> {
  return principal ? fromStorage(stores.threads.listGrants(holderFor(principal, tenantId))) : [];
}

export async function revokeGrant(
  { stores }: Runtime,
  { principal, tenantId }: Asker,
  id: string,
): Promise<void> {
  const wasTheirs =
    principal && (await fromStorage(stores.threads.revokeGrant(holderFor(principal, tenantId), id)));
  if (!wasTheirs) throw new B4Error("grant_not_found");
}
