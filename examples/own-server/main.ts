import { agent, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { z } from "zod";

const orders = new Map([["A1", "shipped"]]);

const orderStatus = tool({
  description: "The status of an order",
  inputSchema: z.object({ id: z.string() }),
  run: ({ id }) => orders.get(id) ?? "unknown",
});

const b4 = await createServer({
  routes: {
    "/chat": { agent: agent({ model: "openai:gpt-4o-mini" }), tools: { order_status: orderStatus } },
  },
  storage: sqliteStorage(),
  server: { agui: { clientTools: ["/chat"] } },
});

const app = new Hono().route("/assistant", b4).get("/orders", (c) => c.json(Object.fromEntries(orders)));

const http = serve(
  { fetch: app.fetch, hostname: "127.0.0.1", port: Number(process.env.PORT ?? 3000) },
  ({ port }) => console.log(`POST http://127.0.0.1:${port}/assistant/agui/chat`),
);

process.once("SIGTERM", () => {
  http.close();
  void b4.close();
});
