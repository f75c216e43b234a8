import { route } from "@b4run/langchain";
import { agent, memoryStorage } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel, TestClient } from "@b4run/testing";
import { expect, onTestFinished, test, vi } from "vitest";

async function serve(model, storage = memoryStorage()) {
  const server = await createServer({
    routes: { "/chat": route(agent({ model })) },
    storage,
    authenticate: () => ({ id: "ada" }),
    server: { agui: { clientTools: ["/chat"], importHistory: true } },
  });
  onTestFinished(() => server.close({ graceMs: 0 }));
  const post = (path, body) =>
    server.request(path, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
  return { server, post };
}
const ASK = { name: "ask", arguments: "{}" };
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const turn = (content) => ({ route: "/chat", input: { messages: [content] }, if_not_exists: "create" });
const replies = (count) => scriptedModel(...times(count, () => "Done."));

test("a history leaves a state at a time, since each state repeats the whole thread", async () => {
  const { post } = await serve(replies(5));
  for (const text of ["x".repeat(100_000), "Two", "Three", "Four", "Five"])
    await post("/threads/t/runs/wait", turn(text));

  const chunks = await Array.fromAsync((await post("/threads/t/history", { limit: 1000 })).body);
  expect(Math.max(...chunks.map(({ length }) => length))).toBeLessThan(110_000);
  expect(JSON.parse(Buffer.concat(chunks).toString())).toHaveLength(10);
});

test("a field that `select` names a million times is looked up once", async () => {
  const { post } = await serve(replies(0));
  await Promise.all(times(1000, () => post("/threads", {})));
  const found = await post("/threads/search", { limit: 1000, select: times(900_000, () => "status") });
  expect(await found.json()).toEqual(times(1000, () => ({ status: "idle" })));
});

test("a search through many threads sorts them only a few times, and lets other work go on", async () => {
  const stores = await memoryStorage().open();
  const { post } = await serve(replies(0), { open: async () => stores });
  for (let index = 0; index < 3000; index++) await post("/threads", { metadata: { index } });
  const listThreads = vi.spyOn(stores.threads, "listThreads");

  const pagesBeforeOtherWork = new Promise((resolve) =>
    setImmediate(() => resolve(listThreads.mock.calls.length)),
  );
  const found = await post("/threads/search", { metadata: { index: 7 }, select: ["metadata"] });
  expect(await found.json()).toEqual([{ metadata: { index: 7 } }]);
  expect(listThreads.mock.calls.length).toBeLessThan(6);
  expect(await pagesBeforeOtherWork).toBeLessThan(2);
});

test("a run that imports thousands of calls can be joined over either protocol", async () => {
  const reply = Promise.withResolvers();
  const model = scriptedModel(() => reply.promise);
  const { server, post } = await serve(model);
  const messages = times(25_000, (index) => [
    { role: "assistant", id: `a${index}`, toolCalls: [{ id: `c${index}`, function: ASK }] },
    { role: "tool", id: `r${index}`, toolCallId: `c${index}`, content: "ok" },
  ]).flat();
  const ids = { threadId: "t", runId: "r" };
  await post("/copilotkit/agent/chat/run", {
    ...ids,
    messages: [...messages, { role: "user", id: "u", content: "Hi" }],
  });
  await expect.poll(() => model.requests.length).toBe(1);

  const connected = await post("/copilotkit/agent/chat/connect", ids);
  const joined = await server.request("/threads/t/runs/r/stream?stream_mode=messages-tuple");
  reply.resolve("At last.");
  expect(await connected.text()).toContain("At last.");
  expect(await joined.text()).toMatch(/"tool_call_id":"c24999","name":"ask".*At last\./s);
});

test("a result that is deeply nested JSON reaches TanStack as text", async () => {
  const { server } = await serve(scriptedModel({ calls: [{ name: "pick" }] }, "Done."));
  const browser = new TestClient(server, { tools: { pick: {} } });
  const nested = "[".repeat(30_000) + "]".repeat(30_000);
  await browser.answer((await browser.say("Pick")).pending[0].id, nested);

  const { messages } = await (await server.request(`/agui/chat?threadId=${browser.threadId}`)).json();
  expect(typeof messages?.[1].parts[0].output).toBe("string");
});
