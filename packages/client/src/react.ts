"use client";
import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import type { Client } from "./client.ts";
import type { Shapes, Thread, ThreadActions, ThreadOptions } from "./thread-api.ts";
import type { Snapshot } from "./types.ts";

/**
 * Shows a thread, and follows it while the component is mounted. Make `client` once, outside the component. A new
 * `id` or `route` opens another thread, and what the last one had yet to deliver is still delivered.
 */
export function useThread<Schemas, State = unknown, Output = unknown>(
  client: Client,
  options: ThreadOptions<Schemas> & Shapes<State, Output>,
): Snapshot<State, Output> & ThreadActions<State, Output> {
  const { id, route } = options;
  const open = (): { client: Client; id?: string; route: string; thread: Thread<State, Output> } => ({
    client,
    id,
    route,
    thread: client.thread(options),
  });
  const [opened, setOpened] = useState(open);
  const { thread } = opened;
  // A page may put a new thread's id in its URL, and hand it back.
  const isSameId = id === opened.id || id === thread.id;
  if (client !== opened.client || route !== opened.route || !isSameId) setOpened(open);
  else if (id !== opened.id) setOpened({ ...opened, id });

  useEffect(() => thread.configure({ tools: undefined, context: undefined, props: undefined, ...options }));
  const snapshot = useSyncExternalStore(thread.subscribe, thread.getSnapshot, thread.getSnapshot);
  return useMemo(() => ({ ...thread, ...snapshot }), [thread, snapshot]);
}
