import type { Principal, ThreadAccessRequest } from "@b4run/sdk";
import type { ThreadInfo } from "@b4run/sdk/storage";
import { z } from "zod";
import { callApp, withinLimit } from "../app-code.ts";
import type { RunRequest } from "../decide/request.ts";
import { B4Error, fromStorage } from "../errors.ts";
import { MAX_ID_LENGTH } from "../limits.ts";
import type { Runtime } from "./runtime.ts";

/** Who a request comes from. */
export interface Asker {
  /** Undefined only in an app that has no sign-in. */
  principal: Principal | undefined;
  tenantId?: string;
  /** On their own machine, under `b4 dev`. */
  isDeveloper?: boolean;
}

const tenantIdSchema = z.string().min(1).max(MAX_ID_LENGTH);

/** In an app with `tenantOf`, nobody gets any further without a tenant. */
export async function findTenant(
  { tenantOf, config }: Runtime,
  principal: Principal | undefined,
): Promise<string | undefined> {
  if (!tenantOf) return undefined;
  if (!principal) throw new B4Error("unauthenticated");
  const call = { name: "tenantOf", returns: tenantIdSchema, limitMs: config.server.agui.limits.hookMs };
  return callApp(call, () => tenantOf(principal)).catch((error: unknown) => {
    const message = "The server could not tell which tenant you belong to. Its log has the cause.";
    throw new B4Error("forbidden", { message, cause: B4Error.from(error).cause ?? error });
  });
}

interface Question {
  action: ThreadAccessRequest["action"];
  asker: Asker;
  info: ThreadInfo | undefined;
  routeId?: string;
  resuming?: boolean;
}

export async function isAllowed(
  { threadAccess, config, logger }: Runtime,
  question: Question,
): Promise<boolean> {
  const { action, asker, info, routeId, resuming = false } = question;
  const { principal } = asker;
  if (!threadAccess) return !principal || !info || info.ownerId === principal.id;

  const thread = info && { id: info.id, ownerId: info.ownerId, metadata: structuredClone(info.metadata) };
  try {
    const verdict: unknown = await withinLimit(
      "The thread access policy",
      config.server.agui.limits.hookMs,
      () => threadAccess({ action, principal, thread, routeId, resuming }),
    );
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
  return fromStorage(stores.threads.getThread(threadId));
}

/** An existing thread that the principal may act on. */
export async function authorisedThread(
  runtime: Runtime,
  asker: Asker,
  action: "read" | "update" | "delete",
  threadId: string,
): Promise<ThreadInfo> {
  const info = await findThread(runtime, threadId);
  if (!info) throw new B4Error("thread_not_found");
  await authorise(runtime, { action, asker, info });
  return info;
}

/**
 * Makes the check of one run. It is called before the lease, so that a stranger can never hold a thread, and
 * again under it. The policy is asked twice only if the facts have changed, as when a rival created the thread.
 */
export function runAccess(
  runtime: Runtime,
  asker: Asker,
  request: RunRequest,
): (info: ThreadInfo | undefined) => Promise<void> {
  let judged: string | undefined;
  return async (info) => {
    const resuming = runtime.threadAccess !== undefined && (await isResuming(runtime, request));
    const facts = JSON.stringify([info?.createdAt, info?.ownerId, resuming]);
    if (facts === judged) return;
    const question = { asker, info, routeId: request.route, resuming };
    await authorise(runtime, { ...question, action: info ? "update" : "create" });
    // A run can send the transcript, and its model can be asked to repeat it.
    if (info && !(await isAllowed(runtime, { ...question, action: "read" }))) throw new B4Error("forbidden");
    judged = facts;
  };
}

async function isResuming({ stores }: Runtime, { threadId, messages, resume }: RunRequest): Promise<boolean> {
  if (resume.length > 0 || messages.at(-1)?.role === "tool") return true;
  const answered = new Set(
    messages.flatMap((message) => (message.role === "tool" ? [message.toolCallId] : [])),
  );
  if (answered.size === 0) return false;

  const outstanding = await fromStorage(stores.calls.listOutstanding(threadId));
  return outstanding.some(({ kind, toolCallId }) => kind === "client" && answered.has(toolCallId));
}
