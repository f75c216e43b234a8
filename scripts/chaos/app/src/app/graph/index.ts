import { toolDefinitions, toolNode } from "@b4run/langchain";
import { graph } from "@b4run/sdk";
import { Annotation, interrupt, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { toolsCondition } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
import { z } from "zod";
import { note } from "../../journal.ts";

const model = new ChatOpenAI({ model: "chaos", configuration: { baseURL: process.env.OPENAI_BASE_URL } });
const planSchema = z.object({ question: z.string().optional() });
const state = Annotation.Root({ ...MessagesAnnotation.spec, ticket: Annotation<string> });

const errands = new StateGraph(state)
  // Its ticket is new each time, so the next node can tell if it has run again.
  .addNode("open", () => ({ ticket: crypto.randomUUID() }))
  .addNode("confirm", ({ messages, ticket }) => {
    const text = messages.at(-1)?.text ?? "";
    const { question } = planSchema.parse(text.startsWith("{") ? JSON.parse(text) : {});
    if (question === undefined) return {};
    note("began", question, ticket);
    note("saw", question, String(interrupt(question)));
    return {};
  })
  .addNode("answer", async ({ messages }, runtime) => ({
    messages: [await model.bindTools(toolDefinitions(runtime)).invoke(messages)],
  }))
  .addNode("tools", toolNode())
  .addEdge(START, "open")
  .addEdge("open", "confirm")
  .addEdge("confirm", "answer")
  .addConditionalEdges("answer", toolsCondition)
  .addEdge("tools", "answer")
  .compile();

export default graph(errands);
