import { once } from "node:events";
import { createServer as createHttpServer, request } from "node:http";
import { finished } from "node:stream/promises";
import { gzipSync } from "node:zlib";
import { agent, memoryStorage } from "@b4run/sdk";
import { createHandler } from "@b4run/server";
import { toNodeHandler } from "@b4run/server/node";
import { scriptedModel } from "@b4run/testing";
import express from "express";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { heldReply, listen, reading } from "../http/serve.ts";
import { post, user } from "../support/agui.ts";
import { HOSTS, PREFIX } from "./hosts.ts";

const ADA = { "x-user": "ada" };
const JSON_TYPE = { "content-type": "application/json" };
const hello = (text = "Hi") => ({ threadId: "t", runId: crypto.randomUUID(), messages: [user(text)] });
const GLOBALS = [Request, Response];

async function serve(host, { limits = {}, ...options } = {}) {
  const replies = [];
  const model = scriptedModel();
  const complete = (asked, call) => {
    const reply = replies.shift() ?? "Done.";
    model.script(typeof reply === "function" ? () => reply(call) : reply);
    return model.complete(asked, call);
  };
  const warn = vi.fn();
  const b4 = createHandler({
    routes: { "/chat": agent({ model: { complete } }) },
    storage: memoryStorage(),
    server: { agui: { limits } },
    authenticate: (_request, hostRequest) => hostRequest.user,
    logger: { info() {}, warn, error: warn },
    ...options,
  });
  onTestFinished(() => b4.close({ graceMs: 0 }));
  const origin = await listen(await host(b4));
  const send = (path, body, { headers = {}, ...init } = {}) =>
    fetch(origin + PREFIX + path, {
      method: "POST",
      headers: { ...JSON_TYPE, ...ADA, ...headers },
      body: typeof body === "string" || body instanceof Buffer ? body : JSON.stringify(body),
      ...init,
    });
  return { origin, url: origin + PREFIX, send, replies, model, warn };
}

const codeOf = async (response) => (await (await response).json()).error.code;

describe.each(Object.entries(HOSTS))("in %s", (name, host) => {
  const start = (options = {}) =>
    serve(host, { basePath: name.startsWith("Express") ? undefined : PREFIX, ...options });

  test("a reply streams to the user whom the host signed in, with the host's headers", async () => {
    const { url, send, replies } = await start();
    const { reply, finish } = heldReply();
    replies.push(reply);
    const response = await send("/agui/chat", hello());
    const read = reading(response);
    expect(await read("Once")).not.toContain("RUN_FINISHED");
    finish();
    expect(await read()).toContain("RUN_FINISHED");
    expect(response.headers.get("x-host")).toBe("mine");

    const statusFor = async (headers) => (await fetch(`${url}/threads/t`, { headers })).status;
    expect(await Promise.all([ADA, { "x-user": "eve" }, {}].map(statusFor))).toEqual([200, 404, 401]);
    expect((await fetch(`${url}/threads/t`, { method: "DELETE", headers: ADA })).ok).toBe(true);
    expect([Request, Response]).toEqual(GLOBALS);
  });

  test("a hang-up stops the model", async () => {
    const { send, replies } = await start();
    let modelSignal;
    const { reply } = heldReply();
    replies.push((call) => ((modelSignal = call.signal), reply(call)));
    const leave = new AbortController();
    await reading(await send("/agui/chat", hello(), { signal: leave.signal }))("Once");
    expect(modelSignal.aborted).toBe(false);
    leave.abort();
    await expect.poll(() => modelSignal.aborted).toBe(true);
  });

  test("a body meets b4's limits and its rule on content types", async () => {
    const { send, model } = await start({ limits: { bodyBytes: 50_000 } });
    const asText = { headers: { "content-type": "text/plain" } };
    const deep = `{"metadata":${"[".repeat(20_000)}${"]".repeat(20_000)}}`;

    expect(await codeOf(send("/agui/chat", hello("x".repeat(50_000))))).toBe("payload_too_large");
    expect(await codeOf(send("/agui/chat", hello(), asText))).toBe("unsupported_media_type");
    expect((await (await send("/threads", deep)).json()).error.message).toContain("nests deeper");
    expect(model.requests).toEqual([]);
  });

  test("a run's Location leads back to it, also the way LangGraph's SDK follows it", async () => {
    const { origin, url, send } = await start();
    await send("/threads", { thread_id: "t" });
    const response = await send("/threads/t/runs/stream", {
      route: "chat",
      input: { messages: [user("Hi")] },
    });
    await response.text();

    const location = response.headers.get("location");
    expect(location).toMatch(/^\/assistant\/threads\/t\/runs\/[\w-]+\/stream/);
    for (const base of [origin, url])
      expect(await (await fetch(base + location, { headers: ADA })).text()).toContain("Done.");
  });
});

