import type { Interrupt, Thread } from "@b4run/client";
import type { VNode } from "preact";
import { z } from "zod";
import { prettyJson } from "../../json.ts";
import { app } from "../../state/app.ts";
import { visible } from "../../visible.ts";
import { Form } from "../common/form.tsx";
import { Actions, Prompt } from "./prompt.tsx";
import { readFields, SchemaFields } from "./schema-fields.tsx";

interface Props {
  interrupt: Interrupt;
  thread: Thread;
}

const decisionsSchema = z.object({
  properties: z.object({ decision: z.object({ enum: z.array(z.string()) }) }),
});

export function InterruptPrompt(props: Props): VNode {
  return props.interrupt.reason === "input" ? <Question {...props} /> : <Approval {...props} />;
}

function Question({ interrupt, thread }: Props): VNode {
  const { id, message = "The agent has a question.", responseSchema: schema, metadata, refused } = interrupt;
  return (
    <Prompt title={message}>
      {/* What a graph gave to `interrupt`. */}
      {typeof metadata?.value === "object" && <pre>{visible(prettyJson(metadata.value))}</pre>}
      <Form onSubmit={(field) => void thread.resolve(id, readFields(schema, field))}>
        <SchemaFields schema={schema} value={refused?.payload} />
        <Actions>
          <button class="primary">Send answer</button>
          <button type="button" onClick={() => void thread.dismiss(id)}>
            Dismiss
          </button>
        </Actions>
      </Form>
    </Prompt>
  );
}

function Approval({ interrupt: { id, message, responseSchema }, thread }: Props): VNode {
  const decide = (decision: string, reason?: string): void => void thread.resolve(id, { decision, reason });
  const offersAlways = decisionsSchema
    .safeParse(responseSchema)
    .data?.properties.decision.enum.includes("always");
  return (
    <Prompt title={message ?? "Allow this tool to run?"}>
      <Form onSubmit={(field) => decide("deny", field("reason"))}>
        <Actions>
          <button type="button" class="primary" onClick={() => decide("once")}>
            Allow once
          </button>
          {offersAlways && (
            <button type="button" onClick={() => decide("always")}>
              Always allow
            </button>
          )}
          <span class="joined">
            <input name="reason" aria-label="Reason for denying" placeholder="Reason (optional)" />
            <button class="danger">Deny</button>
          </span>
        </Actions>
        {offersAlways && (
          <span class="hint">
            Always allow lets this tool run unasked, with any arguments, in{" "}
            {app.value?.hasSignIn ? "all your threads on this route" : "this thread"}.
          </span>
        )}
      </Form>
    </Prompt>
  );
}
