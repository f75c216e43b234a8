import { agent, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel, TestClient, testClock } from "@b4run/testing";
import { onTestFinished } from "vitest";
import { z } from "zod";
import { post } from "../support/agui.ts";

/** A manager approves another's refund, and anyone their own up to their limit. */
export const by = ({ approver, requester, input }) =>
  approver.id === requester.id ? input.usd <= approver.limit : approver.role === "manager";

/** Calls a tool for each sum, as in "refund 500 600", and otherwise repeats what it read last. */
function reply({ messages }) {
  const { role, content } = messages.at(-1);
  if (role !== "user" || !/^(refund|pay) \d/.test(content)) return `Read: ${content}`;
  const [name, ...sums] = content.split(" ");
  return { calls: sums.map((usd) => ({ name, args: { usd: Number(usd) } })) };
}

/** An app whose `refund` needs approval, and whose `pay` waits for a webhook. `ann@red` is `ann` of the tenant `red`. */
export async function openOffice({
  approval = { by },
  routeHooks,
  clock = testClock(),
  server = {},
  ...options
} = {}) {
  const staff = {
    ann: { role: "agent", limit: 100 },
    bob: { role: "agent", limit: 100 },
    meg: { role: "manager", limit: 100 },
    max: { role: "manager", limit: 100 },
  };
  const restore = ({ id, tenantId }) => (staff[id] ? { id, org: tenantId, ...staff[id] } : null);
  const [refunds, callbacks, logs] = [[], [], []];
  const inputSchema = z.object({ usd: z.number() });
  const tools = {
    refund: tool({
      description: "Refunds",
      inputSchema,
      approval,
      run({ usd }, { principal, approver, props }) {
        refunds.push({ usd, as: principal.id, approver, props });
        return `Refunded ${usd}`;
      },
    }),
    pay: tool({
      description: "Pays",
      inputSchema,
      durable: true,
      run: (_input, { waitFor }) =>
        waitFor("bank", { start: ({ url, token }) => callbacks.push({ url, token }), timeoutMs: 60_000 }),
    }),
  };
  const model = scriptedModel(...Array.from({ length: 50 }, () => reply));
  const log = (fields, message) => void logs.push({ ...fields, message });
  const b4 = await createServer({
    routes: { "/chat": { agent: agent({ model, hooks: routeHooks }), tools } },
    authenticate({ headers }) {
      const [id, tenantId] = headers.get("x-user")?.split("@") ?? [];
      return restore({ id, tenantId });
    },
    tenantOf: ({ org }) => org,
    restore,
    storage: clock.storage,
    logger: { info: log, warn: log, error: log },
    server: { publicUrl: "https://b4.example", followWaitsMs: 0, ...server },
    ...options,
  });
  onTestFinished(() => b4.close({ graceMs: 0 }));

  const headersOf = (name) => ({ "x-user": name.includes("@") ? name : `${name}@red` });
  const as = (name, more = {}) => new TestClient(b4, { headers: headersOf(name), ...more });
  return {
    b4,
    clock,
    model,
    staff,
    refunds,
    callbacks,
    logs,
    as,

    /** A new thread of Ann's that waits for a manager, and the id that Meg's inbox has for it. */
    waitingRefund: async (more = {}) => {
      const ann = as("ann", more);
      await ann.say("refund 500");
      return { ann, id: (await as("meg").inbox()).find(({ threadId }) => threadId === ann.threadId).id };
    },

    /** Answers an interrupt with exactly this payload. */
    resume: (name, { threadId }, interruptId, payload) => {
      const input = { threadId, messages: [], resume: [{ interruptId, status: "resolved", payload }] };
      return post("/agui/chat", input, { headers: headersOf(name) }, (url, init) => b4.request(url, init));
    },

    /** The model's last words on the thread, once all background work is done. */
    lastReply: async (client) => {
      await clock.settle();
      await client.load();
      return client.messages.findLast(({ role }) => role === "assistant").content;
    },
  };
}

export const interruptOf = ({ events }) => events.at(-1).outcome.interrupts[0];
