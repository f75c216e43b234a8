// The source text of the files that tests put in an app.

export const OPENAI = '"openai:test-model"';
export const LANGCHAIN_OPENAI =
  'new (await import("@langchain/openai")).ChatOpenAI({ model: "test-model", configuration: { baseURL: process.env.OPENAI_BASE_URL } })';

export function agentFile(options: object = {}, model = OPENAI) {
  return `import { agent } from "@b4run/sdk";
const model = ${model};
export default agent({ model, ...${JSON.stringify(options)} });`;
}

/** `body` is the inside of the object that `tool` takes. It may use `z`, `fs` and `ToolError`. */
export function toolFile(body: string) {
  return `import * as fs from "node:fs";
import { tool, ToolError } from "@b4run/sdk";
import { z } from "zod";
export default tool({ description: "A test tool", ${body} });`;
}

export function configFile(config: object) {
  return `export default ${JSON.stringify(config)};`;
}

/** Like `agentFile`, but made by LangChain's `createAgent`. The app's shared tools become its own. */
export function createAgentFile(options: object = {}, model = LANGCHAIN_OPENAI) {
  return `import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { clientToolsMiddleware } from "@b4run/langchain";
import { graph } from "@b4run/sdk";
import { createAgent, tool } from "langchain";
const { systemPrompt, ...options } = ${JSON.stringify(options)};
const tools = [];
for (const file of existsSync("src/tools") ? readdirSync("src/tools") : []) {
  const { run, description, inputSchema: schema } = (await import(resolve("src/tools", file))).default;
  const call = (input, { context, toolCallId, signal }) => run(input, { ...context, toolCallId, signal });
  tools.push(tool(call, { name: file.replace(".ts", ""), description, schema }));
}
const middleware = [clientToolsMiddleware(options)];
export default graph(createAgent({ model: ${model}, systemPrompt, tools, middleware }));`;
}

/** Like `agentFile`, but a `StateGraph` with b4's tool node. */
export function stateGraphFile(
  { systemPrompt, ...options }: { systemPrompt?: string } = {},
  model = LANGCHAIN_OPENAI,
) {
  return `import { toolDefinitions, toolNode } from "@b4run/langchain";
import { graph } from "@b4run/sdk";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { toolsCondition } from "@langchain/langgraph/prebuilt";
const model = ${model};
const system = ${JSON.stringify(systemPrompt ? [{ role: "system", content: systemPrompt }] : [])};
const ask = async ({ messages }, runtime) => ({
  messages: [await model.bindTools(toolDefinitions(runtime)).invoke([...system, ...messages])],
});
const loop = new StateGraph(MessagesAnnotation)
  .addNode({ ask, tools: toolNode() })
  .addEdge(START, "ask")
  .addConditionalEdges("ask", toolsCondition)
  .addEdge("tools", "ask");
export default graph(loop.compile(), ${JSON.stringify(options)});`;
}

/** A server tool that runs a LangGraph graph of its own, whose messages all say PRIVATE. */
export const HELPER_GRAPH_TOOL = toolFile(`inputSchema: z.object({ ownSaver: z.boolean() }),
  async run({ ownSaver }) {
    const { MemorySaver, MessagesAnnotation, START, StateGraph } = await import("@langchain/langgraph");
    const helper = new StateGraph(MessagesAnnotation)
      .addNode("think", () => ({ messages: ["a", "b", "c"].map((it) => ({ role: "assistant", content: "PRIVATE " + it })) }))
      .addEdge(START, "think")
      .compile({ checkpointer: ownSaver ? new MemorySaver() : undefined });
    const { messages } = await helper.invoke({ messages: ["PRIVATE task"] }, ownSaver ? { configurable: { thread_id: "helper" } } : {});
    return "The helper has " + messages.length + " messages";
  }`);

/** Call records in a file of their own, so that they and the threads can be restored apart. */
export const SEPARATE_CALL_STORE_CONFIG = `import { createSqliteClientToolCallStore } from "@b4run/sqlite-storage";
const clientToolStore = createSqliteClientToolCallStore({ path: ".b4/client-tool-calls.sqlite" });
export default { server: { agui: { clientTools: ["/chat"], clientToolStore } } };`;
