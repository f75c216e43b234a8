import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { post, user } from "../support/agui.ts";
import { ROOT, TestApp } from "../support/app.ts";
import { copyExample } from "../support/example.ts";
import { configFile } from "../support/sources.ts";
import { replyingAgent } from "./support.ts";

const CHAT = { "src/app/chat/index.ts": replyingAgent('"Hello"') };
const ON_THE_NETWORK = ["--port", "0", "--host", "0.0.0.0"];

async function loopbackUrlOf(server: ReturnType<TestApp["spawn"]>) {
  const [, port] = await server.waitFor(/http:\/\/0\.0\.0\.0:(\d+)/);
  return `http://127.0.0.1:${port}`;
}

test.each(["start", "dev"])(
  "b4 %s refuses the network without sign-in, and names both ways on",
  async (command) => {
    await using app = new TestApp(CHAT);
    expect(await app.run([command, ...ON_THE_NETWORK])).toMatchObject({
      code: 1,
      output: expect.stringMatching(
        /^--host "0.0.0.0".*Add src\/auth.ts, or set `server.anonymous: true`.*\n$/,
      ),
    });
  },
);

test("with sign-in the network is served, and the boot line and b4 check say that it is on", async () => {
  await using app = new TestApp({ ...CHAT, "src/auth.cjs": "module.exports = () => null;" });
  const server = app.spawn(["start", ...ON_THE_NETWORK]);
  expect((await app.run(["check"])).stdout).toBe("No problems in 1 route. Sign-in is on.\n");
  const url = await loopbackUrlOf(server);
  expect(server.logs).toMatchObject([{ msg: "Listening", signIn: "on" }]);
  expect((await fetch(`${url}/copilotkit/threads`)).status).toBe(401);
});

test("b4 dev lists no threads once the network can reach it", async () => {
  await using app = new TestApp({ ...CHAT, "b4.config.ts": configFile({ server: { anonymous: true } }) });
  const server = app.spawn(["dev", ...ON_THE_NETWORK]);
  const url = await loopbackUrlOf(server);
  await server.waitFor(/Sign-in is off, and server.anonymous lets anyone in/);
  expect((await post(`${url}/agui/chat`, { threadId: "mine", messages: [user("Hi")] })).text).toBe("Hello");

  const headers = { "content-type": "application/json" };
  const found = await fetch(`${url}/threads/search`, { method: "POST", headers, body: "{}" });
  expect(await found.json()).toEqual([]);
});

test("the Docker image's command serves the example, and keeps its threads in the volume", async () => {
  const dockerfile = readFileSync(join(ROOT, "Dockerfile"), "utf8");
  const last = (word: string) => [...dockerfile.matchAll(new RegExp(`^${word} (.*)`, "gm"))].at(-1)[1];
  const [program, bin, ...args] = JSON.parse(last("CMD"));
  const env = Object.fromEntries(
    last("ENV")
      .split(" ")
      .map((pair) => pair.split("=")),
  );
  expect([program, bin, last("ARG")]).toEqual(["node", "/b4/packages/cli/bin/b4.js", "APP=apps/example"]);

  await using app = copyExample({ ...env, PORT: "0" });
  const server = app.spawn(args);
  expect((await fetch(`${await loopbackUrlOf(server)}/readyz`)).status).toBe(200);
  expect(server.logs.at(-1)).toMatchObject({ msg: "Listening", signIn: "off" });
  expect(existsSync(join(last("VOLUME").replace(last("WORKDIR"), app.dir), "threads.sqlite"))).toBe(true);
});

test.each([
  [undefined, 620],
  [65_000, 65],
])("keepAliveMs %s keeps a connection for %i seconds, but not past SIGTERM", async (keepAliveMs, seconds) => {
  await using app = new TestApp({ ...CHAT, "b4.config.ts": configFile({ server: { keepAliveMs } }) });
  const server = await app.serve();
  const port = Number(new URL(server.url).port);
  const [used, unused] = [connect(port, "127.0.0.1"), connect(port, "127.0.0.1")];
  await once(unused.resume(), "connect");
  used.write("GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n");
  expect(String(await once(used, "data"))).toContain(`Keep-Alive: timeout=${seconds}\r\n`);

  const [code] = await Promise.all([server.stop(), once(used, "close"), once(unused, "close")]);
  expect(code).toBe(0);
});
