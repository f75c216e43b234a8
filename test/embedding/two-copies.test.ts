import { cpSync } from "node:fs";
import { join } from "node:path";
import { B4Error } from "@b4run/core/service";
import { agent, memoryStorage, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel, TestClient } from "@b4run/testing";
import { ConfigError } from "@b4run/toolloop";
import { afterAll, expect, test } from "vitest";
import { ROOT, TestApp } from "../support/app.ts";

// As in an app whose bundler has bundled the server, and left the packages behind its routes in `node_modules`.
const app = new TestApp({
  "node_modules/copies/index.mjs": `
    export { B4Error } from "@b4run/core/service";
    export { ModelError } from "@b4run/models";
    export { RunRefused, ToolError } from "@b4run/sdk";
    export { ConfigError } from "@b4run/toolloop";`,
});
afterAll(() => app[Symbol.asyncDispose]());
for (const name of ["core", "models", "permissions", "sdk", "toolloop"]) {
  for (const part of ["package.json", "dist"])
    cpSync(join(ROOT, "packages", name, part), join(app.dir, "node_modules/@b4run", name, part), {
      recursive: true,
    });
}
const other = await import(join(app.dir, "node_modules/copies/index.mjs"));

const throwing = (error) => () => Promise.reject(error);
const logger = { info() {}, warn() {}, error() {} };
async function say(route, options = {}) {
  const b4 = await createServer({ routes: { "/chat": route }, storage: memoryStorage(), logger, ...options });
  return new TestClient(b4).say("Hi");
}

test("the copies are other classes, whose errors are told from each other and from any with their name", () => {
  expect(other.B4Error).not.toBe(B4Error);
  expect(other.ConfigError).not.toBe(ConfigError);
  expect(new other.ConfigError("Wrong") instanceof ConfigError).toBe(true);
  expect(new other.ConfigError("Wrong") instanceof B4Error).toBe(false);
  expect(Object.assign(new Error("Mine"), { name: "B4Error" }) instanceof B4Error).toBe(false);
});

test("a subclass has only its own errors", () => {
  class Mine extends ConfigError {}
  expect([new Mine("Wrong"), new ConfigError("Wrong")].map((it) => it instanceof Mine)).toEqual([
    true,
    false,
  ]);
});

test("a B4Error keeps its code", () => {
  expect(B4Error.from(new other.B4Error("max_iterations")).code).toBe("max_iterations");
});

test("a ModelError keeps its kind", async () => {
  const model = { complete: throwing(new other.ModelError("refused")) };
  await expect(say(agent({ model }))).rejects.toMatchObject({
    code: "model_error",
    message: expect.stringContaining("(refused)"),
  });
});

test("a ToolError keeps its message", async () => {
  const lookup = tool({ description: "Looks up", run: throwing(new other.ToolError("No such order")) });
  const model = scriptedModel({ calls: [{ name: "lookup" }] }, "Sorry.");
  const { calls } = await say({ agent: agent({ model }), tools: { lookup } });
  expect(JSON.stringify(calls)).toContain("No such order");
});

test("a RunRefused is a refusal", async () => {
  const systemPrompt = throwing(new other.RunRefused("Pay first"));
  await expect(say(agent({ model: scriptedModel(), systemPrompt }))).rejects.toMatchObject({
    code: "refused",
    message: expect.stringContaining("Pay first"),
  });
});
