import { createServer } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { pacedBody, TAKE_BODY } from "../../packages/server/src/http/body.ts";
import { ownListener } from "../../packages/server/src/own-listener.ts";
import { replyingAgent } from "../cli/support.ts";
import { post, user } from "../support/agui.ts";
import { TestApp } from "../support/app.ts";
import { configFile } from "../support/sources.ts";
import { listen } from "./serve.ts";

test("b4 start sends streams whole, with their headers, however early they end", async () => {
  const origin = "https://app.example";
  await using app = new TestApp({
    "src/app/chat/index.ts": replyingAgent('"é".repeat(100_000)'),
    "b4.config.ts": configFile({ server: { cors: { origin } } }),
  });
  const { url } = await app.serve();
  const run = { threadId: "t", runId: "r", messages: [user("Hi")] };
  expect((await post(`${url}/agui/chat`, run)).text).toBe("é".repeat(100_000));

  // This has all its events at once, so it ends in the tick in which it begins.
  const body = JSON.stringify({ ...run, threadId: "none" });
  const path = "/copilotkit/agent/chat/connect";
  const headers = { origin, "content-type": "application/json" };
  const response = await fetch(url + path, { method: "POST", headers, body });
  expect(await response.text()).toMatch(/RUN_STARTED[^]*RUN_FINISHED/);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "access-control-allow-origin": origin,
    "cache-control": "no-cache, no-store, no-transform",
    "content-type": "text/event-stream",
  });

  // On one connection and without waiting, so each but the first has no socket yet.
  const { hostname, port, host } = new URL(url);
  const asking = `POST ${path} HTTP/1.1\r\nHost: ${host}\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
  const socket = connect(Number(port), hostname);
  socket.write(`${asking}${asking}HEAD /threads/t HTTP/1.1\r\nHost: ${host}\r\nConnection: close\r\n\r\n`);
  const answers = (await text(socket)).split("HTTP/1.1 200 OK").slice(1);
  expect(answers.map((it) => /RUN_FINISHED[^]*\r\n0\r\n\r\n$/.test(it))).toEqual([true, true, false]);
  expect(answers[2]).not.toContain("é");
});

test("a body that fails at once is cut off after its headers, and its cause is logged", async () => {
  const err = new Error("Unreadable");
  const fail = () => {
    throw err;
  };
  const app = {
    fetch(_request, env) {
      env[TAKE_BODY](pacedBody([1], fail, { stalledReaderMs: 1000 }));
      return new Response(null);
    },
  };
  const logged = [];
  const listener = ownListener(app, { error: (fields) => logged.push(fields) });

  const response = await fetch(await listen(createServer(listener)));
  expect(response.status).toBe(200);
  await expect(response.text()).rejects.toThrow("terminated");
  expect(logged).toEqual([{ err }]);
});
