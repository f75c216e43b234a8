import { agent } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { onTestFinished } from "vitest";
import { postTo, user } from "../support/agui.ts";
import type { Recipe } from "./targets.ts";

const echo = {
  complete: async ({ messages }) => ({ message: { role: "assistant", content: messages.at(-1).content } }),
};

/** A server in this process, whose model repeats what it is told. It closes when the test ends. */
export async function serve(recipe: Recipe | Promise<Recipe>) {
  const { from, factory, options } = await recipe;
  const server = await createServer({
    routes: { "/chat": agent({ model: echo }) },
    storage: (await import(from))[factory](options),
    server: { leaseMs: 1000 },
    logger: { info() {}, warn() {}, error() {} },
  });
  onTestFinished(() => server.close());
  return {
    server,
    readiness: async () => (await server.request("/readyz")).status,
    /** Resolves to the reply, or to the code of the failure. */
    say: async (text: string, threadId: string = crypto.randomUUID()) => {
      const run = await postTo(server, { threadId, messages: [user(text)] });
      return run.code ?? run.text;
    },
  };
}
