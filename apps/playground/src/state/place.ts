import { signal } from "@preact/signals";

/** Where the user is. It lives in the URL's fragment, so reloading, links and Back all work. */
export interface Place {
  routeId: string;
  params: Record<string, string>;
  threadId: string;
}

const PARAM = /\[(\w+)\]/g;
const PARAM_KEY = "param.";

export const place = signal(readPlace());
/** What a narrow screen shows. */
export const pane = signal<"threads" | "chat" | "inspector">("chat");
addEventListener("hashchange", () => (place.value = readPlace()));
// A link may name only a route, and a reload must find the thread that was started for it.
place.subscribe((it) => it.routeId && history.replaceState(undefined, "", linkTo(it)));

/** `crypto.randomUUID` is missing on a page that is served over plain HTTP. */
function newThreadId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function linkTo({ routeId, params, threadId }: Place): string {
  const query = new URLSearchParams({ route: routeId, thread: threadId });
  for (const [name, value] of Object.entries(params)) query.set(PARAM_KEY + name, value);
  return `#${query.toString()}`;
}

export function startThread(changes: Partial<Place> = {}): void {
  const next = { ...place.value, ...changes, threadId: newThreadId() };
  history.pushState(undefined, "", linkTo(next));
  place.value = next;
}

export function paramNames(routeId: string): string[] {
  return [...routeId.matchAll(PARAM)].map(([, name = ""]) => name);
}

/** Undefined until every parameter is filled in. */
export function pathOf({ routeId, params }: Place): string | undefined {
  const values = new Map(Object.entries(params));
  if (!paramNames(routeId).every((name) => values.get(name))) return undefined;
  return routeId.replaceAll(PARAM, (_, name: string) => values.get(name) ?? "");
}

function readPlace(): Place {
  const query = new URLSearchParams(location.hash.slice(1));
  const params = [...query]
    .filter(([key]) => key.startsWith(PARAM_KEY))
    .map(([key, value]): [string, string] => [key.slice(PARAM_KEY.length), value]);
  return {
    routeId: query.get("route") ?? "",
    params: Object.fromEntries(params),
    threadId: query.get("thread") || newThreadId(),
  };
}
