import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { authorization, theme } from "../../state/settings.ts";
import { AuthorizationForm } from "../common/authorization-form.tsx";
import { Brand } from "../common/brand.tsx";
import { Icon } from "../common/icon.tsx";
import { Modal } from "../common/modal.tsx";
import { Segmented } from "../common/segmented.tsx";
import { NewThread } from "./new-thread.tsx";
import { RoutePicker } from "./route-picker.tsx";
import { ThreadList } from "./thread-list.tsx";

export function Sidebar(): VNode {
  const isSigningIn = useSignal(false);
  const close = (): void => void (isSigningIn.value = false);

  return (
    <aside class="sidebar" aria-label="Routes and threads">
      <Brand />
      <RoutePicker />
      <NewThread />
      <ThreadList />
      <footer class="stack">
        <button class="quiet" onClick={() => (isSigningIn.value = true)}>
          <Icon name="lock" /> Authorization
          {authorization.value && (
            <span class="badge" data-tone="good">
              Set
            </span>
          )}
        </button>
        <Segmented
          label="Theme"
          choice={theme}
          options={[
            { value: "system", label: "System" },
            { value: "light", label: "Light" },
            { value: "dark", label: "Dark" },
          ]}
        />
      </footer>
      {isSigningIn.value && (
        <Modal title="Authorization" onClose={close}>
          <AuthorizationForm onDone={close} />
        </Modal>
      )}
    </aside>
  );
}
