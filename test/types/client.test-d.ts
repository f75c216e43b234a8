import { createClient } from "@b4run/client";
import { useThread } from "@b4run/client/react";
import { z } from "zod";

const client = createClient({ url: "" });
const inputSchema = z.object({ zoom: z.number().default(1) });

const chat = client.thread({
  route: "/chat",
  outputSchema: z.object({ city: z.string() }),
  stateSchema: z.object({ count: z.number() }),
  tools: {
    map: { description: "", inputSchema, run: ({ zoom }) => zoom.toFixed() },
    // @ts-expect-error The schema has no such key.
    typo: { description: "", inputSchema, run: ({ zoon }) => String(zoon) },
    declared: { run: ({ exact }: { exact: boolean }, { signal }) => exact && signal.aborted },
    byHand: { description: "", inputSchema: { type: "object" } },
  },
});
chat.output satisfies { city: string } | undefined;
// @ts-expect-error The state has a number.
chat.setState({ count: "1" });
chat.configure({ tools: { map: { description: "", inputSchema, run: ({ zoom }) => zoom.toFixed() } } });

export function useCity(): string | undefined {
  const tools = { time: { description: "", run: () => Date.now() } };
  return useThread(client, { route: "/chat", tools, outputSchema: z.object({ city: z.string() }) }).output
    ?.city;
}
