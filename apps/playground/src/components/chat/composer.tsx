import type { Call, Snapshot } from "@b4run/client";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Conversation } from "../../state/conversation.ts";
import { Form } from "../common/form.tsx";
import { Icon } from "../common/icon.tsx";

export function Composer({ conversation }: { conversation: Conversation }): VNode {
  const { thread, draft, snapshot, calls } = conversation;
  const { status } = snapshot.value;
  const input = useRef<HTMLTextAreaElement>(null);
  const text = draft.value.trim();

  useEffect(() => input.current?.focus(), []);
  useEffect(() => {
    // The button that had the focus goes once its call is answered.
    if (document.activeElement === document.body && status !== "parked") input.current?.focus();
  }, [status]);

  function send(): void {
    if (text === "") return;
    void thread.send(text);
    draft.value = "";
  }

  return (
    <Form class="composer" onSubmit={send}>
      <div class="composer-box">
        <textarea
          ref={input}
          aria-label="Message"
          placeholder="Send a message"
          rows={1}
          value={draft.value}
          onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
            event.preventDefault();
            send();
          }}
        />
        {status === "running" && (
          <button type="button" aria-label="Stop" onClick={() => void thread.stop()}>
            <Icon name="stop" />
          </button>
        )}
        <button class="primary" aria-label="Send" disabled={text === ""}>
          <Icon name="send" />
        </button>
      </div>
      <p class="hint">{hint(snapshot.value, calls.value)}</p>
    </Form>
  );
}

function hint({ status, interrupts: [interrupt] }: Snapshot, calls: readonly Call[]): string {
  if (interrupt)
    return `A new message ${interrupt.reason === "input" ? "dismisses the question" : "denies the call"}.`;
  if (calls.some((it) => it.status === "parked"))
    return "Reload the page or restart the server: the call waits. A new message abandons it.";
  if (status === "waiting") return "You can go on chatting. The model gets the result when it comes.";
  return "Enter sends. Shift+Enter starts a new line.";
}
