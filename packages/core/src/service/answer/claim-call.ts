// Of all the pages that show a client call, one may run its handler.
import { hash } from "node:crypto";
import type { StoredRecord } from "@b4run/sdk/storage";
import { B4Error, fromStorage } from "../../errors.ts";
import { issued, takesAnswer } from "../../waits/records.ts";
import { type Asker, authoriseUpdateAndRead, findThread } from "../access.ts";
import type { Runtime } from "../runtime.ts";

export interface Claim {
  threadId: string;
  toolCallId: string;
  /** Chosen by the page, so that it can ask again after a lost answer or a reload. */
  claimant: string;
}

/** `held` is a claim that the same claimant won before. `lost` is another's, or a call that is not open. */
export type ClaimOutcome = "won" | "held" | "lost";

/** A claim never lapses: the server cannot tell a page that has died from one that did the work and is offline. */
export async function claimCall(runtime: Runtime, asker: Asker, claim: Claim): Promise<ClaimOutcome> {
  const { threadId, toolCallId, claimant } = claim;
  const { calls, records } = runtime.stores;
  const info = await findThread(runtime, threadId);
  if (!info) throw new B4Error("thread_not_found");
  const call = await fromStorage(calls.get(threadId, toolCallId));
  // The policy is asked what it would be asked of the call's result.
  await authoriseUpdateAndRead(runtime, {
    asker,
    info,
    routeId: call?.routeId ?? info.routeId,
    resuming: true,
  });
  if (call?.kind !== "client" || !takesAnswer(call, Date.now())) return "lost";

  // A record of its own, as the call's may be in an app's store. Being settled, it is loaded by no turn, and it is
  // pruned only once its call has expired.
  const id = `b4claim_${hash("sha256", JSON.stringify(toolCallId))}`;
  const holder = hash("sha256", JSON.stringify([asker.principal?.id, claimant]));
  const record: StoredRecord = {
    ...issued(call, { toolCallId: id, kind: "claim", name: call.name, data: holder }),
    status: "voided",
    settledAt: call.expiresAt,
  };
  const outcome = await fromStorage(records.write(threadId, { records: [{ record, was: "absent" }] }));
  if (outcome === "committed") return "won";
  const earlier: StoredRecord | undefined = await fromStorage(calls.get(threadId, id));
  return earlier?.data === holder ? "held" : "lost";
}
