import { clientToolsMiddleware, route as langChainRoute } from "@b4run/langchain";
import { agent, graph, memoryStorage, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel } from "@b4run/testing";
import { createAgent, tool as langChainTool } from "langchain";
import { expect, test } from "vitest";

const model = scriptedModel();
const refund = tool({ description: "Refunds an order", run: () => "Paid" });
const create = (route, permissions = {}) =>
  createServer({ routes: { "/chat": route }, storage: memoryStorage(), permissions });

test("permissions that would do nothing are each named", async () => {
  const permissions = { allow: { clientTool: ["pick"] }, deny: { tool: ["refund", "refnud"] } };
  await expect(create({ agent: agent({ model }), tools: { refund } }, permissions)).rejects.toThrow(
    /^createServer: `permissions.deny.tool` names "refnud".*\ncreateServer: `permissions.allow.clientTool`.*$/,
  );
});

test("a graph's own tools may be denied, and a typo among them is named", async () => {
  const tools = [langChainTool(() => "Gone", { name: "erase" })];
  const own = createAgent({ model: "openai:test-model", tools, middleware: [clientToolsMiddleware()] });
  await expect(create(langChainRoute(graph(own)), { deny: { tool: ["erase", "earse"] } })).rejects.toThrow(
    /^createServer: `permissions.deny.tool` names "earse".*\(erase\).*$/,
  );
});

test.each([
  ["a list", [refund]],
  ["an object", { refund }],
])("an agent given its tools as %s is told where they go", async (_form, tools) => {
  await expect(create(agent({ model, tools }))).rejects.toThrow(
    /`tools` folder.*{ agent, tools: { refund } }/,
  );
});

test("a route given a list of tools is told to name them", async () => {
  await expect(create({ agent: agent({ model }), tools: [refund] })).rejects.toThrow("tools by name");
});
