import type { Call } from "@b4run/client";
import type { ComponentChildren, VNode } from "preact";
import { prettyText } from "../../json.ts";
import { standingOf } from "../../state/calls.ts";
import type { Conversation } from "../../state/conversation.ts";
import { visible } from "../../visible.ts";
import { Icon } from "../common/icon.tsx";
import { AnswerPrompt, questionOf } from "../prompts/answer-prompt.tsx";
import { InterruptPrompt } from "../prompts/interrupt-prompt.tsx";
import { CallActivity } from "./call-activity.tsx";

interface Props {
  call: Call;
  conversation: Conversation;
  /** The messages of its subagent. */
  children: ComponentChildren;
}

export function CallCard({ call, conversation, children }: Props): VNode {
  const { thread } = conversation;
  const { name, status, interrupts, subagent } = call;
  const side = conversation.sideOf(call);
  const { label, tone } = standingOf(call, side);
  const takesAnswer = conversation.takesAnswer(call);
  const result = call.result || call.error;
  const isUnfolded =
    status === "failed" ||
    interrupts.some(({ reason }) => reason === "approval") ||
    (takesAnswer && questionOf(call) === undefined);

  return (
    <article class="call" data-waiting={tone === "waiting"} aria-label={`Call of ${name}`}>
      <details open={isUnfolded}>
        <summary>
          <Icon name={subagent ? "agent" : side} />
          <strong class="mono">{visible(name)}</strong>
          <span class="hint side">{subagent ? "subagent" : `${side} tool`}</span>
          <span class="badge" data-tone={tone}>
            {label}
          </span>
          <Icon name="chevron" />
        </summary>
        <dl>
          <Detail term="Arguments" text={call.arguments} />
          {call.result !== undefined && <Detail term="Result" text={result || "(empty)"} />}
        </dl>
      </details>
      {subagent && (
        <section class="subagent stack" aria-label={`Subagent ${subagent.name}`}>
          {children}
        </section>
      )}
      <CallActivity call={call} thread={thread} />
      {interrupts.map((it) => (
        <InterruptPrompt key={it.id} interrupt={it} thread={thread} />
      ))}
      {takesAnswer && <AnswerPrompt call={call} thread={thread} />}
    </article>
  );
}

function Detail({ term, text }: { term: string; text: string }): VNode {
  return (
    <>
      <dt>{term}</dt>
      <dd>
        <pre>{visible(prettyText(text))}</pre>
      </dd>
    </>
  );
}
