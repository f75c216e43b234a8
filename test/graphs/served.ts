import { cpSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { route } from "@b4run/langchain";
import { graph } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { Client } from "@langchain/langgraph-sdk";
import { ChatOpenAI } from "@langchain/openai";
import { afterAll, afterEach, beforeEach, expect, onTestFinished } from "vitest";
import { newFolder } from "../storage/targets.ts";
import { clientTool, Page, post } from "../support/agui.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";

/** A LangChain model, and the provider behind it, which each test starts with an empty script. */
export async function useModel() {
  const provider = await new OpenAiStandIn().start();
  afterAll(() => provider[Symbol.asyncDispose]());
  beforeEach(() => provider.script());
  afterEach(() => expect(provider.violations.splice(0)).toEqual([]));
  const configuration = { baseURL: `${provider.url}/v1` };
  return {
    provider,
    model: new ChatOpenAI({ model: "test-model", apiKey: "test", maxRetries: 0, configuration }),
  };
}

export const inTurn = (nodes, state = MessagesAnnotation) =>
  new StateGraph(state).addSequence(nodes).addEdge(START, Object.keys(nodes)[0]);

export const says = (content) => ({ messages: [{ role: "assistant", content }] });

export const answers = (run, ...payloads) => ({
  resume: payloads.map((payload, index) => ({
    interruptId: run.last.outcome.interrupts[index].id,
    status: "resolved",
    payload,
  })),
});

/** Serves the graph in this process, to one page. With `hasPageTool`, that offers the tool `ask`. */
export async function serve(compiled, { tools = {}, options = {}, hasPageTool = false, ...config } = {}) {
  let dir = newFolder();
  let server;
  async function start() {
    const started = (server = await createServer({
      routes: { "/chat": route(graph(compiled, options), tools) },
      server: { leaseMs: 2000, agui: { clientTools: hasPageTool ? ["/chat"] : [] } },
      storage: sqliteStorage({ dir }),
      logger: { info() {}, warn() {}, error() {} },
      ...config,
    }));
    onTestFinished(() => started.close({ graceMs: 0 }));
  }
  await start();

  const fetch = (url, init) => server.request(url, init);
  const page = new Page("http://localhost/agui/chat", hasPageTool ? [clientTool("ask")] : [], { fetch });
  const { threadId } = page;
  const client = new Client({
    apiUrl: "http://localhost",
    apiKey: null,
    callerOptions: { fetch, maxRetries: 0 },
  });
  return {
    page,
    client,
    threadId,
    get server() {
      return server;
    },
    /** Sends exactly this, as no client library would. */
    post: (input) => post("/agui/chat", { threadId, tools: page.tools, messages: [], ...input }, {}, fetch),
    stored: async () =>
      (await client.threads.getState(threadId)).values.messages.map(({ content }) => content),
    /** Whether the graph's saved state holds this text. */
    hasSaved(text) {
      using database = new DatabaseSync(join(dir, "threads.sqlite"), { readOnly: true });
      return database.prepare("SELECT 1 FROM b4_graph_rows WHERE instr(body, ?)").get(text) !== undefined;
    },
    /** Goes on in a new server, with what is on disk at this moment, as after `kill -9`. */
    async crash() {
      const [dead, copy] = [server, newFolder()];
      cpSync(dir, copy, { recursive: true });
      dir = copy;
      await dead.close({ graceMs: 0 });
      await start();
    },
  };
}
