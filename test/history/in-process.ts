import { agent, memoryStorage } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel } from "@b4run/testing";
import { onTestFinished } from "vitest";
import { clientTool, post } from "../support/agui.ts";

export const decide = (run, payload) =>
  run.last.outcome.interrupts.map(({ id }) => ({ interruptId: id, status: "resolved", payload }));

/** One thread of an app in this process, which anyone named in `x-user` may use. `refund` needs approval. */
export async function sharedThread(tools, { agui = {}, storage = memoryStorage() } = {}) {
  const model = scriptedModel();
  const server = await createServer({
    routes: {
      "/chat": { agent: agent({ model, tools: { approve: "refund" in tools ? ["refund"] : [] } }), tools },
    },
    server: { agui: { clientTools: ["/chat"], ...agui } },
    authenticate: (request) => ({ id: request.headers.get("x-user") ?? "ann" }),
    threadAccess: () => true,
    storage,
  });
  onTestFinished(() => server.close({ graceMs: 0 }));

  const as =
    (name) =>
    ({ path = "/agui/chat", ...input }) =>
      post(
        path,
        { threadId: "t", messages: [], tools: [clientTool("ask")], ...input },
        { headers: { "x-user": name } },
        (url, init) => server.request(url, init),
      );
  return {
    server,
    model,
    ann: as("ann"),
    bob: as("bob"),
    /** The text of each message of the model's latest call. */
    read: () => model.requests.at(-1).messages.map(({ content }) => content),
  };
}
