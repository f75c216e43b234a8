import { agent, createMemoryClientToolCallStore, memoryStorage } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel } from "@b4run/testing";
import { expect, onTestFinished, test } from "vitest";
import { clientTool, postTo, result, user } from "../support/agui.ts";

const STEP = { text: "Let me ask.", calls: [{ id: "ask", name: "ask" }] };

async function serve(clientToolStore, storage = memoryStorage()) {
  const server = await createServer({
    routes: { "/chat": agent({ model: scriptedModel(STEP, STEP) }) },
    server: { agui: { clientTools: ["/chat"], clientToolStore } },
    storage,
  });
  onTestFinished(() => server.close());
  return (...messages) => postTo(server, { threadId: "t", tools: [clientTool("ask")], messages });
}

test("a client that kept the text of a reply which was never stored retries, and is told to drop it", async () => {
  const own = createMemoryClientToolCallStore();
  let isDown = true;
  const send = await serve({
    ...own,
    issue: (call) => (isDown ? Promise.reject(new Error("down")) : own.issue(call)),
  });
  const question = user("Hi");
  const failed = await send(question);
  expect(failed).toMatchObject({ code: "client_tool_store_unavailable", text: "Let me ask.", calls: [] });

  isDown = false;
  const { messageId } = failed.events.find(({ type }) => type === "TEXT_MESSAGE_START");
  const retry = await send(question, { id: messageId, role: "assistant", content: failed.text });
  expect(retry).toMatchObject({ text: "Let me ask.", pending: ["ask"] });
  expect(retry.events[1]).toEqual({ type: "MESSAGES_SNAPSHOT", messages: [question] });
});

test("a run that has lost its lease leaves an app's own call store as it was", async () => {
  const storage = memoryStorage();
  const { leases } = await storage.open();
  const own = createMemoryClientToolCallStore();
  let lapses = false;
  async function listForThread(...args) {
    if (lapses) await leases.release(await leases.find("t"));
    return own.listForThread(...args);
  }
  const send = await serve({ ...own, listForThread }, storage);
  await send(user("Hi"));

  lapses = true;
  expect(await send(result("ask", "stale"))).toMatchObject({ code: "internal_error" });
  expect(await own.get("t", "ask")).toMatchObject({ status: "outstanding" });
});
