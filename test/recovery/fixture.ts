import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createSqliteClientToolCallStore } from "@b4run/sqlite-storage";
import { Page, post, result } from "../support/agui.ts";
import { ServedApp } from "../support/served-app.ts";
import { agentFile, configFile } from "../support/sources.ts";

export const IMAGE = { type: "image", source: { type: "data", value: "aGVsbG8=", mimeType: "image/png" } };

/** A statement for a tool's `run` that notes the run, for `runsOf`. */
export const NOTE_RUN = 'fs.appendFileSync("runs.log", `${context.threadId} ${context.toolCallId}\\n`);';

/** An app whose `/chat` takes client tools. */
export class Fixture extends ServedApp {
  constructor(files: Record<string, string> = {}, { agui = {}, ...server } = {}) {
    const config = configFile({ server: { ...server, agui: { clientTools: ["/chat"], ...agui } } });
    super({ "b4.config.ts": config, "src/app/chat/index.ts": agentFile(), ...files });
  }

  page(tools = [], route = "chat") {
    return new Page(this.url(route), tools);
  }

  /** Starts a new server after the old one has ended, and points the pages at it. */
  async serveAgain(...pages: Page[]) {
    const before = this.server.url;
    this.server = await this.app.serve();
    for (const { agent } of pages) agent.url = agent.url.replace(before, this.server.url);
  }

  /** The whole thread, as a client that has only its first message is sent it. */
  async snapshot(page: Page) {
    const messages = [page.messages[0], result("no_such_call", "")];
    return (await post(page.agent.url, { threadId: page.threadId, messages })).snapshot;
  }

  async records(threadId: string) {
    const store = createSqliteClientToolCallStore({
      path: join(this.app.dir, ".b4/threads.sqlite"),
    });
    return store.listForThread(threadId).finally(() => store.close());
  }

  /** The id of the call for each time that a tool ran on this thread. */
  runsOf(threadId: string): string[] {
    const file = join(this.app.dir, "runs.log");
    const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
    return lines.filter((line) => line.startsWith(threadId)).map((line) => line.split(" ")[1]);
  }
}
