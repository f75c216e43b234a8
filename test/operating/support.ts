import { agent, memoryStorage, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel } from "@b4run/testing";
import { expect, onTestFinished, vi } from "vitest";
import { clientTool, post } from "../support/agui.ts";

export const DANA = { author: "Dana", content: "I have refunded it." };
export const DANA_READ = expect.stringMatching(/^\["Dana", a person .*\]\nI have refunded it\.$/);
export const ASK = { calls: [{ id: "a", name: "ask" }] };
export const REFUND = { calls: [{ id: "r", name: "refund" }] };

export const deciding = (run, payload) =>
  run.last.outcome.interrupts.map(({ id }) => ({ interruptId: id, status: "resolved", payload }));

/** An app in this process. A user is `id` or `id@tenant`. `refund` needs approval, and a call costs 10 tokens in. */
export async function startApp({ tools = {}, server: { agui = {}, ...server } = {}, ...options } = {}) {
  const model = scriptedModel();
  const metered = {
    complete: async (request, given) => ({
      ...(await model.complete(request, given)),
      usage: { inputTokens: 10, outputTokens: 1 },
    }),
  };
  const refund = vi.fn(() => "refunded");
  const b4 = await createServer({
    routes: {
      "/chat": {
        agent: agent({ model: metered, tools: { approve: ["refund"] } }),
        tools: { refund: tool({ description: "Refund", run: refund }), ...tools },
      },
    },
    server: { ...server, agui: { clientTools: ["/chat"], ...agui } },
    authenticate(request) {
      const [id, org] = request.headers.get("x-user").split("@");
      return { id, org };
    },
    storage: memoryStorage(),
    logger: { info() {}, warn() {}, error() {} },
    ...options,
  });
  onTestFinished(() => b4.close({ graceMs: 0 }));

  /** Runs on the thread that is named after the user, unless another is given. */
  function as(name: string) {
    const headers = { "x-user": name };
    const run = ({ path = "/agui/chat", ...input }) =>
      post(
        path,
        { threadId: name, messages: [], tools: [clientTool("ask")], ...input },
        { headers },
        (url, init) => b4.request(url, init),
      );
    const thread = async (id = name) => {
      const response = await b4.request(`/threads/${id}`, { headers });
      return response.ok ? response.json() : response.status;
    };
    const texts = async (id = name) => (await thread(id)).values.messages.map(({ content }) => content);
    return Object.assign(run, { thread, texts });
  }

  /** The text of each message of the model's latest call. */
  const read = () => model.requests.at(-1).messages.map(({ content }) => content);
  return { b4, model, refund, as, ann: as("ann"), bob: as("bob"), read };
}

/** A step of the model that waits for `finish`, whatever its signal says. */
export function heldStep(reply = "Late.") {
  const began = Promise.withResolvers<void>();
  const finished = Promise.withResolvers<void>();
  onTestFinished(() => finished.resolve());
  const step = () => (began.resolve(), finished.promise.then(() => reply));
  return { step, began: began.promise, finish: finished.resolve };
}
