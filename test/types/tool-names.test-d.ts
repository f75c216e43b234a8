import { route } from "@b4run/langchain";
import { agent, type Graph, memoryStorage, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { z } from "zod";

const model = "openai:m";
const storage = memoryStorage();
const refund = tool({ description: "", inputSchema: z.object({ usd: z.number() }), run: ({ usd }) => usd });
const tools = { refund, lookup: tool({ description: "", run: () => "" }) };
declare const ownGraph: Graph;
declare const namesFromDatabase: string[];

const byPlan = agent({
  model,
  tools: async ({ principal }) => ({
    deny: principal.plan === "free" ? ["refund"] : [],
    approve: ["lookup"],
  }),
});
const misspelt = agent({
  model,
  tools: ({ principal }) => (principal.plan === "free" ? { deny: ["refnud"] } : { approve: ["refund"] }),
});

route(agent({ model }));
route(ownGraph);
route(agent({ model }), tools);
route(agent({ model, tools: { allow: ["lookup", "refund"], approve: ["refund"] } }), tools);
route(agent({ model, tools: { deny: namesFromDatabase } }), tools);
route(byPlan, tools);
// @ts-expect-error -- there is no such tool
route(agent({ model, tools: { allow: ["lookup"], approve: ["refnud"] } }), tools);
// @ts-expect-error -- the same, from a function
route(misspelt, tools);
// @ts-expect-error -- the tools are missing
route(byPlan);

const mcp = { files: { command: "mcp-files" } };
route(agent({ model, mcp, tools: { approve: ["files_*", "files_write", "refund"] } }), tools);
route(agent({ model, mcp: async () => mcp, tools: { deny: ["files_*"] } }));
route(
  agent({ model, mcp: ({ tenantId }) => ({ docs: { url: tenantId, clientOutput: (it) => it.length } }) }),
);
// @ts-expect-error -- there is no such server
route(agent({ model, mcp, tools: { approve: ["flies_*"] } }), tools);

await createServer({
  storage,
  routes: {
    "/bare": agent({ model, systemPrompt: ({ tenantId }) => tenantId }),
    "/plain": { agent: agent({ model }) },
    "/graph": route(ownGraph),
    "/listed": { agent: agent({ model, tools: { approve: ["refund"] } }), tools },
    "/by-plan": { agent: byPlan, tools },
    "/unknown": { agent: agent({ model, tools: { deny: namesFromDatabase } }), tools },
  },
});
// @ts-expect-error -- there is no such tool
await createServer({ storage, routes: { "/": { agent: agent({ model, tools: { deny: ["x"] } }), tools } } });
// @ts-expect-error -- the same, from a function
await createServer({ storage, routes: { "/": { agent: misspelt, tools } } });
// @ts-expect-error -- the tools are missing
await createServer({ storage, routes: { "/": byPlan } });

// A subagent's tools are known only to `b4 check`.
const lead = agent({ model, subagents: { billing: "/billing" }, tools: { approve: ["refund"] } });
await createServer({ storage, routes: { "/": lead, "/billing": { agent: agent({ model }), tools } } });
