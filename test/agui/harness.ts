import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { assert, beforeEach } from "vitest";
import { clientTool, Page, parseSse, post, summarise, user } from "../support/agui.ts";
import { ServedApp } from "../support/served-app.ts";
import { agentFile, LANGCHAIN_OPENAI, toolFile } from "../support/sources.ts";

export const EMPTY_RUN = ["RUN_STARTED", "RUN_FINISHED"];
export const ASK = clientTool("ask");

/** The route of each model adapter in `adapterRoutes`. */
export const ADAPTERS = [
  ["the direct adapter", "chat"],
  ["a LangChain model", "langchain"],
];

export const adapterRoutes = (options = {}, prefix = "") => ({
  [`src/app/${prefix}chat/index.ts`]: agentFile(options),
  [`src/app/${prefix}langchain/index.ts`]: agentFile(options, LANGCHAIN_OPENAI),
});

/** A server tool that notes each of its runs in the thread's journal. */
export const LOOKUP_TOOL = toolFile(`inputSchema: z.object({}),
  run(_input, { threadId, toolCallId }) {
    fs.appendFileSync(threadId + ".journal", toolCallId + "\\n");
    return "found";
  }`);

/** A model reply that calls `ask` once for each id. */
export const asks = (...ids) => ({ calls: ids.map((id) => ({ id, name: "client_ask" })) });

/** Each test starts with an empty script for the model. */
export function useApp(files: Record<string, string>) {
  const b4 = new Fixture(files);
  beforeEach(() => b4.model.script());
  return b4;
}

class Fixture extends ServedApp {
  page(route = "chat", tools = [ASK]) {
    return new Page(this.url(route), tools);
  }

  thread(route = "chat", tools = [ASK]) {
    return new Thread(this, route, tools);
  }

  /** A thread in which the user said "Hi" and the model called `ask` once for each id. */
  async parked(ids = ["a"], route = "chat") {
    const thread = this.thread(route);
    this.model.script(asks(...ids));
    assert.deepEqual((await thread.send(user("Hi", "hi"))).pending, ids);
    this.model.script();
    return thread;
  }

  /** Kills the server, and starts it again with these files changed. */
  async restart(files = {}) {
    await this.server.crash();
    this.app.write(files);
    this.server = await this.app.serve();
  }

  /** The lines that the app's tools wrote about a thread. */
  journal(threadId: string) {
    const file = join(this.app.dir, `${threadId}.journal`);
    return existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
  }

  /** The call ids in a thread's warnings, once the log holds the end of that many of its runs. */
  async warnedCalls(threadId: string, runs: number) {
    const lines = await this.logsAfter(runs, threadId);
    assert.equal(lines.filter(({ outcome }) => outcome).length, runs);
    return lines.flatMap(({ level, toolCallId }) => (level === 40 ? [toolCallId] : []));
  }
}

/** A client that sends exactly the messages that it is given. */
class Thread {
  threadId: string = crypto.randomUUID();

  constructor(
    readonly b4: Fixture,
    public route: string,
    public tools,
  ) {}

  say(content) {
    return this.send(user(content));
  }

  send(...messages) {
    return this.post({ messages });
  }

  post({ route = this.route, url = this.b4.url(route), ...input }) {
    return post(url, { threadId: this.threadId, tools: this.tools, ...input });
  }

  /** Starts a run whose stream the test reads bit by bit. */
  async open(...messages) {
    const { threadId, tools } = this;
    const connection = new AbortController();
    const response = await fetch(this.b4.url(this.route), {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ threadId, runId: crypto.randomUUID(), tools, messages }),
      signal: connection.signal,
    });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let body = "";
    const read = async () => {
      const { done, value = "" } = await reader.read();
      body += value;
      return !done;
    };
    return {
      hangUp: () => connection.abort(),
      async until(pattern: RegExp) {
        while (!pattern.test(body)) if (!(await read())) throw new Error(`No ${pattern} in ${body}`);
        return body;
      },
      async end() {
        while (await read());
        return summarise(parseSse(body));
      },
    };
  }
}
