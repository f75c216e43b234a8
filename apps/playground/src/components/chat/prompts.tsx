// What a waiting call asks of the user.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Call } from "../../state/calls.ts";
import type { Verdict } from "../../state/conversation.ts";
import type { Answer } from "../../tools/toolbox.ts";
import { Form } from "../common/form.tsx";
import { TimeLeft } from "../common/status-badge.tsx";

interface Props {
  call: Call;
  isDisabled: boolean;
}

interface AnswerProps extends Props {
  onAnswer: (answer: Answer) => void;
}

export function ConfirmPrompt({ question, onAnswer, ...props }: AnswerProps & { question: string }): VNode {
  const answer = (confirmed: boolean): void => onAnswer({ content: JSON.stringify({ confirmed }) });
  return (
    <Prompt {...props} title={question}>
      <Actions call={props.call}>
        <button class="primary" onClick={() => answer(true)}>
          Yes
        </button>
        <button onClick={() => answer(false)}>No</button>
      </Actions>
    </Prompt>
  );
}

export function ResultPrompt({ onAnswer, ...props }: AnswerProps): VNode {
  return (
    <Prompt {...props} title="What should this call return?">
      <Form onSubmit={(field) => onAnswer({ content: field("result"), isError: field("as") === "error" })}>
        <textarea name="result" class="mono" aria-label="Result" placeholder="Text or JSON" rows={2} />
        <Actions call={props.call}>
          <button class="primary">Send result</button>
          <button name="as" value="error">
            Send as error
          </button>
        </Actions>
      </Form>
    </Prompt>
  );
}

interface DecisionSchema {
  properties?: { decision: { enum: Verdict["decision"][] } };
}

export function ApprovalPrompt({
  onDecide,
  ...props
}: Props & { onDecide: (verdict: Verdict) => void }): VNode {
  const { approval } = props.call;
  const schema: DecisionSchema | undefined = approval?.responseSchema;
  return (
    <Prompt {...props} title={approval?.message ?? "Allow this tool to run?"}>
      <Form onSubmit={(field) => onDecide({ decision: "deny", reason: field("reason") })}>
        <Actions call={props.call}>
          <button type="button" class="primary" onClick={() => onDecide({ decision: "once" })}>
            Allow once
          </button>
          {schema?.properties?.decision.enum.includes("always") && (
            <button type="button" onClick={() => onDecide({ decision: "always" })}>
              Always allow
            </button>
          )}
          <span class="joined">
            <input name="reason" aria-label="Reason for denying" placeholder="Reason (optional)" />
            <button class="danger">Deny</button>
          </span>
        </Actions>
      </Form>
    </Prompt>
  );
}

function Prompt({
  title,
  isDisabled,
  children,
}: Props & { title: string; children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const focused = document.activeElement;
    const isTyping =
      (focused instanceof HTMLTextAreaElement || focused instanceof HTMLInputElement) && focused.value;
    // The box takes the focus and not a button, so a stray Enter decides nothing.
    if (!isDisabled && !isTyping) box.current?.focus({ preventScroll: true });
  }, [isDisabled]);

  return (
    <div ref={box} class="prompt" role="dialog" aria-label={title} tabIndex={-1}>
      <fieldset class="stack" disabled={isDisabled}>
        <p>{title}</p>
        {children}
      </fieldset>
    </div>
  );
}

function Actions({ call, children }: { call: Call; children: ComponentChildren }): VNode {
  return (
    <div class="actions">
      {children}
      {call.expiresAt !== undefined && <TimeLeft until={call.expiresAt} />}
    </div>
  );
}
