// Plain LangGraph: a StateGraph with interrupt(), SqliteSaver, ChatOpenAI, "messages" streaming.
import { serve } from "@hono/node-server";
import { ToolMessage } from "@langchain/core/messages";
import { Command, END, interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { ChatOpenAI } from "@langchain/openai";
import { Hono } from "hono";
import { streamSSE } from "hono/streaming";

const model = new ChatOpenAI({ model: "mock", configuration: { baseURL: process.env.OPENAI_BASE_URL } });
const checkpointer = SqliteSaver.fromConnString(`${process.env.DATA_DIR}/graph.db`);
// As durable as b4 and the floor. By default the saver waits for no disk, so a power cut can undo its commits.
if (process.argv.includes("--synced"))
  checkpointer.db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
const graph = new StateGraph(MessagesAnnotation)
  .addNode("model", async ({ messages }, { context }) => ({
    messages: [await model.invoke(messages, { tools: context.tools })],
  }))
  .addNode("client", ({ messages }) => {
    const { id, toolCallId, content } = interrupt(messages.at(-1).tool_calls);
    return { messages: [new ToolMessage({ id, tool_call_id: toolCallId, content })] };
  })
  .addEdge(START, "model")
  .addConditionalEdges("model", ({ messages }) => (messages.at(-1).tool_calls?.length ? "client" : END))
  .addEdge("client", "model")
  .compile({ checkpointer });

const app = new Hono().post("/agent", async (c) => {
  const { threadId, runId, messages, tools } = await c.req.json();
  const last = messages.at(-1);
  return streamSSE(c, async (stream) => {
    const emit = (event) => stream.write(`data: ${JSON.stringify(event)}\n\n`);
    await emit({ type: "RUN_STARTED", threadId, runId });
    const chunks = await graph.stream(
      last.role === "tool" ? new Command({ resume: last }) : { messages: [last] },
      {
        streamMode: "messages",
        durability: "sync",
        configurable: { thread_id: threadId },
        context: { tools: tools.map((t) => ({ type: "function", function: t })) },
      },
    );
    for await (const [{ type, id: messageId, content, tool_call_chunks = [] }] of chunks) {
      if (type === "ai" && content) await emit({ type: "TEXT_MESSAGE_CHUNK", messageId, delta: content });
      for (const { id, name, args } of tool_call_chunks) {
        await emit({
          type: "TOOL_CALL_CHUNK",
          parentMessageId: messageId,
          toolCallId: id,
          toolCallName: name,
          delta: args,
        });
      }
    }
    await emit({ type: "RUN_FINISHED", threadId, runId });
  });
});
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: Number(process.env.PORT) });
