import { LANGCHAIN_OPENAI } from "../support/sources.ts";

/** A route that serves the graph which `expression` makes. It may use `model`, `ask`, `State` and the imports. */
export const graphFile = (expression: string) => `import * as fs from "node:fs";
import { clientToolsMiddleware, toolNode } from "@b4run/langchain";
import { graph } from "@b4run/sdk";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import * as lg from "@langchain/langgraph";
import { createAgent, tool } from "langchain";
import { z } from "zod";
const model = ${LANGCHAIN_OPENAI.replace("({ model", "({ maxRetries: 0, model")};
const ask = async ({ messages }) => ({ messages: [await model.invoke(messages)] });
const State = lg.Annotation.Root({
  ...lg.MessagesAnnotation.spec,
  turns: lg.Annotation({ reducer: (a, b) => a + b, default: () => 0 }),
});
const inTurn = (nodes, state = State) =>
  new lg.StateGraph(state).addSequence(nodes).addEdge(lg.START, Object.keys(nodes)[0]);
export default graph(${expression});`;
