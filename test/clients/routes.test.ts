import { AgentCapabilitiesSchema } from "@ag-ui/core/schemas";
import { expect, test } from "vitest";
import { asks, EMPTY_RUN } from "../agui/harness.ts";
import { contents, useChat } from "../history/fixture.ts";
import { Page, post, result, user } from "../support/agui.ts";
import { TestApp } from "../support/app.ts";
import { agentFile, toolFile } from "../support/sources.ts";
import { heldReply } from "./fixture.ts";

const { b4, model, stored } = useChat(
  {},
  {
    "src/app/plain/index.ts": agentFile({ description: "No tools", tools: { allow: [] } }),
    "src/app/shop/[id]/index.ts": agentFile(),
    "src/tools/gated.ts": toolFile(`async run(_input, { threadId }) {
      while (!fs.existsSync(threadId)) await new Promise((resolve) => setTimeout(resolve, 10));
      return "opened";
    }`),
  },
);
const get = async (path) => (await fetch(b4.server.url + path)).json();
const stop = async ({ threadId }, init = {}) =>
  (
    await fetch(`${b4.server.url}/copilotkit/agent/chat/stop/${encodeURIComponent(threadId)}`, {
      method: "POST",
      ...init,
    })
  ).json();

/** A page that follows the thread with AG-UI's own client, which verifies the order of events. */
function follow({ threadId }, url = b4.server.url) {
  const page = new Page(`${url}/copilotkit/agent/chat/connect`, [], { threadId });
  return { page, ended: page.run() };
}

test("a route advertises client tools and approvals only if it has them", async () => {
  for (const [route, has] of [
    ["chat", true],
    ["plain", false],
  ]) {
    expect(AgentCapabilitiesSchema.parse(await get(`/agui/${route}`))).toMatchObject({
      tools: { clientProvided: has },
      humanInTheLoop: { approvals: has },
    });
  }
  expect((await get("/agui/missing")).error.code).toBe("route_not_found");
});

test("CopilotKit is told of each route that has one path, and its default agent is /chat", async () => {
  const { agents } = await get("/copilotkit/info");
  expect(Object.keys(agents).toSorted()).toEqual(["chat", "default", "plain"]);
  expect(agents.default.capabilities).toEqual(await get("/agui/chat"));
  expect(agents.plain.description).toBe("No tools");

  const input = { threadId: crypto.randomUUID(), messages: [user("Hi")] };
  expect((await post(`${b4.server.url}/copilotkit/agent/shop%2F7/run`, input)).text).toBe("Done.");
});

test("an app's only route is the default agent, and with sign-in a thread is its owner's alone", async () => {
  await using app = new TestApp(
    {
      "src/app/help/index.ts": agentFile(),
      "src/auth.ts": 'export default (request) => ({ id: request.headers.get("x-user") });',
    },
    model.env,
  );
  const { url } = await app.serve();
  const as = (name) => ({ headers: { "x-user": name } });
  const read = async (path, name) => (await fetch(url + path, as(name))).json();
  const input = { threadId: "t", messages: [user("Hi")] };
  expect((await post(`${url}/copilotkit/agent/default/run`, input, as("ada"))).text).toBe("Done.");

  for (const [name, sees] of [
    ["ada", true],
    ["bob", false],
  ]) {
    const { snapshot } = await post(`${url}/copilotkit/agent/default/connect`, input, as(name));
    expect(snapshot !== undefined).toBe(sees);
    expect((await read("/copilotkit/threads?agentId=default", name)).threads).toHaveLength(sees ? 1 : 0);
    expect((await read("/agui/help?threadId=t", name)).messages).toHaveLength(sees ? 2 : 0);
  }
});

test("connecting to an unknown thread is an empty success that creates nothing", async () => {
  const threadId = crypto.randomUUID();
  const url = `${b4.server.url}/copilotkit/agent/chat/connect`;
  expect((await post(url, { threadId, messages: [user("Hi")] })).types).toEqual(EMPTY_RUN);
  expect(await get(`/threads/${threadId}`)).toMatchObject({ error: { code: "thread_not_found" } });
  expect(await stop({ threadId })).toEqual({ stopped: false });
  expect(model.requests).toEqual([]);
});

test("connecting to a parked thread shows the answers so far and the open calls, and answers none", async () => {
  const thread = await b4.parked(["a", "b"]);
  await thread.send(result("a", "42"));
  const input = { threadId: thread.threadId, messages: [result("b", "ignored")] };
  await post(`${b4.server.url}/copilotkit/agent/chat/connect`, input);

  const { snapshot, pending } = await stored(thread);
  expect(contents(snapshot)).toEqual(["Hi", undefined, "42"]);
  expect(pending).toEqual(["b"]);
});

test("a page can follow a run on another process, and stop it there", async () => {
  const other = await b4.app.serve();
  const thread = Object.assign(b4.thread(), { threadId: "a/b c" });
  await thread.say("One");
  model.script(heldReply().reply);
  const running = thread.post({ url: `${other.url}/copilotkit/agent/chat/run`, messages: [user("Two")] });
  await expect.poll(() => model.requests).toHaveLength(1);

  const { page, ended } = follow(thread);
  await expect.poll(() => contents(page.messages)).toEqual(["One", "Done.", "Two", "Once upon"]);
  const wrongRun = { headers: { "content-type": "application/json" }, body: '{"runId":"earlier"}' };
  expect(await stop(thread, wrongRun)).toEqual({ stopped: false });
  expect(await stop(thread)).toEqual({ stopped: true });
  for (const run of [await running, await ended]) expect(run.last.outcome.type).toBe("cancelled");
  await other.stop();
});

test("following a retried turn shows its text and arguments once", async () => {
  const thread = b4.thread();
  const hi = user("Hi");
  const { reply, finish } = heldReply();
  model.script({ text: "Looking.", calls: [{ name: "lookup" }] }, { error: { status: 401 } }, reply);
  await thread.send(hi);
  const retry = await thread.open(hi);
  await retry.until(/Once upon/);

  const { page, ended } = follow(thread);
  await expect.poll(() => contents(page.messages)).toEqual(["Hi", "Looking.", "found", "Once upon"]);
  finish();
  await ended;
  expect(page.messages).toEqual((await stored(thread)).snapshot);
});

test("a page that follows a run to its park ends with the server result and the open calls", async () => {
  const thread = b4.thread();
  model.script({ calls: [...asks("a", "b").calls, { name: "gated" }] });
  const run = await thread.open(user("Hi"));
  await run.until(/gated/);

  const { page, ended } = follow(thread);
  await expect.poll(() => page.messages).toHaveLength(2);
  b4.app.write({ [thread.threadId]: "" });
  expect((await ended).pending).toEqual(["a", "b"]);
  expect(page.messages).toEqual((await stored(thread)).snapshot);
});

test.each(["/copilotkit/threads?limit=0", "/copilotkit/threads?cursor=next", "/agui/chat?runId=r"])(
  "%s is refused, with what to send instead",
  async (path) => {
    expect((await get(path)).error).toMatchObject({
      code: "invalid_envelope",
      message: expect.stringContaining("must be"),
    });
  },
);
