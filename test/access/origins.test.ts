import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { replyingAgent } from "../cli/support.ts";
import { user } from "../support/agui.ts";
import { TestApp } from "../support/app.ts";
import { configFile } from "../support/sources.ts";
import { HEADER_AUTH } from "./support.ts";

const CHAT = { "src/app/chat/index.ts": replyingAgent('"Hello"') };

/** Always connects to the test's own server. `fetch` would not let it set the Host header. */
async function send({ url }, headers, method = "POST", path = "/agui/chat") {
  const body = { threadId: crypto.randomUUID(), runId: "1", messages: [user("Hi")] };
  const outgoing = request(url + path, {
    method,
    headers: { "content-type": "application/json", ...headers },
  });
  const [response] = await once(
    outgoing.end(method === "POST" ? JSON.stringify(body) : undefined),
    "response",
  );
  await once(response.resume(), "end");
  return { status: response.statusCode, allows: response.headers["access-control-allow-origin"] };
}

test("b4 dev serves this machine's pages under this machine's names, and no others", async () => {
  await using app = new TestApp(CHAT);
  const server = await app.serve("dev");

  for (const origin of ["http://localhost:5173", "http://127.0.0.1:8080", "http://[::1]:3000"])
    expect(await send(server, { origin })).toEqual({ status: 200, allows: origin });
  for (const origin of [
    "https://other.test",
    "http://localhost.other.test",
    "http://127.0.0.1.other.test",
    "null",
  ])
    expect(await send(server, { origin })).toEqual({ status: 403, allows: undefined });

  for (const host of ["localhost:3000", "LOCALHOST", "app.localhost", "[::1]:3000"])
    expect((await send(server, { host })).status).toBe(200);
  for (const host of ["other.test", "localhost.other.test", "notlocalhost"])
    expect((await send(server, { host, origin: `http://${host}` })).status).toBe(403);
  expect((await send(server, { host: "other.test" }, "GET", "/healthz")).status).toBe(403);
  expect((await send(server, { "content-type": "text/plain" })).status).toBe(415);
});

test.each(["dev", "start"])("b4 %s takes the hosts and origins that the config lists", async (command) => {
  const origin = "https://app.test";
  await using app = new TestApp({
    ...CHAT,
    "src/auth.ts": HEADER_AUTH,
    "b4.config.ts": configFile({ server: { allowedHosts: ["API.test"], cors: { origin } } }),
  });
  const server = await app.serve(command);
  const headers = { host: "api.test:8443", origin, "x-user": "ada" };

  expect(await send(server, headers)).toEqual({ status: 200, allows: origin });
  expect((await send(server, { ...headers, host: "sub.api.test" })).status).toBe(403);
  expect((await send(server, { ...headers, origin: "http://localhost:5173" })).status).toBe(403);

  // A preflight carries no credentials, and a page must be able to read that it has to sign in.
  const preflight = { origin, "access-control-request-method": "POST" };
  expect(await send(server, preflight, "OPTIONS")).toEqual({ status: 204, allows: origin });
  expect(await send(server, { origin })).toEqual({ status: 401, allows: origin });
});

test("in production a load balancer may check health under any name, and only the server's own pages may call", async () => {
  await using app = new TestApp({
    ...CHAT,
    "b4.config.ts": configFile({ server: { allowedHosts: ["api.test"] } }),
  });
  const server = await app.serve();

  for (const path of ["/healthz", "/readyz"])
    expect((await send(server, { host: "pod-7.test" }, "GET", path)).status).toBe(200);
  expect((await send(server, { host: "pod-7.test" })).status).toBe(403);

  expect((await send(server, { host: "api.test", origin: "https://api.test" })).status).toBe(200);
  expect((await send(server, { origin: "https://api.test", "sec-fetch-site": "same-origin" })).status).toBe(
    200,
  );
  expect(
    (await send(server, { origin: "http://localhost:5173", "sec-fetch-site": "same-site" })).status,
  ).toBe(403);
});

test.each([
  ["without sign-in answers only under this machine's names", {}, 403],
  ["with sign-in answers under any name", { "src/auth.ts": HEADER_AUTH }, 200],
  [
    "with server.anonymous answers under any name",
    { "b4.config.ts": configFile({ server: { anonymous: true } }) },
    200,
  ],
])("b4 start %s", async (_name, files, status) => {
  await using app = new TestApp({ ...CHAT, ...files });
  const server = await app.serve();
  const statusFor = async (host, ...rest) => (await send(server, { host, "x-user": "ada" }, ...rest)).status;

  for (const host of ["elsewhere.example", "127.0.0.1.elsewhere.example", "128.0.0.1", "[::2]"])
    expect(await statusFor(host)).toBe(status);
  for (const host of ["localhost:3000", "127.8.9.10", "[::1]", "[::ffff:7f00:1]"])
    expect(await statusFor(host)).toBe(200);
  expect(await statusFor("elsewhere.example", "GET", "/readyz")).toBe(200);
});
