// The graph of peers/langgraph-raw.mjs, served by b4.
import { toolDefinitions, toolNode } from "@b4run/langchain";
import { graph } from "@b4run/sdk";
import { AIMessage } from "@langchain/core/messages";
import { END, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";

const model = new ChatOpenAI({ model: "mock", configuration: { baseURL: process.env.OPENAI_BASE_URL } });
const hasCalls = (reply: unknown): boolean =>
  AIMessage.isInstance(reply) && Boolean(reply.tool_calls?.length);

export default graph(
  new StateGraph(MessagesAnnotation)
    .addNode("model", async ({ messages }, runtime) => ({
      messages: [await model.invoke(messages, { tools: toolDefinitions(runtime) })],
    }))
    .addNode("tools", toolNode())
    .addEdge(START, "model")
    .addConditionalEdges("model", ({ messages }) => (hasCalls(messages.at(-1)) ? "tools" : END))
    .addEdge("tools", "model")
    .compile(),
);
