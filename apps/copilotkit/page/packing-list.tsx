import type { ReactElement } from "react";
import { toList } from "../src/list.ts";
import { useConversation } from "./conversation/provider.tsx";
import { useListTools } from "./list-tools.tsx";

export function PackingList(): ReactElement {
  useListTools();
  const { state, isLoaded } = useConversation();
  const { colour, items } = toList(state);

  return (
    <main data-colour={colour}>
      <h1>Packing list</h1>
      <p>
        The agent runs in b4, and changes this page with the page's own tools. <a href="./">Start over</a>
      </p>
      {isLoaded && items.length === 0 && (
        <p className="empty">Nothing yet. Ask the agent to add something.</p>
      )}
      <ul>
        {items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </main>
  );
}
