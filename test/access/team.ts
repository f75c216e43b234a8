import { agent, memoryStorage, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel } from "@b4run/testing";
import { onTestFinished } from "vitest";
import { sdk } from "../agent-protocol/support.ts";
import { post, user } from "../support/agui.ts";

/** Believes the `x-user` header, in which `ada@red` is the principal `ada` of the organisation `red`. */
function authenticate({ headers }: Request) {
  const [id, org] = headers.get("x-user")?.split("@") ?? [];
  return id ? { id, org } : null;
}

export const tenantOf = ({ org }) => org;

/** An app with sign-in, in this process. Its model says "Done." unless it is given a script. */
export async function serveTeam({ storage = memoryStorage(), ...options } = {}) {
  const script = [];
  const model = scriptedModel(...Array.from({ length: 50 }, () => () => script.shift()?.() ?? "Done."));
  const logs = [];
  const log = (fields, message) => void logs.push({ ...fields, message });
  const refund = tool({ description: "Refunds", run: () => "refunded" });
  const server = await createServer({
    routes: { "/chat": { agent: agent({ model, tools: { approve: ["refund"] } }), tools: { refund } } },
    logger: { info() {}, warn: log, error: log },
    authenticate,
    storage,
    ...options,
  });
  onTestFinished(() => server.close({ graceMs: 0 }));

  function as(name: string) {
    const send = async (url, init = {}) =>
      server.request(url, {
        ...init,
        headers: { ...Object.fromEntries(new Headers(init.headers)), "x-user": name },
      });
    const run = (threadId, input) => post("/agui/chat", { threadId, messages: [], ...input }, {}, send);
    /** The SDK's search, with the fields that it has no option for. */
    const search = (more = {}, query = {}) =>
      sdk("http://localhost", {}, (url, init) =>
        send(url, { ...init, body: JSON.stringify({ ...JSON.parse(init.body), ...more }) }),
      ).threads.search({ sortOrder: "asc", ...query });
    return {
      send,
      run,
      search,
      threads: sdk("http://localhost", {}, send).threads,
      say: (threadId, content = "Hi") => run(threadId, { messages: [user(content)] }),
      find: async (more?) => (await search(more)).map(({ thread_id }) => thread_id).toSorted(),
      sidebar: async () => (await (await send("/copilotkit/threads")).json()).threads,
    };
  }

  /** The model's next reply waits for `release`. */
  function holdReply() {
    const [asked, reply] = [Promise.withResolvers(), Promise.withResolvers()];
    script.push(() => (asked.resolve(), reply.promise));
    return { asked: asked.promise, release: () => reply.resolve("Done.") };
  }

  return { as, model, logs, storage, holdReply, reply: (reply) => script.push(() => reply) };
}
