import { once } from "node:events";
import { request } from "node:http";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { postJson } from "../agent-protocol/support.ts";
import { clientTool, post, result, user } from "../support/agui.ts";
import { asks, useApp } from "./harness.ts";
import { agentFile, configFile } from "../support/sources.ts";

const b4 = useApp({
  "b4.config.ts": configFile({ server: { agui: { clientTools: ["/chat"] } } }),
  "src/app/chat/index.ts": agentFile(),
});
let small;
const smallServer = () => (small ??= b4.app.serve("start", { NODE_OPTIONS: "--max-old-space-size=256" }));
const many = (item) => Array.from({ length: 1_000_000 }, () => item);

test("a million bad items are refused by a server with a small heap", async () => {
  const { url } = await smallServer();
  for (const input of [
    { context: many({}) },
    { resume: many({}) },
    { messages: many(0) },
    { messages: [user(many({}))] },
  ]) {
    const refused = await post(`${url}/agui/chat`, { threadId: "t", messages: [], ...input });
    expect(refused).toMatchObject({ status: 400, code: "invalid_envelope" });
  }
  for (const input of [
    { input: { messages: many("") } },
    { input: { messages: [{ role: "user", content: many("") }] } },
    { command: { resume: Object.fromEntries(many(0).slice(0, 50_001).entries()) } },
  ]) {
    const refused = await postJson(`${url}/threads/t/runs/wait`, { route: "chat", ...input });
    expect([refused.status, await refused.text()]).toEqual([400, expect.stringContaining("50000 items")]);
  }
});

test.each([
  ["one string", '"', "x"],
  ["tiny items", "", "0,"],
  ["messages", "", `${JSON.stringify(user("x".repeat(60_000)))},`],
])("a history of %s that never ends is refused by a server with a small heap", async (_name, start, item) => {
  const { url } = await smallServer();
  const threadId = crypto.randomUUID();
  await post(`${url}/agui/chat`, { threadId, messages: [user("Hi")] });
  const chunk = Buffer.from(item.repeat(Math.ceil(60_000 / item.length)));
  const outgoing = request(`${url}/agui/chat`, {
    method: "POST",
    headers: { "content-type": "application/json" },
  });
  const endless = new Readable({ read: () => endless.push(chunk) });

  outgoing.write(`{"threadId":"${threadId}","messages":[${start}`);
  const [response] = await once(endless.pipe(outgoing), "response");
  outgoing.destroy();
  expect(response.statusCode).toBe(413);
});

test("a result with as many images as the body holds reaches the model", async () => {
  const thread = b4.thread("chat", [clientTool("ask")]);
  b4.model.script(asks("a"));
  await thread.say("Hi");
  const image = { type: "image", source: { type: "url", value: "data:," } };
  expect(
    (
      await thread.send(
        result(
          "a",
          Array.from({ length: 130_000 }, () => image),
        ),
      )
    ).text,
  ).toBe("Done.");
});
