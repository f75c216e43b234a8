import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { agent, RunRefused } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { scriptedModel } from "@b4run/testing";
import { onTestFinished } from "vitest";
import { newFolder } from "../storage/targets.ts";
import { clientTool, post } from "../support/agui.ts";

export const CARD = "4111-2222";
export const redact = (text) => text.replaceAll(CARD, "[card]");
export const hang = () => new Promise(() => {});

export function refuse(): never {
  throw new RunRefused("Not here.");
}

export function crash(): never {
  throw new Error("The hook's own bug");
}

/** One thread of an app in this process, whose agent has these hooks. The page offers the tool `ask`. */
export async function hookedApp(hooks, { tools = {}, options = {}, agui = {}, ...config } = {}) {
  const model = scriptedModel();
  const dir = newFolder();
  const errors: string[] = [];
  const server = await createServer({
    routes: { "/chat": { agent: agent({ model, hooks, ...options }), tools } },
    server: { agui: { clientTools: ["/chat"], ...agui } },
    storage: sqliteStorage({ dir }),
    logger: { info() {}, warn() {}, error: (...line) => void errors.push(inspect(line, { depth: 9 })) },
    ...config,
  });
  onTestFinished(() => server.close({ graceMs: 0 }));

  return {
    server,
    model,
    send: (messages, { path = "/agui/chat", signal, ...rest } = {}) =>
      post(
        path,
        { threadId: "t", tools: [clientTool("ask")], messages: [messages].flat(), ...rest },
        { signal },
        (url, init) => server.request(url, init),
      ),
    /** The text of each message of the model's latest call. */
    read: () => model.requests.at(-1).messages.map(({ content }) => content),
    /** Every byte of the database's files. */
    stored: () =>
      readdirSync(dir)
        .map((file) => readFileSync(join(dir, file), "latin1"))
        .join(""),
    errorLog: () => errors.join("\n"),
  };
}
