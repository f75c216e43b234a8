import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { finished } from "node:stream/promises";
import { TestClient } from "@b4run/testing";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { PACKAGES } from "../../scripts/pack/packages.mjs";
import { writeLinkedTarballs } from "../../scripts/pack/tarballs.mjs";
import { recipe } from "../embedding/recipes.ts";
import { reading } from "../http/serve.ts";
import { user } from "../support/agui.ts";
import { TestApp } from "../support/app.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { npmInstall } from "./install.ts";

const NEXT = ["next@16.5.3", "react@19.3.1", "react-dom@19.3.1"];
const TYPES = ["typescript@7.1.2", "@types/react@19.3.4", "@types/node@22"];
const B4 = ["sdk", "server", "sqlite-storage", "langchain"];

/** It imports b4's package for LangChain, in an app that has no LangChain. */
const SECOND_ROUTE = `import { route } from "@b4run/langchain";
import { agent, memoryStorage } from "@b4run/sdk";
import { createHandler } from "@b4run/server";

export const POST = createHandler({
  basePath: "/impatient",
  routes: { "/chat": route(agent({ model: "openai:gpt-4o-mini" })) },
  storage: memoryStorage(),
  server: { agui: { limits: { stalledReaderMs: 100 } } },
}).fetch;

export const GET = createHandler({
  basePath: "/impatient",
  routes: { "/chat": route(agent({ model: "anthropic:claude" })) },
  storage: memoryStorage(),
}).fetch;`;

// Outside the checkout, whose `node_modules` has every package.
const outside = mkdtempSync(join(tmpdir(), "b4-next-"));
const model = await new OpenAiStandIn().start();
const app = new TestApp(
  {
    "package.json": "{}",
    "app/layout.tsx": "export default (props: React.PropsWithChildren) => <html><body {...props} /></html>;",
    "app/impatient/[...path]/route.ts": SECOND_ROUTE,
    ...recipe("app/api/b4/[...path]/route.ts"),
  },
  { NEXT_TELEMETRY_DISABLED: "1" },
  { parent: outside, command: [process.execPath, "node_modules/next/dist/bin/next"] },
);
let lookedUp, build, filesAfterBuild, server, origin;

beforeAll(async () => {
  await writeLinkedTarballs(outside);
  const tarballs = PACKAGES.filter(({ name }) => B4.includes(name)).map((it) => join(outside, it.tarball));
  lookedUp = await npmInstall(app.dir, "--ignore-scripts", ...NEXT, ...TYPES, ...tarballs);
  build = await app.run(["build"]);
  if (build.code !== 0) throw new Error(build.output);
  filesAfterBuild = readdirSync(app.dir);
  server = app.spawn(["start", "--hostname", "127.0.0.1", "--port", "0"], model.env);
  [, origin] = await server.waitFor(/(http:\/\/127\.0\.0\.1:\d+)[^]*Ready/);
}, 300_000);

afterAll(async () => {
  await app[Symbol.asyncDispose]();
  await model[Symbol.asyncDispose]();
  rmSync(outside, { recursive: true, force: true });
});

const hello = () => JSON.stringify({ threadId: crypto.randomUUID(), runId: "r", messages: [user("Hi")] });
const JSON_TYPE = { "content-type": "application/json" };

/** Unlike `fetch`, this can set `Host`. */
async function send(path, headers = {}) {
  const outgoing = request(origin + path, { method: "POST", headers: { ...JSON_TYPE, ...headers } });
  const [response] = await once(outgoing.end(hello()), "response");
  return response;
}

test("the build passes with no key and none of the optional packages, and makes no database", () => {
  expect(lookedUp).toEqual([]);
  for (const name of ["@langchain", "postgres"])
    expect(existsSync(join(app.dir, "node_modules", name))).toBe(false);
  expect(build.output).toContain("/api/b4/[...path]");
  expect(build.output).not.toMatch(/warning/i);
  expect(filesAfterBuild).toContain(".next");
  expect(filesAfterBuild).not.toContain(".b4");
});

test("the built app makes a round trip, and stores it", async () => {
  model.script({ calls: [{ name: "client_city" }] });
  const browser = new TestClient(`${origin}/api/b4`, { tools: { city: { handler: () => "Oslo" } } });
  expect((await browser.say("Where am I?")).text).toBe("Done.");
  expect(model.lastHistory.at(-1)).toBe("tool: Oslo");
  expect(readdirSync(join(app.dir, ".b4"))).toContain("threads.sqlite");
});

test("it serves its own page under any host, and no other page", async () => {
  const from = (page) => send("/api/b4/agui/chat", { host: "shop.example", origin: page });
  expect(await text(await from("https://shop.example"))).toContain("RUN_FINISHED");
  for (const other of ["https://other.example", origin, origin.replace("127.0.0.1", "localhost")])
    expect(await text(await from(other))).toContain("server.cors.origin");
});

test("a reply streams, and a hang-up stops the model", async () => {
  const { promise: hold, resolve } = Promise.withResolvers<void>();
  onTestFinished(() => resolve());
  model.script({ text: "Once", hold });
  const leave = new AbortController();
  const init = { method: "POST", headers: JSON_TYPE, body: hello(), signal: leave.signal };
  expect(await reading(await fetch(`${origin}/api/b4/agui/chat`, init))("Once")).toContain("Once");
  leave.abort();
  await expect.poll(() => model.hangUps).toBe(1);
});

test("a reader that stops is cut off", async () => {
  model.script({ text: Array.from({ length: 7 }, () => "x".repeat(1_000_000)) });
  const response = await send("/impatient/agui/chat");
  await server.waitFor(/stopped reading/);
  await expect(finished(response.resume())).rejects.toThrow("aborted");
});

test("a missing package is named by a copy of b4 that was not bundled", async () => {
  expect((await fetch(`${origin}/impatient/readyz`)).status).toBe(500);
  expect(
    await server.waitFor(/npm install @langchain\/core @langchain\/anthropic \[B4_E4002\]/),
  ).toBeTruthy();
});
