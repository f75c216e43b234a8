import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Call, CallStatus } from "../../state/calls.ts";
import type { Conversation } from "../../state/conversation.ts";
import { Form } from "../common/form.tsx";
import { Icon } from "../common/icon.tsx";

export function Composer({ conversation }: { conversation: Conversation }): VNode {
  const draft = useSignal("");
  const input = useRef<HTMLTextAreaElement>(null);
  const isBusy = conversation.isBusy.value;
  const isInterrupted = conversation.interrupts.value.length > 0;
  const isParked = conversation.calls.value.some(({ status }) => status === "parked");
  const canSend = !isBusy && !isInterrupted && draft.value.trim() !== "";

  useEffect(() => input.current?.focus(), []);
  useEffect(() => {
    // The button that had the focus goes once its call is answered.
    if (document.activeElement === document.body && !isParked && !isInterrupted) input.current?.focus();
  }, [isBusy, isParked, isInterrupted]);

  function send(): void {
    if (!canSend) return;
    conversation.say(draft.value.trim());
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
        {isBusy ? (
          <button key="stop" type="button" aria-label="Stop" onClick={() => conversation.stop()}>
            <Icon name="stop" />
          </button>
        ) : (
          <button key="send" class="primary" aria-label="Send" disabled={!canSend}>
            <Icon name="send" />
          </button>
        )}
      </div>
      <p class="hint">{hint(conversation.calls.value)}</p>
    </Form>
  );
}

function hint(calls: readonly Call[]): string {
  const has = (status: CallStatus): boolean => calls.some((it) => it.status === status);
  if (has("question")) return "Answer or dismiss the question before you send another message.";
  if (has("approval")) return "Allow or deny the call before you send another message.";
  if (has("parked"))
    return "Reload the page or restart the server: the call waits. A new message abandons it.";
  if (has("waiting")) return "You can go on chatting. The model gets the result when it comes.";
  return "Enter sends. Shift+Enter starts a new line.";
}
