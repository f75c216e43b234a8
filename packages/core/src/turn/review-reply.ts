// A reply that nobody may see until the app has had its say.
import { layouts } from "@b4run/models";
import type { HookCall } from "@b4run/sdk";
import type { AssistantMessage, ChatResponse, ToolCall } from "@b4run/toolloop";
import { planCalls, writeArguments } from "@b4run/toolloop/internal";
import type { RunHooks } from "./hooks.ts";

/** It does not parse either, so the call stays malformed. */
const UNREVIEWED_ARGUMENTS = "Malformed: left out, because afterModel could not read them";

/** The reply as `afterModel` leaves it. Its reasoning stays in the provider's data, which no client is sent. */
export async function reviewReply(
  afterModel: NonNullable<RunHooks["afterModel"]>,
  response: ChatResponse,
): Promise<ChatResponse> {
  const planned = planCalls(response, { findTool: () => true, toolNames: [], isIdTaken: () => false });
  const { message } = response;
  const { text, calls } = await afterModel({
    text: message.content,
    calls: planned.flatMap((plan): HookCall[] =>
      plan.kind === "malformed" ? [] : [{ id: plan.call.id, name: plan.call.name, input: plan.input }],
    ),
  });

  const signatures = new Map(planned.map(({ call }) => [call.id, call.providerSignature]));
  const toolCalls = [
    ...calls.map(({ id, name, input }): ToolCall => ({
      id,
      name,
      arguments: writeArguments(input),
      providerSignature: signatures.get(id),
    })),
    ...planned.flatMap(({ kind, call }) =>
      kind === "malformed" ? [{ ...call, arguments: UNREVIEWED_ARGUMENTS }] : [],
    ),
  ];
  const providerData = text === message.content ? message.providerData : providerDataFor(text, message);
  return { ...response, message: { role: "assistant", content: text, toolCalls, providerData } };
}

/** A layout has only places for text, and the first takes all of the new. Other data may hold a copy of the old. */
function providerDataFor(text: string, original: AssistantMessage): AssistantMessage["providerData"] {
  const copy = JSON.stringify(original.content).slice(1, -1);
  const kept = Object.entries(original.providerData ?? {}).flatMap(
    ([provider, data]): [string, unknown][] => {
      const layout = layouts.of(provider, original);
      if (layout.length === 0) return copy && JSON.stringify(data)?.includes(copy) ? [] : [[provider, data]];
      const first = layout.find(({ kind }) => kind === "text");
      const pieces = layout.filter((it) => it.kind !== "text" || it === first);
      return [[provider, pieces.map((it) => (it === first ? { ...it, length: text.length } : it))]];
    },
  );
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
