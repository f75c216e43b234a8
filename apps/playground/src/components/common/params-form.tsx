import type { VNode } from "preact";
import { paramNames, place, startThread } from "../../state/place.ts";
import { Form } from "./form.tsx";

/** Fills in the route's `[param]` segments. */
export function ParamsForm({ action }: { action: string }): VNode | null {
  const names = paramNames(place.value.routeId);
  const values = new Map(Object.entries(place.value.params));
  if (names.length === 0) return null;

  return (
    <Form
      onSubmit={(field) =>
        startThread({ params: Object.fromEntries(names.map((name) => [name, field(`:${name}`).trim()])) })
      }
    >
      {names.map((name) => (
        <label key={name} class="field">
          {name}
          <input
            // A bare name such as "id" would hide the form's own property.
            name={`:${name}`}
            class="mono"
            required
            pattern="[^\/]*[^\/\s][^\/]*"
            title="One segment of a path, with no slash"
            defaultValue={values.get(name)}
          />
        </label>
      ))}
      <button>{action}</button>
    </Form>
  );
}
