// Ties the address, the app, the thread list and the open threads together.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { app, appFailure, loadApp, path } from "./app.ts";
import { Conversation } from "./conversation.ts";
import { place, startThread } from "./place.ts";
import { authorization } from "./settings.ts";
import { forgetThreads, loadThreads } from "./threads.ts";

export const conversation = signal<Conversation>();

const threadId = computed(() => place.value.threadId);
/** Kept, so that a run goes on while the user looks at another thread. */
const opened = new Map<string, Conversation>();

/** Changes when a run starts or ends, which is when the list or the app may prove to be different. */
const milestone = computed(() => {
  const { status = "loading", title, messages } = conversation.value?.snapshot.value ?? {};
  return status === "loading"
    ? undefined
    : JSON.stringify([threadId.value, status, title, messages?.[0]?.delivery]);
});

export function startWorkspace(): void {
  effect(() => {
    const routes = app.value?.routes ?? [];
    const first = routes.find(({ id }) => id === "/chat") ?? routes[0];
    if (first && !place.value.routeId) place.value = { ...place.value, routeId: first.id };
  });
  path.subscribe(forgetThreads);
  effect(() => {
    const [at, id] = [path.value, threadId.value];
    conversation.value = at === undefined ? undefined : untracked(() => open(at, id));
  });
  effect(() => {
    // Only the thread on screen, since a browser has few connections to a server.
    const shown = conversation.value;
    return untracked(() => shown?.follow());
  });
  milestone.subscribe((reached) => reached && refresh());
  // `b4 dev` reloads the app while the user is in their editor.
  addEventListener("focus", refresh);
  refresh();
}

/** Drops all that was loaded, as another user may see other threads. A thread that wanted the header stays open. */
export function signIn(header: string): void {
  const shown = conversation.value?.snapshot.value;
  for (const it of opened.values()) it.close();
  opened.clear();
  batch(() => {
    authorization.value = header;
    app.value = appFailure.value = undefined;
    if (shown && shown.error?.code !== "unauthenticated") startThread();
  });
  void loadApp();
}

function refresh(): void {
  void loadApp();
  void loadThreads();
}

function open(at: string, id: string): Conversation {
  const key = JSON.stringify([at, id]);
  const { routeId } = place.value;
  const route = computed(() => app.value?.routes.find((it) => it.id === routeId));
  const found = opened.get(key) ?? new Conversation(at, id, route);
  opened.set(key, found);
  return found;
}
