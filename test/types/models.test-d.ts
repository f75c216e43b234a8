import { agent, openai } from "@b4run/sdk";
import type { ChatClient } from "@b4run/toolloop";
import { expectTypeOf } from "vitest";

declare const client: ChatClient;

agent({ model: () => [openai("m"), "anthropic:m", client] });
agent({
  model: {
    async complete({ system }) {
      expectTypeOf(system).toEqualTypeOf<string | undefined>();
      return { message: { role: "assistant", content: "Hi" } };
    },
  },
});

// @ts-expect-error -- a client gives a message, and not its text
agent({ model: { complete: async () => "Hi" } });
// @ts-expect-error -- the same, from a function
agent({ model: () => ({ complete: async () => ({ text: "Hi" }) }) });
// @ts-expect-error -- a client takes a request, and not a prompt
agent({ model: { complete: (_prompt: string) => client.complete(never, never) } });
// @ts-expect-error -- a tenant may have no prompt
agent({ model: client, systemPrompt: ({ tenantId }) => new Map<string, string>().get(tenantId) });

declare const never: never;
