// What `b4 dev` serves, and which of its routes the user is on.
import type { Failure } from "@b4run/client";
import { batch, computed, signal } from "@preact/signals";
import { type App, fetchApp, toFailure } from "../server.ts";
import { BUILT_IN_PROMPTS } from "../tools/built-in.ts";
import { pathOf, place } from "./place.ts";

export const app = signal<App>();
/** Why the last load failed. A page that has the app goes on with what it has. */
export const appFailure = signal<Failure>();

export const route = computed(() => app.value?.routes.find(({ id }) => id === place.value.routeId));
/** Undefined until the route is known and its parameters are filled in. */
export const path = computed(() => route.value && pathOf(place.value));

/** The route's own, or else ones that exercise the page's tools. */
export const suggestedPrompts = computed(() => {
  const { suggestedPrompts: own = [], takesClientTools = false } = route.value ?? {};
  return own.length === 0 && takesClientTools ? BUILT_IN_PROMPTS : own;
});

let latestLoad = 0;

export async function loadApp(): Promise<void> {
  const load = ++latestLoad;
  try {
    const found = await fetchApp();
    if (load !== latestLoad) return;
    batch(() => {
      app.value = found;
      appFailure.value = undefined;
    });
  } catch (error) {
    if (load === latestLoad) appFailure.value = toFailure(error);
  }
}
