// The approvals of tools with a `by` rule. That rule and the tenant say who decides, and the thread's policy does not:
// an approver learns of one call, and gains no access to its thread.
import type { Principal } from "@b4run/sdk";
import type { StoredRecord } from "@b4run/sdk/storage";
import { withinLimit } from "../../app-code.ts";
import { B4Error, fromStorage } from "../../errors.ts";
import { inPool } from "../../in-pool.ts";
import { accepts, namesApprover } from "../../tools/approval-rule.ts";
import { parseInput } from "../../tools/server-tool.ts";
import {
  inboxLookup,
  type ListedApproval,
  listedApproval,
  readApproval,
} from "../../waits/approval-record.ts";
import { readDecision } from "../../waits/approvals.ts";
import { takesAnswer } from "../../waits/records.ts";
import type { Asker } from "../access.ts";
import type { RouteMatch } from "../routes.ts";
import type { Runtime } from "../runtime.ts";
import { answerWait } from "./answer-wait.ts";
import { restorePrincipal } from "./approvers.ts";

const PAGE_SIZE = 100;
/** A request ends at the page that takes it to either of these. */
const MAX_LISTED = 1000;
const MAX_JUDGED = 10_000;
const JUDGED_AT_ONCE = 16;

export interface Inbox {
  approvals: ListedApproval[];
  /** There may be more: this is the `after` of the request that lists them. */
  next?: string;
}

export interface Verdict {
  decision: "once" | "deny";
  reason?: string | null;
}

type FindRoute = (path: string) => RouteMatch | undefined;

/** Oldest first. */
export async function listApprovals(
  runtime: Runtime,
  findRoute: FindRoute,
  asker: Asker,
  start: string | undefined,
): Promise<Inbox> {
  if (start !== undefined && !/^\d{1,15}$/.test(start))
    throw new B4Error("invalid_envelope", { message: "`after` must be the `next` of an earlier response." });
  const ifTheirs = judgeFor(runtime, findRoute, asker);
  const lookup = inboxLookup(asker.tenantId);
  const approvals: ListedApproval[] = [];
  let after = start === undefined ? undefined : Number(start);

  for (let judged = 0; judged < MAX_JUDGED && approvals.length < MAX_LISTED; judged += PAGE_SIZE) {
    const query = { status: "outstanding", after, limit: PAGE_SIZE } as const;
    const page = await fromStorage(runtime.stores.records.find(lookup, query));
    const theirs = new Map<StoredRecord, ListedApproval | undefined>();
    await inPool(page.records, JUDGED_AT_ONCE, async (it) => void theirs.set(it, await ifTheirs(it)));
    approvals.push(...page.records.flatMap((it) => theirs.get(it) ?? []));
    after = page.next;
    if (after === undefined) return { approvals };
  }
  return { approvals, next: String(after) };
}

/** Resolves once the decision is on disk. The turn then goes on by itself, as its requester. */
export async function decideApproval(
  runtime: Runtime,
  findRoute: FindRoute,
  asker: Asker,
  id: string,
  verdict: Verdict,
): Promise<void> {
  const found = runtime.stores.records.find(inboxLookup(asker.tenantId), {
    status: "outstanding",
    toolCallId: id,
    limit: 1,
  });
  const [record] = (await fromStorage(found)).records;
  const approval = record && (await judgeFor(runtime, findRoute, asker)(record));
  if (!approval) throw new B4Error("approval_not_found");

  const result = readDecision({ interruptId: id, status: "resolved", payload: verdict });
  if (!result) throw new B4Error("invalid_envelope");
  if (asker.principal?.id !== approval.requesterId) result.answeredBy = asker.principal?.id;
  if (!(await answerWait(runtime, record, result))) throw new B4Error("approval_not_found");
}

/** Makes one request's test of an approval of its tenant, which gives the approval if the asker may decide it now. */
function judgeFor(
  runtime: Runtime,
  findRoute: FindRoute,
  { principal: approver, tenantId }: Asker,
): (record: StoredRecord) => Promise<ListedApproval | undefined> {
  const { hookMs } = runtime.config.server.agui.limits;
  const requesters = new Map<string, Promise<Principal | undefined>>();

  function findRequester(id: string): Promise<Principal | undefined> {
    const found = requesters.get(id) ?? restorePrincipal(runtime, id, tenantId);
    requesters.set(id, found);
    return found;
  }

  async function mayDecide(routeId: string, { tool, input, requesterId }: ListedApproval): Promise<boolean> {
    if (!approver || requesterId === undefined) return false;
    const serverTool = findRoute(routeId)?.route.serverTools.find((it) => it.definition.name === tool);
    // A deploy has removed the rule or the tool, so the call is the requester's own business again.
    if (!serverTool || !namesApprover(serverTool)) return approver.id === requesterId;

    const requester = approver.id === requesterId ? approver : await findRequester(requesterId);
    if (!requester) return false;
    const parse = (): ReturnType<typeof parseInput> => parseInput(serverTool, structuredClone(input));
    const parsed = await withinLimit(`The inputSchema of the tool ${tool}`, hookMs, parse);
    // After a deploy has changed the schema the call cannot run, and its requester can clear it away.
    if ("error" in parsed) return approver.id === requesterId;
    return accepts({ hookMs }, serverTool, { approver, requester, input: parsed.value });
  }

  return async (record) => {
    const data = readApproval(record);
    if (!data || !takesAnswer(record, Date.now())) return undefined;
    const approval = listedApproval(record, data);
    try {
      return (await mayDecide((record.within ?? record).routeId, approval)) ? approval : undefined;
    } catch (error) {
      // One call that the app's code cannot judge must not close the whole inbox.
      const { code, cause: err } = B4Error.from(error);
      const fields = { threadId: record.threadId, approvalId: approval.id, err };
      if (code !== "refused") runtime.logger.error(fields, "Could not tell who may decide an approval");
      return undefined;
    }
  };
}
