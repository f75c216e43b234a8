// Threads whose tool sleeps until a given time, on the route `/waits` of the studies' app.
import { join } from "node:path";
import { newThread, user } from "../lib/client.ts";
import { measure } from "../lib/measure.ts";
import { type Server, start } from "../lib/processes.ts";
import { B4 } from "../lib/targets.ts";
import { HEAP_PROBE } from "./study.ts";

export function startWaiter(model: Server, url: string | undefined, dir?: string): Promise<Server> {
  const env = { ...B4.env, ...(url && { B4_DATABASE_URL: url }) };
  const target = { ...B4, args: [...HEAP_PROBE, ...B4.args], cwd: join(import.meta.dirname, "app"), env };
  return start(target, model, dir);
}

async function post({ url }: Server, path: string, threadId: string, messages: object[]): Promise<string> {
  const response = await fetch(new URL(path, url), {
    method: "POST",
    headers: { "content-type": "application/json", prefer: "respond-async" },
    body: JSON.stringify({ threadId, runId: crypto.randomUUID(), messages }),
  });
  return response.text();
}

/** The events that a reload of the thread gets. */
export function reload(server: Server, threadId: string): Promise<string> {
  return post(server, "/copilotkit/agent/waits/connect", threadId, []);
}

export function checkWaits(events: string): void {
  if (!events.includes('"kind":"timer"') || !events.includes("RUN_FINISHED"))
    throw new Error(`The thread does not wait for a timer: ${events.slice(-400)}`);
}

/** Starts so many turns through the server, and resolves to their threads' ids once all wait. */
export async function setAlarms(server: Server, count: number, dueAt: number): Promise<string[]> {
  const ids: string[] = [];
  await measure(server, { count, seconds: 120, clients: 16 }, async () => {
    const { threadId } = newThread();
    checkWaits(await post(server, "/agui/waits", threadId, [user(`call=alarm times=${dueAt}`)]));
    ids.push(threadId);
  });
  if (ids.length < count) throw new Error(`Only ${ids.length} of ${count} threads wait.`);
  return ids;
}
