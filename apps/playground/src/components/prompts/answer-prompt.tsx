import type { Call, Thread } from "@b4run/client";
import type { VNode } from "preact";
import { CONFIRM, confirmSchema } from "../../tools/built-in.ts";
import { answersByHand } from "../../tools/toolbox.ts";
import { Form } from "../common/form.tsx";
import { Actions, Prompt } from "./prompt.tsx";

/** Undefined unless the call is a yes-or-no question. */
export function questionOf({ name, input, refusal }: Call): string | undefined {
  if (name !== CONFIRM || refusal || answersByHand.value) return undefined;
  return confirmSchema.safeParse(input).data?.question;
}

/** Asks the user for a browser tool's result. */
export function AnswerPrompt({ call, thread }: { call: Call; thread: Thread }): VNode {
  const answer = (result: unknown): void => void thread.answer(call.id, result);
  const question = questionOf(call);

  return question === undefined ? (
    <Prompt title="What should this call return?">
      <Form
        onSubmit={(field) => answer(field("as") === "error" ? new Error(field("result")) : field("result"))}
      >
        <textarea
          name="result"
          class="mono"
          aria-label="Result"
          placeholder="Text or JSON"
          rows={2}
          defaultValue={call.error ?? call.result}
        />
        <Actions until={call.expiresAt}>
          <button class="primary">Send result</button>
          <button name="as" value="error">
            Send as error
          </button>
        </Actions>
      </Form>
    </Prompt>
  ) : (
    <Prompt title={question}>
      <Actions until={call.expiresAt}>
        <button class="primary" onClick={() => answer({ confirmed: true })}>
          Yes
        </button>
        <button onClick={() => answer({ confirmed: false })}>No</button>
      </Actions>
    </Prompt>
  );
}
