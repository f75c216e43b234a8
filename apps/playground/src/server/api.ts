import { z } from "zod";
import { authorization } from "../state/settings.ts";
import { readRefusal } from "./failure.ts";

/** A thread, and the concrete path of its route. */
export interface Address {
  path: string;
  threadId: string;
}

const routeSchema = z.object({
  /** May hold `[param]` segments. */
  id: z.string(),
  description: z.string().default(""),
  takesClientTools: z.boolean(),
  suggestedPrompts: z.array(z.string()),
});
export type Route = z.infer<typeof routeSchema>;

const threadsSchema = z.object({
  threads: z.array(z.object({ id: z.string(), name: z.string().nullish(), updatedAt: z.coerce.date() })),
});
export type ThreadSummary = z.infer<typeof threadsSchema>["threads"][number];

/** Loose, since the rest of it tells whether the thread has changed. */
const standingSchema = z.looseObject({
  pendingCalls: z.array(z.object({ toolCallId: z.string(), expiresAt: z.number() })).default([]),
  queuedRuns: z.number().default(0),
});

/** `fetch` with the user's credentials. It rejects with a `Failure` when the server refuses. */
export async function request(url: string, init: RequestInit = {}): Promise<Response> {
  const headers = new Headers(init.headers);
  if (authorization.peek()) headers.set("authorization", authorization.peek());
  const response = await fetch(url, { ...init, headers });
  if (!response.ok) throw await readRefusal(response);
  return response;
}

async function get<Body>(url: string, schema: z.ZodType<Body>): Promise<Body> {
  return schema.parse(await (await request(url)).json());
}

const agentId = (path: string): string => encodeURIComponent(path.slice(1) || "/");

export const runUrl = ({ path }: Address): string => `/agui/${agentId(path)}`;
export const connectUrl = ({ path }: Address): string => `/copilotkit/agent/${agentId(path)}/connect`;

export function fetchRoutes(): Promise<Route[]> {
  return get("/playground/api/routes", z.array(routeSchema));
}

export async function fetchThreads(path: string): Promise<ThreadSummary[]> {
  return (await get(`/copilotkit/threads?agentId=${agentId(path)}`, threadsSchema)).threads;
}

export function fetchStanding({ threadId }: Address): Promise<z.infer<typeof standingSchema>> {
  return get(`/playground/api/standing?threadId=${encodeURIComponent(threadId)}`, standingSchema);
}

export async function stopRun({ path, threadId }: Address): Promise<void> {
  await request(`/copilotkit/agent/${agentId(path)}/stop/${encodeURIComponent(threadId)}`, {
    method: "POST",
  });
}
