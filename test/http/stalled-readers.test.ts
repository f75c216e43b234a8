import { once } from "node:events";
import { request } from "node:http";
import { finished } from "node:stream/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { replyingAgent } from "../cli/support.ts";
import { post, postTo, user } from "../support/agui.ts";
import { TestApp } from "../support/app.ts";
import { configFile } from "../support/sources.ts";
import { serve } from "./serve.ts";

const isStall = ({ msg }) => msg.includes("stopped reading");

test("each kind of large response is closed when its client stops reading", async () => {
  await using app = new TestApp({
    "src/app/chat/index.ts": replyingAgent('"x".repeat(6_000_000)'),
    "b4.config.ts": configFile({ server: { agui: { limits: { stalledReaderMs: 500 } } } }),
  });
  const server = await app.serve("start", { NODE_OPTIONS: "--max-old-space-size=256" });
  for (const text of ["One", "Two"])
    await post(`${server.url}/agui/chat`, { threadId: "t", messages: [user(text)] });
  const before = server.logs.filter(isStall).length;

  const stalled = [];
  for (const [path, body] of [
    ["/copilotkit/agent/chat/connect", { threadId: "t" }],
    ["/threads/t/runs/stream", { route: "chat" }],
    ["/threads/t/runs/wait", { route: "chat" }],
    ["/threads/t/history", {}],
    ["/threads/search", { ids: ["t"] }],
    ["/threads/t"],
    ["/threads/t/state"],
    ["/agui/chat?threadId=t"],
  ]) {
    const headers = { "content-type": "application/json" };
    const outgoing = request(server.url + path, { method: body ? "POST" : "GET", headers });
    const [response] = await once(outgoing.end(JSON.stringify(body)), "response");
    stalled.push(response);
  }

  await expect.poll(() => server.logs.filter(isStall).length - before).toBe(stalled.length);
  for (const response of stalled) await expect(finished(response.resume())).rejects.toThrow("aborted");
  expect(server.output).not.toContain("Error");
  expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
});

test("under any host, a slow but steady reader gets it all, and one that stops gets an error", async () => {
  const { b4, replies, logs } = await serve();
  replies.push("x".repeat(1_000_000));
  await postTo(b4, { threadId: "t", messages: [user("Hi")] });
  const open = async () => (await b4.request("/agui/chat?threadId=t")).body.getReader();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const [slow, stopped] = [await open(), await open()];

  let bytes = 0;
  for (let next = await slow.read(); !next.done; next = await slow.read()) {
    bytes += next.value.length;
    await new Promise(setImmediate);
    await vi.advanceTimersByTimeAsync(29_000);
  }
  expect(bytes).toBeGreaterThan(1_000_000);
  await expect(stopped.read()).rejects.toThrow("stopped reading");
  expect(logs.filter(isStall)).toHaveLength(1);
});
