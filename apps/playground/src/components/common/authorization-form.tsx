import type { VNode } from "preact";
import { authorization } from "../../state/settings.ts";
import { signIn } from "../../state/workspace.ts";
import { Form } from "./form.tsx";

export function AuthorizationForm({ onDone }: { onDone?: () => void }): VNode {
  return (
    <Form
      onSubmit={(field) => {
        onDone?.();
        signIn(field("header").trim());
      }}
    >
      <label class="field">
        Authorization header
        <input
          name="header"
          class="mono"
          placeholder="Bearer …"
          pattern="[ -~]*"
          title="A header holds only plain ASCII characters"
          spellcheck={false}
          defaultValue={authorization.value}
        />
      </label>
      <p class="hint">Sent with every request, and forgotten when this tab closes.</p>
      <div class="actions">
        <button class="primary">Use header</button>
        {onDone && (
          <button type="button" onClick={onDone}>
            Cancel
          </button>
        )}
      </div>
    </Form>
  );
}
