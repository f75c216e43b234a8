import { afterAll, beforeAll, expect, test } from "vitest";
import { post, user } from "../support/agui.ts";
import { TestApp, type TestServer } from "../support/app.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { agentFile, configFile, toolFile } from "../support/sources.ts";
import { CHAT, replyingAgent, TOOL } from "./support.ts";

const BROKEN = 'throw new Error("This file must be skipped");';
const asOnWindows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`;

const model = new OpenAiStandIn();
let app: TestApp;
let server: TestServer;

beforeAll(async () => {
  await model.start();
  app = new TestApp(
    {
      ...CHAT,
      ".env": asOnWindows('FIRST=café\n# A comment\n\nexport QUOTED="a # b"\nSPACED = c  # why\nSET=file'),
      "b4.config.mts": asOnWindows(
        `// Settings\n${configFile({ server: { agui: { clientTools: ["/chat"] } } })}`,
      ),
      "tsconfig.json": asOnWindows(
        '{\n// Aliases\n"compilerOptions": { "paths": { "@/*": ["./src/*"] }, } }',
      ),
      "src/lib/place.ts": 'export const place: string = "the route";',
      "src/tools/search.js": toolFile('run: () => "shared"'),
      "src/tools/refund.mjs": TOOL,
      "src/app/chat/tools/search.mts": `import { place } from "@/lib/place";\n${toolFile("run: () => place")}`,
      "src/app/chat/tools/lookup.ts": TOOL,
      "src/app/(staff)/support/billing/index.mjs": agentFile({
        tools: { allow: ["refund", "search"], deny: ["refund"] },
      }),
      "src/app/denying/index.js": agentFile({ tools: { deny: ["search"] } }),
      "src/app/denying/tools/locate.ts": `import { clientTool } from "@b4run/sdk";
        export default clientTool({ description: "Where the user is" });`,
      "src/app/none/index.mts": agentFile({ tools: { allow: [] } }),
      "src/app/shops/[shop]/index.ts": agentFile({ tools: { allow: ["where"] } }),
      "src/app/shops/[shop]/tools/where.ts": toolFile(
        "run: (_input, { params, routeId }) => `${params.shop} at ${routeId}`",
      ),
      "src/app/env/index.ts": replyingAgent(
        '["FIRST", "QUOTED", "SPACED", "SET"].map((name) => process.env[name]).join("|")',
      ),
      "src/tools/_helper.ts": BROKEN,
      "src/tools/.hidden.ts": BROKEN,
      "src/tools/search.test.ts": BROKEN,
      "src/tools/types.d.ts": BROKEN,
      "src/tools/README.md": BROKEN,
      "src/app/_drafts/index.ts": BROKEN,
      "src/app/chat/prompt.ts": BROKEN,
    },
    { ...model.env, SET: "environment" },
  );
  server = await app.serve();
});

afterAll(async () => {
  await app[Symbol.asyncDispose]();
  await model[Symbol.asyncDispose]();
});

const ask = (route: string) =>
  post(`${server.url}/agui${route}`, { threadId: crypto.randomUUID(), messages: [user("Hi")] });

test("b4 routes lists each route with its tools, and needs no key", async () => {
  const { code, stdout } = await app.run(["routes"], { OPENAI_API_KEY: "", OPENAI_BASE_URL: "" });
  expect(code).toBe(0);
  expect(stdout.trim().split("\n")).toEqual([
    "ROUTE             CLIENT TOOLS  SERVER TOOLS",
    "/chat             yes           refund, search, lookup",
    "/denying          only locate   refund",
    "/env              no            refund, search",
    "/none             no            -",
    "/shops/[shop]     no            where",
    "/support/billing  no            search",
  ]);
});

test.each([
  ["/chat", ["refund", "search", "lookup"]],
  ["/support/billing", ["search"]],
  ["/denying", ["refund", "client_locate"]],
  ["/none", []],
])("the model of %s is offered %j", async (route, names) => {
  model.script();
  await ask(route);
  expect((model.requests[0].tools ?? []).map((tool) => tool.function.name)).toEqual(names);
});

test.each([
  [
    "a route's own tool replaces a shared one, and can import by a tsconfig path",
    "/chat",
    "search",
    "the route",
  ],
  ["other routes keep the shared tool", "/support/billing", "search", "shared"],
  ["a [param] folder fills the tool's params", "/shops/paris", "where", "paris at /shops/paris"],
])("%s", async (_story, route, name, content) => {
  model.script({ calls: [{ name }] });
  expect((await ask(route)).results).toMatchObject([{ content }]);
});

test("a denied tool does not run even if the model calls it", async () => {
  model.script({ calls: [{ name: "search" }] });
  expect((await ask("/denying")).results).toEqual([]);
  expect(model.lastHistory.at(-1)).toMatch(/^tool: .*refund/s);
});

test(".env is read as Windows saves it, and the environment wins", async () => {
  expect((await ask("/env")).text).toBe("café|a # b|c|environment");
});
