// A reply that nobody may see until the app has had its say.
import type { HookCall } from "@b4run/sdk";
import type { ChatResponse, ToolCall } from "@b4run/toolloop";
import { planCalls, writeArguments } from "@b4run/toolloop/internal";
import type { RunHooks } from "./hooks.ts";

/** It does not parse either, so the call stays malformed. */
const UNREVIEWED_ARGUMENTS = "Malformed: left out, because afterModel could not read them";

/**
 * The reply as `afterModel` leaves it, and nothing that the hook has not read: no reasoning, no data of the
 * provider's, which may quote the text, and no malformed arguments.
 */
export async function reviewReply(
  afterModel: NonNullable<RunHooks["afterModel"]>,
  response: ChatResponse,
): Promise<ChatResponse> {
  const planned = planCalls(response, { findTool: () => true, toolNames: [], isIdTaken: () => false });
  const { content, providerData } = response.message;
  const { text, calls } = await afterModel({
    text: content,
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
  // b4's own note on earlier thinking holds none of the reply.
  const own = providerData?.b4 === undefined ? undefined : { b4: providerData.b4 };
  return { ...response, message: { role: "assistant", content: text, toolCalls, providerData: own } };
}
