import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { client, toFailure } from "../../server.ts";
import { path, route } from "../../state/app.ts";
import type { Conversation } from "../../state/conversation.ts";
import { loadThreads, threadList } from "../../state/threads.ts";
import { DialogActions } from "../common/dialog-actions.tsx";
import { Form } from "../common/form.tsx";
import { Modal } from "../common/modal.tsx";

export function ChatHeader({ conversation }: { conversation: Conversation }): VNode {
  const isRenaming = useSignal(false);
  const { id, title: given } = conversation.snapshot.value;
  const title = threadList.value.threads.find((it) => it.id === id)?.title ?? given;

  return (
    <header class="pane-header">
      <strong class="mono">{path.value}</strong>
      {title === undefined ? (
        <span class="hint truncate">{route.value?.description}</span>
      ) : (
        <>
          <h2 class="truncate">{title}</h2>
          <button class="quiet" onClick={() => (isRenaming.value = true)}>
            Rename
          </button>
        </>
      )}
      {isRenaming.value && <Rename id={id} title={title} onClose={() => (isRenaming.value = false)} />}
    </header>
  );
}

function Rename({ id, title, onClose }: { id: string; title?: string; onClose: () => void }): VNode {
  const problem = useSignal("");

  async function save(next: string): Promise<void> {
    try {
      await client.updateThread(id, { title: next });
      await loadThreads();
      onClose();
    } catch (error) {
      problem.value = toFailure(error).message;
    }
  }

  return (
    <Modal title="Rename thread" onClose={onClose}>
      <Form onSubmit={(field) => void save(field("thread").trim())}>
        <label class="field">
          Title
          <input name="thread" required defaultValue={title} />
        </label>
        <DialogActions problem={problem.value} saveLabel="Save title" onCancel={onClose} />
      </Form>
    </Modal>
  );
}
