import { join } from "node:path";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { ASK, type useApp } from "../agui/harness.ts";
import { post, user } from "../support/agui.ts";
import { toolFile } from "../support/sources.ts";

type Fixture = ReturnType<typeof useApp>;

/** Believes the `x-user` header. */
export const HEADER_AUTH = `export default async (request) => {
  const id = request.headers.get("x-user");
  return id ? { id, team: "blue" } : null;
};`;

/** A server tool that notes each of its runs in the thread's journal, by call id. */
export const journalTool = (output: string) =>
  toolFile(`run(_input, { threadId, toolCallId }) {
    fs.appendFileSync(threadId + ".journal", toolCallId + "\\n");
    return "${output}";
  }`);

/** A model reply that calls these tools. Each call's id is its tool's name. */
export const calls = (...names) => ({ calls: names.map((name) => ({ id: name, name })) });

export const decide = ({ id }, decision, reason?) => ({
  interruptId: id,
  status: "resolved",
  payload: { decision, reason },
});

export const interruptsOf = (run) => run.last.outcome?.interrupts ?? [];

/** One person on one thread, who sends exactly what they are given. */
export class Visitor {
  constructor(
    readonly b4: Fixture,
    readonly name?: string,
    readonly threadId: string = crypto.randomUUID(),
  ) {}

  /** Someone else on the same thread. */
  as(name?: string) {
    return new Visitor(this.b4, name, this.threadId);
  }

  post({ route = "chat", ...input }) {
    const headers = this.name ? { "x-user": this.name } : {};
    const body = { threadId: this.threadId, messages: [], tools: route === "chat" ? [ASK] : [], ...input };
    return post(this.b4.url(route), body, { headers });
  }

  say(content, route = "chat") {
    return this.post({ route, messages: [user(content)] });
  }

  resume(...resume) {
    return this.post({ resume });
  }

  /** Has the model call these tools, and resolves to the approvals that this raises. */
  async raise(names: string[], route = "chat") {
    this.b4.model.script(calls(...names));
    const run = await this.say("Go", route);
    this.b4.model.script();
    return interruptsOf(run);
  }

  get journal() {
    return this.b4.journal(this.threadId);
  }

  /** All that the database holds of the thread. */
  async stored() {
    const stores = await sqliteStorage({ dir: join(this.b4.app.dir, ".b4") }).open();
    const stored = {
      info: await stores.threads.getThread(this.threadId),
      checkpoints: (await stores.threads.read(this.threadId)).entries,
      records: await stores.calls.listForThread(this.threadId),
      lease: await stores.leases.find(this.threadId),
    };
    await stores.close();
    return stored;
  }
}

export const NOTHING_STORED = { info: undefined, checkpoints: [], records: [], lease: undefined };
