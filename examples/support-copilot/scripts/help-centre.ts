// An MCP server over stdio, which stands in for your help centre's. It knows nothing of b4.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const ARTICLES = [
  { tenant: "acme", topic: "shipping", text: "Acme ships in two days. Anvils take a week." },
  { tenant: "acme", topic: "refund", text: "A refund above $100 needs a manager's approval." },
  { tenant: "globex", topic: "shipping", text: "Globex ships on Fridays." },
  { tenant: "globex", topic: "return", text: "A hammock can be returned for 30 days." },
].filter(({ tenant }) => tenant === process.env.TENANT);

function search(query: string): string {
  const found = ARTICLES.filter(({ topic }) => query.toLowerCase().includes(topic));
  const topics = ARTICLES.map(({ topic }) => topic).join(", ");
  return found.map(({ text }) => text).join("\n") || `No article matches. The topics are: ${topics}.`;
}

serveStdio(() => {
  const server = new McpServer({ name: "help-centre", version: "1.0.0" });
  server.registerTool(
    "search",
    { description: "Search the help centre's articles", inputSchema: z.object({ query: z.string() }) },
    ({ query }) => ({ content: [{ type: "text", text: search(query) }] }),
  );
  return server;
});
