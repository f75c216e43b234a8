import { createServer, request } from "node:http";
import { connect, createServer as createHttp2Server } from "node:http2";
import { text } from "node:stream/consumers";
import compression from "compression";
import { expect, onTestFinished, test, vi } from "vitest";
import { dataOf, lines, postJson, say, sdk } from "../agent-protocol/support.ts";
import { parseSse, post, summarise, user } from "../support/agui.ts";
import { heldReply, listen, reading, serve } from "./serve.ts";

const RUN = { threadId: "t", runId: "r", messages: [user("Hi")] };
const BACK_END_RUN = say("Hi", { route: "chat", if_not_exists: "create" });

test("every kind of response is served over HTTP/2", async () => {
  const { url, replies } = await serve({ host: createHttp2Server });
  const session = connect(url);
  onTestFinished(() => session.destroy());
  const send = (path, body) =>
    text(
      session
        .request({ ":method": "POST", ":path": path, "content-type": "application/json" })
        .end(JSON.stringify(body)),
    );
  const long = "x".repeat(200_000);
  replies.push(long);

  expect(summarise(parseSse(await send("/agui/chat", RUN))).text).toBe(long);
  expect(await send("/copilotkit/agent/chat/connect", RUN)).toContain("RUN_FINISHED");
  expect(await send("/threads/t/runs/stream", BACK_END_RUN)).toContain("event: end");
  expect(lines(JSON.parse(await send("/threads/t/runs/wait", BACK_END_RUN))).at(-1)).toBe("ai: Done.");
  expect(JSON.parse(await send("/threads/t/history", { limit: 2 }))).toHaveLength(2);
});

/** The middleware that Next.js puts in front of its `rewrites`. */
function compressingProxy(target: string) {
  const compress = compression({ threshold: 0 });
  return createServer((incoming, outgoing) =>
    compress(incoming, outgoing, () => {
      const { method, headers } = incoming;
      const forwarded = request(target + incoming.url, { method, headers }, (response) =>
        response.pipe(outgoing.writeHead(response.statusCode, response.headers)),
      );
      incoming.pipe(forwarded);
    }),
  );
}

test.each([
  ["/agui/chat", RUN, "Once"],
  ["/copilotkit/agent/chat/run", RUN, "Once"],
  ["/threads/t/runs/stream", { ...BACK_END_RUN, stream_mode: "messages-tuple" }, "Once"],
  ["/threads/t/runs/wait", BACK_END_RUN, "\n"],
])("behind a compressing proxy, %s begins before the model has finished", async (path, body, start) => {
  const { url, replies } = await serve();
  const proxy = await listen(compressingProxy(url));
  const { reply, finish } = heldReply();
  replies.push(reply);

  const read = reading(await postJson(proxy + path, body));
  expect(await read(start)).not.toContain("upon a time");
  finish();
  expect(await read()).toContain("upon a time");
  expect((await fetch(`${proxy}/threads/t`)).headers.get("content-encoding")).toBe("gzip");
});

test("runs/wait sends newlines while it waits, and then values that the SDK reads", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const { url, replies } = await serve();
  const { reply, finish } = heldReply();
  replies.push(reply);
  const seen = Promise.withResolvers<Response>();
  const watch = async (...args) => {
    const response = await fetch(...args);
    seen.resolve(response.clone());
    return response;
  };

  const values = sdk(url, {}, watch).runs.wait("t", "chat", say("Hi", { ifNotExists: "create" }));
  const read = reading(await seen.promise);
  expect(await read("\n")).toBe("\n");
  vi.advanceTimersByTime(5000);
  expect(await read("\n\n")).toBe("\n\n");
  finish();
  expect(lines(await values).at(-1)).toContain("upon a time");
});

test("nothing may be cached but a preflight", async () => {
  const origin = "https://app.example";
  const { url, chat } = await serve({ server: { cors: { origin } } });
  const policyOf = async (sent) => {
    const response = await sent;
    await response.text();
    return response.headers.get("cache-control");
  };

  expect(await policyOf(postJson(chat, RUN, { origin }))).toMatch(/no-store.*no-transform/);
  for (const path of [
    "/copilotkit/threads",
    "/threads/t",
    "/threads/none",
    "/agui/chat?threadId=t",
    "/readyz",
  ])
    expect(await policyOf(fetch(url + path, { headers: { origin } }))).toBe("no-store");
  expect(await policyOf(postJson(`${url}/threads/t/history`, {}))).toBe("no-store");

  const { headers } = await fetch(chat, {
    method: "OPTIONS",
    headers: { origin, "access-control-request-method": "POST" },
  });
  expect([headers.get("cache-control"), headers.get("access-control-max-age")]).toEqual([null, "7200"]);
});

test("a run can be joined as Python's SDK asks, with an empty stream_mode", async () => {
  const { url } = await serve();
  const [{ run_id }] = dataOf(
    await Array.fromAsync(sdk(url).runs.stream("t", "chat", say("Hi", { ifNotExists: "create" }))),
    "metadata",
  );
  const joined = await fetch(
    `${url}/threads/t/runs/${run_id}/stream?cancel_on_disconnect=false&stream_mode=`,
  );
  expect(await joined.text()).toMatch(/event: messages[^]*event: values[^]*event: end/);
});

test("a run can be awaited as Python's sync client asks, with raise_error", async () => {
  const { url } = await serve();
  const response = await postJson(`${url}/threads/t/runs/wait`, { ...BACK_END_RUN, raise_error: true });
  expect(lines(await response.json())).toEqual(["human: Hi", "ai: Done."]);
});

test("each run declares AG-UI 1.0, whatever version its client speaks", async () => {
  const { url, chat } = await serve();
  for (const target of [chat, `${url}/copilotkit/agent/chat/run`, `${url}/copilotkit/agent/chat/connect`]) {
    const { events } = await post(target, { ...RUN, protocolVersion: "1.7" });
    expect(events[0]).toMatchObject({ type: "RUN_STARTED", protocolVersion: "1.0" });
  }
});
