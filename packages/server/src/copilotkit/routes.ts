import type { AgentCapabilities } from "@ag-ui/core";
import {
  B4Error,
  type Caller,
  nameOf,
  type RouteInfo,
  type RunService,
  type ThreadInfo,
} from "@b4run/core/service";
import { Hono } from "hono";
import { z } from "zod";
import { connect } from "../agui/connect.ts";
import { streamAgui, streamRun } from "../agui/large-events.ts";
import { capabilitiesOf } from "../agui/routes.ts";
import { readRunInput } from "../agui/run-input.ts";
import { id, ignoreMissingThread, readBody, toRoutePath } from "../http/request.ts";
import type { SignedIn } from "../http/sign-in.ts";

/** The release of CopilotKit whose runtime these routes stand in for. */
const RUNTIME_VERSION = "1.85.0";

const connectSchema = z.object({ threadId: id, runId: id.default(() => crypto.randomUUID()) });
const stopSchema = z.object({ runId: id.optional() });

/** What CopilotKit's `runtimeUrl` points at. */
export function copilotKitRoutes(service: RunService): Hono<SignedIn> {
  const agents = new Agents(service.routes);
  const app = new Hono<SignedIn>();

  app.get("/info", (c) =>
    c.json({
      version: RUNTIME_VERSION,
      mode: "sse",
      agents: agents.describe(),
      threadEndpoints: { list: true, inspect: false, mutations: false, realtimeMetadata: false },
      telemetryDisabled: true,
    }),
  );

  app.get("/threads", async (c) => c.json(await listThreads(c.var.caller, agents, c.req.query())));

  // Before the others, because a thread may be called "run" or "connect".
  app.post("/agent/:agentId{.+}/stop/:threadId", async (c) => {
    const { runId } = (await c.req.text()) === "" ? {} : await readBody(c, stopSchema);
    const stopped = await c.var.caller.cancel(c.req.param("threadId"), runId).catch(ignoreMissingThread);
    return c.json({ stopped: stopped ?? false });
  });

  app.post("/agent/:agentId{.+}/run", async (c) => {
    const run = await c.var.caller.start({
      ...(await readRunInput(c)),
      route: agents.pathOf(c.req.param("agentId")),
      caller: "browser",
      isRejoinable: true,
      runsCallsAtOnce: true,
    });
    return streamRun(c, run);
  });

  app.post("/agent/:agentId{.+}/connect", async (c) =>
    streamAgui(c, await connect(c.var.caller, await readBody(c, connectSchema))),
  );

  return app;
}

interface Agent {
  name: string;
  description: string;
  capabilities: AgentCapabilities;
}

/** CopilotKit's agents. An agent's id is its route's id without the first slash. */
class Agents {
  readonly #routes: readonly RouteInfo[];
  readonly #default: RouteInfo | undefined;

  constructor(routes: readonly RouteInfo[]) {
    // A route with a parameter has no one path to list.
    this.#routes = routes.filter((it) => !/\/\[\w+\](\/|$)/.test(it.id));
    const named = (path: string): RouteInfo | undefined => this.#routes.find((it) => it.id === path);
    this.#default =
      named("/default") ?? named("/chat") ?? (routes.length === 1 ? this.#routes[0] : undefined);
  }

  pathOf(agentId: string): string {
    return agentId === "default" && this.#default ? this.#default.id : toRoutePath(agentId);
  }

  describe(): Record<string, Agent> {
    const agents = this.#routes.map((route) => describe(route.id.slice(1), route));
    if (this.#default) agents.push(describe("default", this.#default));
    return Object.fromEntries(agents.filter(([name]) => name !== ""));
  }
}

function describe(name: string, route: RouteInfo): [string, Agent] {
  return [name, { name, description: route.description ?? "", capabilities: capabilitiesOf(route) }];
}

const PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 200;

const querySchema = z.object({
  agentId: z.string().optional(),
  limit: z.coerce.number().int().positive().default(PAGE_SIZE),
  cursor: z.coerce.number().int().nonnegative().default(0),
});

interface ListedThread {
  id: string;
  agentId: string;
  name: string | null;
  archived: false;
  createdAt: string;
  updatedAt: string;
}

/** Newest first. Without `agentId`, the threads of every agent. */
async function listThreads(
  caller: Caller,
  agents: Agents,
  query: unknown,
): Promise<{ threads: ListedThread[]; nextCursor: string | null }> {
  const { data } = querySchema.safeParse(query);
  if (!data) {
    throw new B4Error("invalid_envelope", {
      message: "limit must be a positive integer, and cursor the nextCursor of an earlier page.",
    });
  }
  const { agentId, cursor } = data;
  const limit = Math.min(data.limit, MAX_PAGE_SIZE);
  const { threads: found } = await caller.searchThreads({
    routeId: agentId === undefined ? undefined : agents.pathOf(agentId),
    sortBy: "updatedAt",
    order: "desc",
    offset: cursor,
    limit: limit + 1,
  });

  const threads: ListedThread[] = [];
  for (const thread of found.slice(0, limit)) {
    threads.push({
      id: thread.id,
      agentId: agentId ?? thread.routeId?.slice(1) ?? "",
      name: await nameFor(caller, thread),
      archived: false,
      createdAt: new Date(thread.createdAt).toISOString(),
      updatedAt: new Date(thread.updatedAt).toISOString(),
    });
  }
  return { threads, nextCursor: found.length > limit ? String(cursor + limit) : null };
}

/** A thread that has not run since 0.1.0 has no stored name. */
async function nameFor(caller: Caller, { id: threadId, name, routeId }: ThreadInfo): Promise<string | null> {
  if (name !== undefined || routeId === undefined) return name || null;
  const thread = await caller.getThread(threadId).catch(() => undefined);
  return nameOf(thread?.messages ?? []) || null;
}
