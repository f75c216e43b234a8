import { agent, memoryStorage, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel } from "@b4run/testing";
import { inspect } from "node:util";
import { onTestFinished, vi } from "vitest";
import { z } from "zod";
import { post, user } from "../support/agui.ts";

export const refundOf = (usd) => ({ calls: [{ name: "refund", args: { usd } }] });
export const interruptsOf = (run) => run.last.outcome?.interrupts ?? [];

/** The route `/chat`, with `refund` and `lookup`. A principal is written `"ann@acme"`. */
export async function serve(options = {}, { approval, limits, agui, ...config } = {}) {
  const model = scriptedModel();
  const refund = vi.fn(() => "Refunded");
  const tools = {
    refund: tool({
      description: "",
      inputSchema: z.object({ usd: z.coerce.number() }),
      approval,
      run: refund,
    }),
    lookup: tool({ description: "", run: () => "Found" }),
  };
  const errors = [];
  const server = await createServer({
    routes: { "/chat": { agent: agent({ model, ...options }), tools } },
    storage: memoryStorage(),
    server: { agui: { limits, ...agui } },
    authenticate(request) {
      const [id, org] = request.headers.get("x-user").split("@");
      return { id, org };
    },
    tenantOf: ({ org }) => org,
    logger: { info() {}, warn() {}, error: (fields) => errors.push(fields) },
    ...config,
  });
  onTestFinished(() => server.close({ graceMs: 0 }));

  /** A new thread of this principal's. */
  function as(name = "ann@acme") {
    const threadId = crypto.randomUUID();
    const headers = { "x-user": name, "content-type": "application/json" };
    const send = (input) =>
      post("/agui/chat", { threadId, messages: [], ...input }, { headers }, (url, init) =>
        server.request(url, init),
      );
    return {
      threadId,
      send,
      say: (text, input) => send({ messages: [user(text)], ...input }),
      decide: (run, payload) =>
        send({
          resume: interruptsOf(run).map(({ id }) => ({ interruptId: id, status: "resolved", payload })),
        }),
      request: (method, path, body) => server.request(path, { method, headers, body: JSON.stringify(body) }),
    };
  }

  return {
    as,
    model,
    refund,
    refunded: () => refund.mock.calls.map(([{ usd }]) => usd),
    /** The text of each message of the model's latest call. */
    read: () => model.requests.at(-1).messages.map(({ content }) => content),
    log: () => inspect(errors, { depth: null }),
  };
}
