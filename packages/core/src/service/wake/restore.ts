// Who work runs as when no request of theirs is at hand.
import type { Principal } from "@b4run/sdk";
import { isJsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";
import { callApp } from "../../app-code.ts";
import { B4Error } from "../../errors.ts";
import { type Asker, findTenant } from "../access.ts";
import type { Runtime } from "../runtime.ts";

/** All that is stored of whoever began some work. */
export interface Requester {
  principalId?: string;
  tenantId?: string;
}

/**
 * Work that is "gone" is cancelled. Work that "needs-request" waits for its requester to come back. It rejects if
 * the app's code fails, which says nothing about the principal, so the caller tries again later.
 */
export async function restoreAsker(
  runtime: Runtime,
  { principalId: id, tenantId }: Requester,
): Promise<Asker | "gone" | "needs-request"> {
  const { restore, hasSignIn, config } = runtime;
  // Work from before the app had sign-in must not run with nobody's rights, which are everybody's.
  if (id === undefined) return hasSignIn ? "needs-request" : { principal: undefined, tenantId: undefined };
  if (!restore) return "needs-request";

  const returns = z
    .custom<Principal>(
      (value) => isJsonObject(value) && value.id === id,
      "expected the principal with the id that it was given, or null",
    )
    .nullish();
  const call = { name: "restore", returns, limitMs: config.server.agui.limits.hookMs };
  const principal = await callApp(call, () => restore({ id, tenantId })).catch((error: unknown) => {
    if (B4Error.from(error).code === "refused") return null;
    throw error;
  });
  if (!principal) return "gone";

  // The same id in another tenant is another person.
  const current = await findTenant(runtime, principal);
  return tenantId === undefined || current === tenantId ? { principal, tenantId: current } : "gone";
}
