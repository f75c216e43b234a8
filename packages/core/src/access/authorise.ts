import type { Principal, ThreadAccessRequest } from "@b4run/sdk";
import type { ThreadInfo } from "@b4run/sdk/storage";
import { B4Error, failAs } from "../errors.ts";
import type { Runtime } from "../runtime.ts";

interface Question {
  action: ThreadAccessRequest["action"];
  principal: Principal | undefined;
  info: ThreadInfo | undefined;
  routeId?: string;
  resuming?: boolean;
}

export async function isAllowed({ threadAccess, logger }: Runtime, question: Question): Promise<boolean> {
  const { action, principal, info, routeId, resuming = false } = question;
  if (!threadAccess) return !principal || !info || info.ownerId === principal.id;

  const thread = info && { id: info.id, ownerId: info.ownerId, metadata: structuredClone(info.metadata) };
  try {
    const verdict: unknown = await threadAccess({ action, principal, thread, routeId, resuming });
    return verdict === true;
  } catch (err) {
    logger.error({ action, err }, "The thread access policy threw, so the request was denied");
    return false;
  }
}

/** A reader is not told whether a thread that it may not see exists. */
export async function authorise(runtime: Runtime, question: Question): Promise<void> {
  if (!(await isAllowed(runtime, question)))
    throw new B4Error(question.action === "read" ? "thread_not_found" : "forbidden");
}

export function findThread({ stores }: Runtime, threadId: string): Promise<ThreadInfo | undefined> {
  return failAs("storage_unavailable", () => stores.threads.getThread(threadId));
}

/** An existing thread that the principal may act on. */
export async function authorisedThread(
  runtime: Runtime,
  principal: Principal | undefined,
  action: "read" | "update" | "delete",
  threadId: string,
): Promise<ThreadInfo> {
  const info = await findThread(runtime, threadId);
  if (!info) throw new B4Error("thread_not_found");
  await authorise(runtime, { action, principal, info });
  return info;
}
