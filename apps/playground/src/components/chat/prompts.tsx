// What a waiting call asks of the user.
import type { Interrupt, ResumeEntry } from "@ag-ui/client";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Call } from "../../state/calls.ts";
import type { Answer } from "../../tools/toolbox.ts";
import { Form } from "../common/form.tsx";
import { TimeLeft } from "../common/status-badge.tsx";
import { readFields, SchemaFields } from "./schema-fields.tsx";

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

interface InterruptProps extends Props {
  interrupt: Interrupt;
  onResume: (entry: ResumeEntry) => void;
}

export function QuestionPrompt({
  interrupt,
  onResume,
  earlier,
  ...props
}: InterruptProps & { earlier: unknown }): VNode {
  const { id: interruptId, message = "The tool has a question.", responseSchema: schema } = interrupt;
  return (
    <Prompt {...props} title={message}>
      <Form
        onSubmit={(field) =>
          onResume({ interruptId, status: "resolved", payload: readFields(schema, field) })
        }
      >
        <SchemaFields schema={schema} value={earlier} />
        {earlier !== undefined && (
          <span class="problem" role="alert">
            The tool asks again. Your answer may not fit its schema.
          </span>
        )}
        <Actions call={props.call}>
          <button class="primary">Send answer</button>
          <button type="button" onClick={() => onResume({ interruptId, status: "cancelled" })}>
            Dismiss
          </button>
        </Actions>
      </Form>
    </Prompt>
  );
}

interface Verdict {
  decision: "once" | "always" | "deny";
  reason?: string;
}

interface DecisionSchema {
  properties?: { decision: { enum: Verdict["decision"][] } };
}

export function ApprovalPrompt({ interrupt, onResume, ...props }: InterruptProps): VNode {
  const schema: DecisionSchema | undefined = interrupt.responseSchema;
  const onDecide = (payload: Verdict): void =>
    onResume({ interruptId: interrupt.id, status: "resolved", payload });
  return (
    <Prompt {...props} title={interrupt.message ?? "Allow this tool to run?"}>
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
