import type { Principal, ThreadAccessRequest } from "@b4run/sdk";
import type { ThreadEdit, ThreadInfo } from "@b4run/sdk/storage";
import { z } from "zod";
import { callApp, withinLimit } from "../app-code.ts";
import type { RunRequest } from "../decide/request.ts";
import { B4Error, fromStorage } from "../errors.ts";
import { MAX_ID_LENGTH } from "../limits.ts";
import { isSameThread } from "../public/thread-view.ts";
import type { Runtime } from "./runtime.ts";

/** Who a request comes from. */
export interface Asker {
  /** Undefined only in an app that has no sign-in. */
  principal: Principal | undefined;
  /** Undefined only in an app that has no `tenantOf`. */
  tenantId: string | undefined;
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

export function isOwner({ principal }: Asker, { ownerId }: ThreadInfo): boolean {
  return ownerId === principal?.id;
}

/** The wall. Ids may repeat across tenants, so it also stands in an app that has dropped its `tenantOf`. */
function isWithinTenant(asker: Asker, info: ThreadInfo): boolean {
  return info.tenantId === asker.tenantId || (info.tenantId === undefined && isOwner(asker, info));
}

export async function isAllowed(
  { threadAccess, config, logger }: Runtime,
  question: Question,
): Promise<boolean> {
  const { action, asker, info, routeId, resuming = false } = question;
  const { principal, tenantId } = asker;
  if (info && !isWithinTenant(asker, info)) {
    if (tenantId === undefined)
      logger.warn({ threadId: info.id }, "The thread has a tenant, so it stays closed without tenantOf");
    return false;
  }
  if (!threadAccess) return !principal || !info || isOwner(asker, info);

  // A thread that has no tenant yet is judged as it will be once it has joined its owner's.
  const thread = info && {
    id: info.id,
    ownerId: info.ownerId,
    tenantId,
    metadata: structuredClone(info.metadata),
  };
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
  return joinTenant(runtime, asker, info);
}

/** For an update whose answer can show the thread. */
export async function authoriseUpdateAndRead(
  runtime: Runtime,
  question: Omit<Question, "action"> & { info: ThreadInfo },
): Promise<ThreadInfo> {
  for (const action of ["update", "read"] as const)
    if (!(await isAllowed(runtime, { ...question, action }))) throw new B4Error("forbidden");
  return joinTenant(runtime, question.asker, question.info);
}

/** A thread with no tenant joins the first from which its owner opens it. */
async function joinTenant(runtime: Runtime, { tenantId }: Asker, info: ThreadInfo): Promise<ThreadInfo> {
  if (info.tenantId === tenantId) return info;
  const joined = await editJudged(runtime, info, () => ({ tenantId }));
  if (joined.tenantId !== tenantId) throw new B4Error("thread_not_found");
  return joined;
}

/** Needs no lease. It edits the thread that was judged, and never one that has taken its id since. */
export async function editJudged(
  { stores }: Runtime,
  judged: ThreadInfo,
  edit: (current: ThreadInfo) => ThreadEdit,
): Promise<ThreadInfo> {
  const edited = await fromStorage(
    stores.threads.editThread(judged.id, (current) => {
      if (!isSameThread(judged, current)) throw new B4Error("thread_not_found");
      return edit(current);
    }),
  );
  if (!edited) throw new B4Error("thread_not_found");
  return edited;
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
    const factsOf = (it?: ThreadInfo): string =>
      JSON.stringify([it?.createdAt, it?.ownerId, it?.tenantId, resuming]);
    if (factsOf(info) === judged) return;
    const question = { asker, routeId: request.route, resuming };
    if (!info) await authorise(runtime, { ...question, action: "create", info });
    // A run can send the transcript, and its model can be asked to repeat it.
    judged = factsOf(info && (await authoriseUpdateAndRead(runtime, { ...question, info })));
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
