import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Page } from "../support/agui.ts";
import { TestApp } from "../support/app.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { agentFile, LANGCHAIN_OPENAI } from "../support/sources.ts";

const NOTE_MODULES = `import { appendFileSync } from "node:fs";
import { registerHooks } from "node:module";
registerHooks({ load: (url, context, next) => (appendFileSync("modules.log", url + "\\n"), next(url, context)) });`;

const EMBEDDED = `import { route } from "@b4run/langchain";
import { agent, memoryStorage } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { TestClient } from "@b4run/testing";
const server = await createServer({ routes: { "/chat": route(agent({ model: "openai:test-model" })) }, storage: memoryStorage() });
console.log((await new TestClient(server).say("Hi")).text);`;

const HEAVY =
  /node_modules\/(@langchain\/[\w-]+|langchain|langsmith|postgres)\/|packages\/(postgres-storage|mcp)\//g;
const ENV = { NODE_OPTIONS: "--import ./note-modules.mjs" };

function heavyPackagesOf({ dir }: TestApp) {
  const modules = readFileSync(join(dir, "modules.log"), "utf8");
  expect(modules).toContain("packages/core/");
  return [...new Set(Array.from(modules.matchAll(HEAVY), (match) => match[1] ?? match[2]))];
}

async function packagesForATurn(route: string) {
  await using model = await new OpenAiStandIn().start();
  await using app = new TestApp(
    { "note-modules.mjs": NOTE_MODULES, "src/app/chat/index.ts": route },
    model.env,
  );
  const { url } = await app.serve("start", ENV);
  expect((await new Page(`${url}/agui/chat`).say("Hi")).text).toBe("Done.");
  return heavyPackagesOf(app);
}

test("an app on openai: loads no LangChain, no MCP and no Postgres", async () => {
  expect(await packagesForATurn(agentFile())).toEqual([]);
});

test("an app with a LangChain model loads LangChain, but not LangGraph", async () => {
  const packages = await packagesForATurn(agentFile({}, LANGCHAIN_OPENAI));
  expect(packages).toContain("@langchain/core");
  expect(packages).not.toContain("@langchain/langgraph");
});

test("an embedded app on openai: loads none either, even through route()", async () => {
  await using model = await new OpenAiStandIn().start();
  const files = { "note-modules.mjs": NOTE_MODULES, "main.mjs": EMBEDDED };
  await using app = new TestApp(files, model.env, { command: [process.execPath] });
  expect((await app.run(["main.mjs"], ENV)).stdout).toBe("Done.\n");
  expect(heavyPackagesOf(app)).toEqual([]);
});
