import { type ClientOptions, request, requestJson } from "./http.ts";
import type { Shapes, Thread, ThreadOptions } from "./thread-api.ts";
import { createThread } from "./thread.ts";

export interface ThreadQuery {
  /** Only this route's threads. */
  route?: string;
  includeArchived?: boolean;
  /** 50 by default, and at most 200. */
  limit?: number;
  /** The `next` of the page before. */
  after?: string;
}

export interface ThreadSummary {
  id: string;
  route: string;
  /** Its given title, or else the start of its first message. */
  title: string | undefined;
  isArchived: boolean;
  updatedAt: Date;
}

export interface ThreadPage {
  /** Newest first. */
  threads: ThreadSummary[];
  next: string | undefined;
}

/** Someone else's call, which this user may decide. */
export interface ApprovalRequest {
  id: string;
  threadId: string;
  tool: string;
  input: unknown;
  message: string;
  requesterId: string;
}

/** What an approval with "always" leaves behind. */
export interface Grant {
  id: string;
  routeId: string;
  tool: string;
}

/** Each promise rejects with a `ClientError`. */
export interface Client {
  /** Sends nothing until the thread is loaded, listened to or spoken in. */
  thread<Schemas, State = unknown, Output = unknown>(
    options: ThreadOptions<Schemas> & Shapes<State, Output>,
  ): Thread<State, Output>;
  listThreads(query?: ThreadQuery): Promise<ThreadPage>;
  updateThread(id: string, changes: { title?: string; isArchived?: boolean }): Promise<void>;
  deleteThread(id: string): Promise<void>;
  listApprovals(after?: string): Promise<{ approvals: ApprovalRequest[]; next?: string }>;
  decideApproval(id: string, verdict: { decision: "once" | "deny"; reason?: string }): Promise<void>;
  listGrants(): Promise<Grant[]>;
  revokeGrant(id: string): Promise<void>;
}

interface ListedThreads {
  threads: { id: string; agentId: string; name: string | null; archived: boolean; updatedAt: string }[];
  nextCursor: string | null;
}

export function createClient(options: ClientOptions): Client {
  if (typeof options.url !== "string")
    throw new TypeError("createClient needs the `url` where b4 is served.");

  function get<Body>(
    path: string,
    query: Record<string, string | number | boolean | undefined> = {},
  ): Promise<Body> {
    const given = Object.entries(query).flatMap(([key, value]) =>
      value === undefined ? [] : [[key, String(value)]],
    );
    return requestJson(options, `${path}?${new URLSearchParams(given).toString()}`, { method: "GET" });
  }

  async function change(method: string, path: string, id: string, body?: object): Promise<void> {
    await (await request(options, `${path}/${encodeURIComponent(id)}`, { method, body })).text();
  }

  function thread<Schemas, State, Output>(
    given: ThreadOptions<Schemas> & Shapes<State, Output>,
  ): Thread<State, Output>;
  function thread(given: ThreadOptions): Thread {
    if (!given.route) throw new TypeError('A thread needs a `route`, such as "/chat".');
    return createThread(options, given);
  }

  return {
    thread,

    async listThreads({ route: agentId, after: cursor, limit, includeArchived } = {}) {
      const page = await get<ListedThreads>("/copilotkit/threads", {
        agentId,
        cursor,
        limit,
        includeArchived,
      });
      const threads = page.threads.map((it) => ({
        id: it.id,
        route: it.agentId.replace(/^\/?/, "/"),
        title: it.name ?? undefined,
        isArchived: it.archived,
        updatedAt: new Date(it.updatedAt),
      }));
      return { threads, next: page.nextCursor ?? undefined };
    },

    updateThread: (id, { title: name, isArchived: archived }) =>
      change("PATCH", "/copilotkit/threads", id, { name, archived }),
    deleteThread: (id) => change("DELETE", "/threads", id),
    listApprovals: (after) => get("/approvals", { after }),
    decideApproval: (id, verdict) => change("POST", "/approvals", id, verdict),
    listGrants: async () => (await get<{ grants: Grant[] }>("/grants")).grants,
    revokeGrant: (id) => change("DELETE", "/grants", id),
  };
}