test.each(["Express after its parsers", "Fastify", "node:http"])(
  "in %s, a reader that stops is cut off",
  async (name) => {
    const { url, send, replies, warn } = await serve(HOSTS[name], {
      basePath: PREFIX,
      limits: { stalledReaderMs: 100 },
    });
    replies.push("x".repeat(7_000_000));
    await send("/threads", { thread_id: "t" });
    const outgoing = request(`${url}/threads/t/runs/wait`, {
      method: "POST",
      headers: { ...JSON_TYPE, ...ADA },
    });
    const body = JSON.stringify({ route: "chat", input: { messages: [user("Hi")] } });
    const [response] = await once(outgoing.end(body), "response");

    await expect.poll(() => warn.mock.lastCall?.[1]).toContain("stopped reading");
    await expect(finished(response.resume())).rejects.toThrow("aborted");
  },
);

describe("after Express's parsers", () => {
  const host = HOSTS["Express after its parsers"];

  test("a compressed body counts at its full size", async () => {
    const { send } = await serve(host, { limits: { bodyBytes: 5000 } });
    const zipped = (text) =>
      send("/agui/chat", gzipSync(JSON.stringify(hello(text))), { headers: { "content-encoding": "gzip" } });
    expect(await codeOf(zipped("x".repeat(5000)))).toBe("payload_too_large");
    expect(await (await zipped("Hi")).text()).toContain("Done.");
  });

  test("a form is refused, although it was parsed into an object", async () => {
    const { send } = await serve(host);
    const headers = { "content-type": "application/x-www-form-urlencoded" };
    expect(await codeOf(send("/threads", "thread_id=t", { headers }))).toBe("unsupported_media_type");
  });

  test("the history that a thread holds is still free", async () => {
    const { url } = await serve(host, { limits: { bodyBytes: 5000 } });
    const messages = [];
    for (const letter of "abc") {
      messages.push(user(letter.repeat(3000)));
      const run = await post(`${url}/agui/chat`, { threadId: "t", messages }, { headers: ADA });
      expect(run.text).toBe("Done.");
    }
  });
});

test("a body that the host read and did not keep is an error that says so", async () => {
  const { send } = await serve((b4) =>
    createHttpServer((incoming, outgoing) =>
      incoming.resume().on("end", () => void toNodeHandler(b4)(incoming, outgoing)),
    ),
  );
  expect((await (await send("/agui/chat", hello())).json()).error.message).toContain("The host read");
});

test("a client that left while the host's middleware worked costs no model call", async () => {
  const [arrived, handled] = [Promise.withResolvers<void>(), Promise.withResolvers()];
  const { send, model, url } = await serve((b4) =>
    createHttpServer(
      express().use(PREFIX, express.json(), async (incoming, outgoing) => {
        incoming.user = { id: "ada" };
        if (incoming.method === "GET") return toNodeHandler(b4)(incoming, outgoing);
        arrived.resolve();
        await once(outgoing, "close");
        return handled.resolve(toNodeHandler(b4)(incoming, outgoing));
      }),
    ),
  );
  const leave = new AbortController();
  void arrived.promise.then(() => leave.abort());
  await expect(send("/agui/chat", hello(), { signal: leave.signal })).rejects.toThrow("aborted");
  await handled.promise;
  expect(await codeOf(fetch(`${url}/threads/t`))).toBe("thread_not_found");
  expect(model.requests).toEqual([]);
});
