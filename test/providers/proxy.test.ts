import { once } from "node:events";
import { createServer, request as httpRequest } from "node:http";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { Page } from "../support/agui.ts";
import { AnthropicStandIn } from "../support/anthropic-stand-in.ts";
import { TestApp } from "../support/app.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { ResponsesStandIn } from "../support/responses-stand-in.ts";
import { agentFile } from "../support/sources.ts";

/** A forward proxy for loopback. It refuses a tunnel to any port but those given. */
async function startProxy(ports: string[]) {
  const reached = new Set<string>();
  const server = createServer((request, response) => {
    const { port, pathname: path } = new URL(request.url);
    reached.add(port);
    const { method, headers } = request;
    request.pipe(
      httpRequest({ host: "127.0.0.1", port, path, method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      ),
    );
  }).on("connect", (request, socket) => {
    const { port } = new URL(`http://${request.url}`);
    reached.add(port);
    if (!ports.includes(port)) return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const target = connect(Number(port), "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const end of [socket, target]) end.on("error", () => end.destroy());
    return socket.pipe(target).pipe(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { reached, address: `127.0.0.1:${server.address().port}` };
}

const responsesAt = (url) =>
  `(await import("@b4run/sdk")).openai("test-model", { api: "responses", baseUrl: "${url}/v1" })`;

test.each([
  ["every kind of model goes through the proxy", "example.com", true],
  ["this machine is reached directly by default", "", false],
  ["NO_PROXY lets them go around it", "example.com, 127.0.0.1", false],
])("%s", async (_name, NO_PROXY, isProxied) => {
  await using chat = await new OpenAiStandIn().start();
  await using responses = await new ResponsesStandIn().start();
  await using anthropic = await new AnthropicStandIn().start();
  const ports = [chat, responses, anthropic].map(({ url }) => new URL(url).port);
  const proxy = await startProxy(ports);
  await using app = new TestApp(
    {
      ".env": `http_proxy=${proxy.address}\nNO_PROXY=${NO_PROXY}`,
      "src/app/chat/index.ts": agentFile(),
      "src/app/responses/index.ts": agentFile({}, responsesAt(responses.url)),
      "src/app/anthropic/index.ts": agentFile({}, '"anthropic:claude-test"'),
    },
    { ...chat.env, ...anthropic.env },
  );
  const { url } = await app.serve("start");
  for (const route of ["chat", "responses", "anthropic"])
    expect((await new Page(`${url}/agui/${route}`).say("Hi")).text).toBe("Done.");
  expect([...proxy.reached]).toEqual(isProxied ? ports : []);
});

test("an https address is asked of HTTPS_PROXY as a tunnel, and a refusal is a failure to reach it", async () => {
  await using model = await new OpenAiStandIn().start();
  const proxy = await startProxy([]);
  const secure = model.url.replace("http:", "https:");
  await using app = new TestApp(
    {
      "src/app/chat/index.ts": agentFile(),
      "src/app/responses/index.ts": agentFile({}, responsesAt(secure)),
    },
    { OPENAI_BASE_URL: secure, HTTPS_PROXY: `http://bob:PASSWORD@${proxy.address}`, NO_PROXY: "example.com" },
  );
  const { url } = await app.serve("start");
  for (const route of ["chat", "responses"]) {
    proxy.reached.clear();
    expect((await new Page(`${url}/agui/${route}`).say("Hi")).last.message).toContain("(unreachable)");
    expect([...proxy.reached]).toEqual([new URL(model.url).port]);
  }
  const { stdout } = await app.run(["check", "--models"]);
  expect(stdout).toContain("(unreachable)");
  expect(stdout).not.toContain("PASSWORD");
});

test.each([
  ["HTTPS_PROXY", "chat", true],
  ["HTTPS_PROXY", "responses", true],
  ["HTTP_PROXY", "chat", false],
])(
  "in a server of your own, %s takes an https %s model: %s, and `fetch` is left alone",
  async (name, api, isProxied) => {
    await using model = await new OpenAiStandIn().start();
    const proxy = await startProxy([]);
    const source = `import { agent, memoryStorage, openai } from "@b4run/sdk";
    import { createServer } from "@b4run/server";
    const dispatcher = () => new Headers() && globalThis[Symbol.for("undici.globalDispatcher.1")];
    const before = dispatcher();
    const routes = { "/chat": agent({ model: openai("test-model", { api: "${api}" }) }) };
    const b4 = await createServer({ routes, storage: memoryStorage() });
    await b4.run("/chat", { input: "Hi" }).catch(() => {});
    console.log(before && dispatcher() === before ? "Untouched" : "Replaced");
    await b4.close();`;
    await using app = new TestApp(
      { "server.mjs": source },
      {
        OPENAI_BASE_URL: model.url.replace("http:", "https:"),
        [name]: proxy.address,
        NO_PROXY: "example.com",
      },
      { command: [process.execPath, "server.mjs"] },
    );
    expect(await app.run([])).toMatchObject({ code: 0, stdout: expect.stringContaining("Untouched") });
    expect([...proxy.reached]).toEqual(isProxied ? [new URL(model.url).port] : []);
  },
);

test("a SOCKS proxy is ignored, with a warning", async () => {
  await using app = new TestApp(
    { "src/app/chat/index.ts": agentFile() },
    { HTTPS_PROXY: "socks5://127.0.0.1:1" },
  );
  expect(await app.run(["check"])).toMatchObject({
    code: 0,
    output: expect.stringContaining("b4 ignores HTTPS_PROXY"),
  });
});
