// The page's side of the tools in src/app/chat/tools.
import { useFrontendTool, useRenderTool } from "@copilotkit/react-core/v2";
import type { ReactElement } from "react";
import { z } from "zod";
import { colourInput, itemsInput, toList } from "../src/list.ts";
import { Card, Choices } from "./chat/card.tsx";
import { useConversation } from "./conversation/provider.tsx";

const CLEARED = "The list is empty now.";
const KEPT = "The list is unchanged.";

export function useListTools(): void {
  useFrontendTool({
    name: "add_items",
    parameters: itemsInput,
    async handler({ items }, { agent }) {
      const list = toList(agent?.state);
      // A set, so a model that repeats its call for a regenerated reply adds nothing twice.
      agent?.setState({ ...list, items: [...new Set([...list.items, ...items])] });
      return `Added ${items.join(", ")}.`;
    },
  });

  useFrontendTool({
    name: "set_colour",
    parameters: colourInput,
    async handler({ colour }, { agent }) {
      agent?.setState({ ...toList(agent.state), colour });
      return `The page is ${colour} now.`;
    },
  });

  // These two wait for a person. Their cards are drawn from the stored thread, so every tab shows the same.
  useRenderTool({
    name: "clear_list",
    parameters: z.object({}),
    render: ({ toolCallId, result }) => <ClearCard id={toolCallId} result={result} />,
  });

  useRenderTool({
    name: "order_items",
    parameters: itemsInput,
    render: ({ toolCallId, parameters, result }) => (
      <OrderCard id={toolCallId} items={parameters.items} result={result} />
    ),
  });
}

interface CallProps {
  id: string;
  result: string | undefined;
}

function ClearCard({ id, result }: CallProps): ReactElement {
  const { actions, send } = useConversation();
  const chosen = actions.find((it) => it.id === id);
  const answer = (isYes: boolean): void =>
    send({ kind: "answer", id, ...(isYes ? { result: CLEARED, change: { items: [] } } : { result: KEPT }) });

  function body(): ReactElement | string {
    // Until b4 has confirmed it, the result is only this tab's.
    if (chosen) return "Sending your answer…";
    if (result === undefined) return <Choices yes="Clear it" no="Keep it" onAnswer={answer} />;
    if (result === CLEARED) return "Cleared";
    return result === KEPT ? "Kept" : "Closed without an answer";
  }
  return <Card text="Clear the whole list?">{body()}</Card>;
}

function OrderCard({ id, items, result }: CallProps & { items: unknown }): ReactElement {
  const { actions, interrupts, send } = useConversation();
  const interrupt = interrupts.find(({ toolCallId }) => toolCallId === id);

  function body(): ReactElement | string {
    if (result?.startsWith("Ordered")) return "Ordered";
    if (result?.includes("did not run")) return "Not ordered";
    if (result !== undefined) return "It is not known whether the order went through";
    if (!interrupt) return "Waiting…";
    if (actions.some((it) => it.id === interrupt.id)) return "Sending your answer…";
    const decide = (approved: boolean): void => send({ kind: "decide", id: interrupt.id, approved });
    return <Choices yes="Allow" no="Deny" onAnswer={decide} />;
  }
  // The arguments are the model's, and a call that b4 rejected is drawn too.
  const named = itemsInput.safeParse({ items }).data?.items.join(", ") ?? "something";
  return <Card text={`Order ${named}?`}>{body()}</Card>;
}
