import { agent, memoryStorage } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { onTestFinished } from "vitest";
import { clientTool, post, user } from "../support/agui.ts";

export const USAGE = { inputTokens: 70, outputTokens: 30 };

/** A model that plays a script, and then says "Done.". A step is a reply's fields, or a function of the call. */
export function modelOf(...steps) {
  const requests = [];
  return {
    requests,
    async complete(request, options) {
      requests.push(request);
      const step = steps.shift() ?? {};
      const reply = typeof step === "function" ? await step(options) : step;
      const { text = "Done.", calls = [], usage = USAGE } = reply;
      const toolCalls = calls.map((name) => ({ id: name, name, arguments: "{}" }));
      return { message: { role: "assistant", content: text, toolCalls }, usage: usage ?? undefined };
    },
  };
}

/** Memory storage whose commits go through `intercept(commit, transaction)`. */
export async function interceptedStorage(intercept) {
  const stores = await memoryStorage().open();
  const commit = (lease, transaction) =>
    intercept(() => stores.threads.commit(lease, transaction), transaction, stores, lease);
  const opened = { ...stores, threads: { ...stores.threads, commit } };
  return { kind: "storage", open: async () => opened, stores: opened };
}

/** An app in this process. The header `x-user` names the principal as `<id>@<tenant>`. */
export async function serve({ model = modelOf(), route = agent({ model }), agui, leaseMs, ...options } = {}) {
  const log = [];
  const logAt = (level) => (fields, message) => log.push({ ...fields, level, message });
  const server = await createServer({
    routes: { "/chat": route },
    storage: memoryStorage(),
    server: {
      leaseMs,
      cors: { origin: "https://app.example" },
      agui: { clientTools: ["/chat"], ...agui },
    },
    authenticate(request) {
      const [id, org] = (request.headers.get("x-user") ?? "ann@acme").split("@");
      return { id, org };
    },
    tenantOf: ({ org }) => org,
    logger: { info: logAt("info"), warn: logAt("warn"), error: logAt("error") },
    ...options,
  });
  onTestFinished(() => server.close({ graceMs: 0 }));

  /** Resolves to the run's summary, or to the refusal, with the response's headers. */
  async function send({ as = "ann@acme", path = "/agui/chat", ...input }) {
    let headers;
    const run = await post(
      path,
      { threadId: "t", messages: [], ...input },
      { headers: { "x-user": as, origin: "https://app.example" } },
      async (url, init) => {
        const response = await server.request(url, init);
        headers = response.headers;
        return response;
      },
    );
    return { ...run, headers };
  }

  return {
    server,
    model,
    log,
    send,
    say: (text, input) => send({ messages: [user(text)], ...input }),
    cancel: () =>
      server.request("/threads/t/cancel", {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: "{}",
      }),
    /** All of the app's usage, as one total. */
    total: async () => (await server.usage({ by: "route" }))[0],
  };
}

/** What makes a run a one-off: CopilotKit's request for suggestions. */
export const ONE_OFF = {
  threadId: "one-off",
  tools: [clientTool("copilotkitSuggest")],
  forwardedProps: { toolChoice: { type: "function", function: { name: "copilotkitSuggest" } } },
};
