import type { ResumeEntry } from "@ag-ui/client";
import type { VNode } from "preact";
import { parseJson, prettyText } from "../../json.ts";
import type { Call } from "../../state/calls.ts";
import type { Conversation } from "../../state/conversation.ts";
import { CONFIRM, confirmSchema } from "../../tools/built-in.ts";
import { type Answer, answersByHand } from "../../tools/toolbox.ts";
import { Icon } from "../common/icon.tsx";
import { StatusBadge, STATUSES } from "../common/status-badge.tsx";
import { CallWaits } from "./call-waits.tsx";
import { ApprovalPrompt, ConfirmPrompt, QuestionPrompt, ResultPrompt } from "./prompts.tsx";

interface Props {
  call: Call;
  conversation: Conversation;
}

export function CallCard({ call, conversation }: Props): VNode {
  const { status, interrupts } = call;
  const question = questionOf(call);
  const prompt = { call, isDisabled: conversation.isBusy.value };
  const answer = (given: Answer): void => conversation.answer(call.id, given);
  const resume = (entry: ResumeEntry): void => conversation.resume(entry);

  return (
    <article
      class="call"
      data-waiting={STATUSES[status].tone === "waiting"}
      aria-label={`Call of ${call.name}`}
    >
      <details open={status === "approval" || (status === "parked" && question === undefined)}>
        <summary>
          <Icon name={call.side} />
          <strong class="mono truncate">{call.name}</strong>
          <span class="hint side">{call.side} tool</span>
          <StatusBadge call={call} />
          <Icon name="chevron" />
        </summary>
        <dl>
          <dt>Arguments</dt>
          <dd>
            <pre>{prettyText(call.arguments)}</pre>
          </dd>
          {call.result !== undefined && (
            <>
              <dt>Result</dt>
              <dd>
                <pre>{prettyText(call.result) || "(empty)"}</pre>
              </dd>
            </>
          )}
        </dl>
      </details>
      <CallWaits {...call} onStop={() => conversation.stop()} />
      {interrupts.map((it) =>
        it.reason === "input" ? (
          <QuestionPrompt
            key={it.id}
            {...prompt}
            interrupt={it}
            earlier={conversation.earlierAnswerTo(it)}
            onResume={resume}
          />
        ) : (
          <ApprovalPrompt key={it.id} {...prompt} interrupt={it} onResume={resume} />
        ),
      )}
      {status === "parked" &&
        (question === undefined ? (
          <ResultPrompt {...prompt} onAnswer={answer} />
        ) : (
          <ConfirmPrompt {...prompt} question={question} onAnswer={answer} />
        ))}
    </article>
  );
}

function questionOf(call: Call): string | undefined {
  if (call.name !== CONFIRM || call.status !== "parked" || answersByHand.value) return undefined;
  return confirmSchema.safeParse(parseJson(call.arguments)).data?.question;
}
