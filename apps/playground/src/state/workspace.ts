import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { fetchRoutes, fetchThreads, type Route, type ThreadSummary } from "../server/api.ts";
import { type Failure, toFailure } from "../server/failure.ts";
import { BUILT_IN_PROMPTS } from "../tools/built-in.ts";
import { offeredTools } from "../tools/toolbox.ts";
import { Conversation } from "./conversation.ts";
import { goTo, isNewThread, newThreadId, pathOf, place } from "./place.ts";
import { watch } from "./watch.ts";

export const routes = signal<Route[]>([]);
export const routesFailure = signal<Failure>();
export const route = computed(() => routes.value.find(({ id }) => id === place.value.routeId));
/** The route's own, or else ones that exercise the page's tools. */
export const suggestedPrompts = computed(() => {
  const { suggestedPrompts: own = [], takesClientTools = false } = route.value ?? {};
  return own.length === 0 && takesClientTools ? BUILT_IN_PROMPTS : own;
});
export const threads = signal<ThreadSummary[]>([]);
export const threadsFailure = signal<Failure>();
export const conversation = signal<Conversation>();
/** What a narrow screen shows. */
export const pane = signal<"threads" | "chat" | "inspector">("chat");

const path = computed(() => route.value && pathOf(place.value));
const threadId = computed(() => place.value.threadId);
/** Kept, so that a run goes on while the user looks at another thread. */
const opened = new Map<string, Conversation>();

export function startWorkspace(): void {
  effect(() => {
    const fallback = routes.value.find(({ id }) => id === "/chat") ?? routes.value[0];
    if (!route.value && fallback) place.value = { routeId: fallback.id, params: {}, threadId: newThreadId() };
  });
  path.subscribe(() => (threads.value = []));
  effect(() => {
    const [at, id] = [path.value, threadId.value];
    conversation.value = at === undefined ? undefined : untracked(() => open(at, id));
  });
  effect(() => {
    // The list changes when a run starts and when it ends.
    if (path.value !== undefined && conversation.value?.activity.value !== "sending") void loadThreads();
  });
  effect(() => {
    // Only the thread on screen, since a browser has few connections to a server.
    const shown = conversation.value;
    const left = new AbortController();
    if (shown && !shown.isBusy.value && !shown.failure.value) untracked(() => void watch(shown, left.signal));
    return () => left.abort();
  });
  // `b4 dev` reloads the app while the user is in their editor.
  addEventListener("focus", () => {
    if (routesFailure.value === undefined) void fetchRoutes().then(showRoutes, () => undefined);
  });
  void loadRoutes();
}

export function loadRoutes(): Promise<void> {
  return fetchRoutes().then(showRoutes, (error: unknown) => void (routesFailure.value = toFailure(error)));
}

/** Drops all that was loaded, as another user may see other threads. */
export function startOver(): void {
  const wasOpen = conversation.value !== undefined;
  opened.clear();
  routes.value = [];
  if (wasOpen) startThread();
  void loadRoutes();
}

export function startThread(changes: Partial<typeof place.value> = {}): void {
  goTo({ ...place.value, ...changes, threadId: newThreadId() });
}

function showRoutes(found: Route[]): void {
  batch(() => {
    routes.value = found;
    routesFailure.value = undefined;
  });
}

function open(at: string, id: string): Conversation {
  const key = JSON.stringify([at, id]);
  const { routeId } = place.value;
  const known = opened.get(key);
  const found =
    known ??
    new Conversation({ path: at, threadId: id }, () =>
      routes.value.some((it) => it.id === routeId && it.takesClientTools) ? offeredTools.value : [],
    );
  opened.set(key, found);
  const isUnused = isNewThread(id) && found.messages.value.length === 0;
  // Loading would discard what a failed request has yet to deliver.
  if (!isUnused && !found.isBusy.value && !found.failure.value) void found.load();
  return found;
}

let latestLoad = 0;

async function loadThreads(): Promise<void> {
  const load = ++latestLoad;
  try {
    const found = await fetchThreads(path.peek() ?? "");
    if (load !== latestLoad) return;
    threads.value = found;
    threadsFailure.value = undefined;
  } catch (error) {
    if (load === latestLoad) threadsFailure.value = toFailure(error);
  }
}
