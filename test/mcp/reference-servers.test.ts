import { fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { EventType } from "@ag-ui/core";
import { createAdaptorServer } from "@hono/node-server";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { startApp } from "./support.ts";

const require = createRequire(import.meta.url);
const EVERYTHING = require.resolve("@modelcontextprotocol/server-everything/dist/index.js");
const servers = { stdio: { command: process.execPath, args: [EVERYTHING, "stdio"] }, HTTP: undefined };
let child;

beforeAll(async () => {
  const execArgv = ["--import", require.resolve("./on-loopback.ts")];
  child = fork(EVERYTHING, ["streamableHttp"], { execArgv, env: {}, stdio: "ignore" });
  const [port] = await once(child, "message");
  servers.HTTP = { url: `http://127.0.0.1:${port}/mcp` };
});
afterAll(() => void child.kill());

test.for(["stdio", "HTTP"])(
  "the reference server gives text, images and progress over %s",
  async (transport) => {
    const app = await startApp({ mcp: { all: servers[transport] } });

    expect(await app.call("all_get-sum", { a: 2, b: 3 })).toBe("The sum of 2 and 3 is 5.");
    expect(app.model.requests[0].tools.find(({ name }) => name === "all_echo")).toMatchObject({
      description: expect.stringContaining("Echoes"),
      parameters: { required: ["message"] },
    });
    expect(await app.call("all_get-sum", { a: "two", b: 3 })).toContain("do not match the tool's schema");
    expect(JSON.parse(await app.call("all_get-structured-content", { location: "Chicago" }))).toHaveProperty(
      "humidity",
    );
    expect(await app.call("all_get-resource-links", { count: 1 })).toMatch(/\[Resource ".+" at demo:/);

    const image = {
      type: "image",
      source: { type: "data", mimeType: "image/png", value: expect.any(String) },
    };
    expect(await app.call("all_get-tiny-image")).toContainEqual(image);
    expect(app.page.messages.findLast(({ role }) => role === "tool").content).toContainEqual(image);

    const slow = { name: "all_trigger-long-running-operation", args: { duration: 0.3, steps: 3 } };
    app.model.script({ calls: [slow] }, "Done.");
    const { events } = await app.page.say("Take your time");
    expect(events.find(({ type }) => type === EventType.ACTIVITY_SNAPSHOT).content).toMatchObject({
      progress: 1,
      total: 3,
    });
    expect(app.warnings).toMatchObject([
      { tool: "all_simulate-research-query", reason: "it runs only as an MCP task" },
    ]);
  },
);

test("a child gets the variables that it is given, and none of b4's keys", async () => {
  vi.stubEnv("OPENAI_API_KEY", "sk-private").stubEnv("B4_DATABASE_URL", "postgres://private");
  onTestFinished(() => void vi.unstubAllEnvs());
  const app = await startApp({ mcp: { all: { ...servers.stdio, env: { GIVEN: "yes", UNSET: undefined } } } });

  const env = JSON.parse(await app.call("all_get-env"));
  expect(env).toMatchObject({ GIVEN: "yes", PATH: process.env.PATH });
  expect(JSON.stringify(env)).not.toMatch(/OPENAI|B4_|UNSET/);
});

test("a server that speaks only the protocol's stateless version works too", async () => {
  const handler = createMcpHandler(
    () => {
      const server = new McpServer({ name: "new", version: "1" });
      server.registerTool("shout", { inputSchema: z.object({ word: z.string() }) }, ({ word }) => ({
        content: [{ type: "text", text: word.toUpperCase() }],
      }));
      return server;
    },
    { legacy: "reject" },
  );
  const http = createAdaptorServer({
    fetch: (request) => handler.fetch(request),
    overrideGlobalObjects: false,
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => http.close().closeAllConnections());

  const app = await startApp({ mcp: { new: { url: `http://127.0.0.1:${http.address().port}/mcp` } } });
  expect(await app.call("new_shout", { word: "hi" })).toBe("HI");
});
