// The floor: Hono, fetch, and one SQLite transaction per run. It validates nothing.
import { serve } from "@hono/node-server";
import Database from "better-sqlite3";
import { Hono } from "hono";
import { streamSSE } from "hono/streaming";
import { complete } from "./direct-model.mjs";

const db = new Database(`${process.env.DATA_DIR}/bare.db`);
db.pragma("journal_mode = WAL");
// As durable as b4's default.
db.pragma("synchronous = FULL");
db.pragma("fullfsync = ON");
db.exec("create table if not exists messages (thread text, id text, body text, primary key (thread, id))");
const insert = db.prepare("insert or ignore into messages values (?, ?, ?)");
const save = db.transaction((thread, messages) =>
  messages.forEach((m) => insert.run(thread, m.id, JSON.stringify(m))),
);

const app = new Hono().post("/agent", async (c) => {
  const { threadId, runId, messages, tools } = await c.req.json();
  return streamSSE(c, async (stream) => {
    const emit = (events) => stream.write(events.map((e) => `data: ${JSON.stringify(e)}\n\n`).join(""));
    await emit([{ type: "RUN_STARTED", threadId, runId }]);
    save(threadId, [messages.at(-1), await complete(messages, tools, emit)]);
    await emit([{ type: "RUN_FINISHED", threadId, runId }]);
  });
});
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: Number(process.env.PORT) });
