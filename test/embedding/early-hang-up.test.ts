import { route } from "@b4run/langchain";
import { agent, memoryStorage, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel } from "@b4run/testing";
import { expect, test, vi } from "vitest";
import { parseSse, user } from "../support/agui.ts";

async function serve() {
  const run = vi.fn(() => "refunded");
  const model = scriptedModel({ calls: [{ name: "refund" }] }, "Done.");
  const refund = tool({ description: "Refunds", run });
  const server = await createServer({
    routes: { "/chat": route(agent({ model, tools: { approve: ["refund"] } }), { refund }) },
    storage: memoryStorage(),
  });
  const outcomeOf = async (input, signal?) => {
    const response = await server.request("/agui/chat", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ threadId: "t", runId: crypto.randomUUID(), ...input }),
      signal,
    });
    return parseSse(await response.text()).at(-1).outcome;
  };
  return { run, model, outcomeOf };
}

test("a client that hung up before its run began costs no model call", async () => {
  const { model, outcomeOf } = await serve();
  expect(await outcomeOf({ messages: [user("Hi")] }, AbortSignal.abort())).toEqual({ type: "cancelled" });
  expect(model.requests).toEqual([]);
});

test("a client that hung up before its approval was taken starts no tool", async () => {
  const { run, outcomeOf } = await serve();
  const { interrupts } = await outcomeOf({ messages: [user("Hi")] });
  const resume = [{ interruptId: interrupts[0].id, status: "resolved", payload: { approved: true } }];

  expect(await outcomeOf({ messages: [], resume }, AbortSignal.abort())).toEqual({ type: "cancelled" });
  expect(run).not.toHaveBeenCalled();
});
