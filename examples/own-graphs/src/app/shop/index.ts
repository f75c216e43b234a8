import { toolDefinitions, toolNode } from "@b4run/langchain";
import { graph } from "@b4run/sdk";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { toolsCondition } from "@langchain/langgraph/prebuilt";
import { model } from "../../model.ts";

const shop = new StateGraph(MessagesAnnotation)
  .addNode("answer", async ({ messages }, runtime) => ({
    messages: [await model.bindTools(toolDefinitions(runtime)).invoke(messages)],
  }))
  .addNode("tools", toolNode())
  .addEdge(START, "answer")
  .addConditionalEdges("answer", toolsCondition)
  .addEdge("tools", "answer")
  .compile();

export default graph(shop, {
  description: "Refunds an order, once you approve",
  tools: { approve: ["refund"] },
});
