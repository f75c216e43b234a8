import type { VNode } from "preact";
import { app, route } from "../../state/app.ts";
import { place, startThread } from "../../state/place.ts";
import { conversation } from "../../state/workspace.ts";
import { ParamsForm } from "../common/params-form.tsx";

export function RoutePicker(): VNode {
  const { routeId, params } = place.value;
  return (
    <div class="stack">
      <label class="field">
        Route
        <select
          class="mono"
          value={route.value?.id ?? ""}
          disabled={!app.value}
          onChange={({ currentTarget }) => startThread({ routeId: currentTarget.value, params: {} })}
        >
          {!route.value && <option value="">Pick a route</option>}
          {app.value?.routes.map(({ id }) => (
            <option key={id} value={id}>
              {id}
            </option>
          ))}
        </select>
      </label>
      {conversation.value && <ParamsForm key={JSON.stringify([routeId, params])} action="Change" />}
    </div>
  );
}
