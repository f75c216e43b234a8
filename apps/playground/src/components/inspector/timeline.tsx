import type { Call } from "@b4run/client";
import type { ComponentChildren, VNode } from "preact";
import type { Mark } from "../../state/call-marks.ts";
import { standingOf } from "../../state/calls.ts";
import type { Conversation } from "../../state/conversation.ts";
import { Icon } from "../common/icon.tsx";
import { TimeLeft } from "../common/time-left.tsx";
import { useFollowEnd } from "../common/use-follow-end.ts";

export function Timeline({ conversation }: { conversation: Conversation | undefined }): VNode {
  const calls = conversation?.calls.value ?? [];
  return (
    <section class="panel" aria-label="Timeline">
      <h2 class="eyebrow">Timeline</h2>
      <div class="scroll" ref={useFollowEnd(conversation)}>
        <div class="timeline">
          {calls.length === 0 && <p class="empty">Each tool call shows here, from issued to answered.</p>}
          {conversation &&
            calls.map((call) => <CallSteps key={call.id} call={call} conversation={conversation} />)}
        </div>
      </div>
    </section>
  );
}

function CallSteps({ call, conversation }: { call: Call; conversation: Conversation }): VNode {
  const { id, name, status, expiresAt } = call;
  const side = conversation.sideOf(call);
  const { label, tone } = standingOf(call, side);
  const time = (mark: Mark): string | undefined => {
    const at = conversation.marks.timeOf(id, mark);
    return at === undefined ? undefined : new Date(at).toLocaleTimeString();
  };
  const isParked = expiresAt !== undefined;

  return (
    <div>
      <h3>
        <Icon name={call.subagent ? "agent" : side} />
        <span class="mono truncate">{name}</span>
      </h3>
      <ol aria-label={name}>
        <Step label="Issued">{time("issued")}</Step>
        {(time("parked") || (side === "browser" && status === "done")) && (
          <Step label="Parked" tone={isParked ? "waiting" : undefined}>
            {isParked ? <TimeLeft until={expiresAt} /> : time("parked")}
          </Step>
        )}
        {status !== "asking" && time("asked") && <Step label="Asked for approval">{time("asked")}</Step>}
        {status !== "parked" && (
          <Step label={label} tone={tone}>
            {time(status === "asking" ? "asked" : "settled")}
          </Step>
        )}
      </ol>
    </div>
  );
}

function Step({
  label,
  tone,
  children,
}: {
  label: string;
  tone?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <li data-tone={tone}>
      <span>{label}</span>
      <span class="when">{children}</span>
    </li>
  );
}
