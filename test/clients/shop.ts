import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { agent, clientTool, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { toNodeHandler } from "@b4run/server/node";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { afterAll, beforeAll, beforeEach, expect } from "vitest";
import { z } from "zod";

export const QUESTION = "Card or credit?";
export const STEP_VALUE = "step-secret";
export const BANK_REFERENCE = "bank-secret";

const method = { message: QUESTION, schema: z.object({ method: z.enum(["card", "credit"]) }) };
const sign = { tool: "sign", input: { q: "here" } };
const durable = (run, more = {}) => tool({ description: "A durable tool", durable: true, run, ...more });

/**
 * A shop whose tools wait, on replicas that share one SQLite file. Each replica has the server options given
 * for it. The model takes its replies from `script`, and then says "Done.".
 */
export function useShop(...replicas: object[]) {
  const tokens = new Map<string, string>();
  const bank = ({ waitFor, threadId }) =>
    waitFor("bank", { start: ({ token }) => void tokens.set(threadId, token) });
  const tools = {
    choose: durable(async (_input, { ask }) => (await ask("method", method)).method),
    contract: durable(async (_input, { callClient }) => {
      await callClient("signature", sign);
      return "filed";
    }),
    both: durable(async (_input, { ask, callClient }) => {
      const [chosen] = await Promise.all([ask("method", method), callClient("signature", sign)]);
      return chosen.method;
    }),
    pay: durable(
      async (_input, context) => {
        await context.step("price", () => STEP_VALUE);
        const paid = await bank(context);
        context.progress({ label: "Booking" });
        return { ...paid, reference: BANK_REFERENCE };
      },
      { clientOutput: ({ status }) => status },
    ),
    receipt: durable(async (_input, context) => {
      await bank(context);
      await context.callClient("signature", sign);
      return (await context.ask("method", method)).method;
    }),
    survey: durable(async (_input, context) => {
      await bank(context);
      const chosen = await context.ask("method", method);
      await context.callClient("signature", sign);
      return chosen.method;
    }),
    pack: tool({
      description: "An ordinary tool",
      run(_input, { progress }) {
        for (const boxes of [1, 2]) progress({ boxes });
        return "packed";
      },
    }),
    nap: durable(async (_input, { sleep }) => {
      await sleep("nap", 50);
      return "rested";
    }),
  };

  const script = [];
  const requests = [];
  const warnings = [];
  const model = {
    async complete(request, { onDelta, signal }) {
      requests.push(structuredClone(request));
      const reply = script.shift() ?? "Done.";
      if (Array.isArray(reply)) {
        const toolCalls = reply.map((name) => ({
          id: crypto.randomUUID(),
          name,
          arguments: name === "clerk" ? '{"task":"Help"}' : "{}",
        }));
        return { message: { role: "assistant", content: "", toolCalls }, finishReason: "tool_calls" };
      }
      if (reply instanceof Error) throw reply;
      const { text = reply, hold } = reply;
      onDelta({ type: "text", text });
      if (hold) await Promise.race([hold, once(signal, "abort")]);
      signal.throwIfAborted();
      const usage = { inputTokens: 7, outputTokens: 3 };
      return { message: { role: "assistant", content: text }, finishReason: "stop", usage };
    },
  };

  const root = mkdtempSync(join(tmpdir(), "b4-shop-"));
  const dir = mkdtempSync(join(root, "shared-"));
  async function serve(server, { tools: own = tools, ...more } = {}) {
    const log = (fields, message) => void warnings.push({ ...fields, message });
    const b4 = await createServer({
      routes: {
        "/chat": { agent: agent({ model, subagents: { clerk: "/clerk" } }), tools: own },
        "/clerk": { agent: agent({ model, tools: { approve: ["pack"] }, expose: false }), tools },
      },
      server: { agui: { clientTools: ["/chat"] }, leaseMs: 2000, ...server },
      storage: sqliteStorage({ dir }),
      logger: { info() {}, warn: log, error: log },
      ...more,
    });
    const handle = toNodeHandler(b4);
    const http = createHttpServer((request, response) => void handle(request, response)).listen(
      0,
      "127.0.0.1",
    );
    await once(http, "listening");
    async function close() {
      await b4.close({ graceMs: 0 });
      http.close().closeAllConnections();
    }
    return { b4, url: `http://127.0.0.1:${http.address().port}`, close };
  }

  const servers = [];
  beforeAll(async () => {
    for (const server of replicas) servers.push(await serve(server));
  });
  beforeEach(() => void [script, requests, warnings].map((list) => list.splice(0)));
  afterAll(async () => {
    for (const server of servers) await server.close();
    rmSync(root, { recursive: true });
  });

  return {
    servers,
    serve,
    /** For a page that sends no definitions. */
    withDeclaredSign: { ...tools, sign: clientTool({ description: "Signs" }) },
    /** For replicas that share nothing with the others. */
    newStorage: () => sqliteStorage({ dir: mkdtempSync(join(root, "own-")) }),
    requests,
    warnings,
    tokens,
    storedBytes: () =>
      readdirSync(dir).reduce((all, file) => all + readFileSync(join(dir, file), "latin1"), ""),
    /** A list is a reply that calls those tools. */
    script: (...replies) => void script.push(...replies),
    statusOf: async (threadId) =>
      (await (await fetch(`${servers[0].url}/threads/${threadId}`)).json()).status,
    /** The bank's webhook. */
    async pay(threadId: string, { url } = servers[0]) {
      await expect.poll(() => tokens.has(threadId)).toBe(true);
      const response = await fetch(`${url}/waits/${tokens.get(threadId)}`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ status: "paid" }),
      });
      expect(response.status).toBe(202);
    },
  };
}
