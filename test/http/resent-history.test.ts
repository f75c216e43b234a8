import { once } from "node:events";
import { request } from "node:http";
import { tool } from "@b4run/sdk";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { lines, postJson, sdk } from "../agent-protocol/support.ts";
import { clientTool, Page, post, postTo, result, user } from "../support/agui.ts";
import { photo, serve } from "./serve.ts";

const limits = { bodyBytes: 20_000, resultBytes: 1000 };
const TOO_LARGE = { status: 413, code: "payload_too_large" };
const report = tool({ description: "Reports", run: () => '{"天": "\\n"}'.repeat(2000) });

/** A page whose thread holds about three times the limit. */
async function longThread(b4) {
  const page = new Page(b4.chat, [clientTool("ask")]);
  for (const fill of "AB") await page.say([photo(15_000, fill)]);
  b4.replies.push({ calls: [{ name: "report" }] });
  await page.say("Report");
  const send = (...messages) => post(b4.chat, { threadId: page.threadId, messages });
  return { page, send };
}

test("a thread that has outgrown the limit goes on, over each protocol", async () => {
  const b4 = await serve({ limits, tools: { report } });
  const { page } = await longThread(b4);
  const { threadId } = page;
  expect((await page.say([photo(15_000, "C")])).text).toBe("Done.");

  const copilotKit = `${b4.url}/copilotkit/agent/chat`;
  expect((await post(`${copilotKit}/connect`, { threadId, messages: page.messages })).status).toBe(200);
  const next = await post(`${copilotKit}/run`, { threadId, messages: [...page.messages, user("More")] });
  expect(next.text).toBe("Done.");

  const { threads, runs } = sdk(b4.url);
  const { messages } = (await threads.getState(threadId)).values;
  const values = await runs.wait(threadId, "chat", { input: { messages: [...messages, "Last"] } });
  expect(lines(values).slice(messages.length)).toEqual(["human: Last", "ai: Done."]);
  expect(b4.logs).toEqual([]);
});

test("a client may escape its text, repeat results under new ids, and send the state back", async () => {
  const b4 = await serve({ limits, tools: { report } });
  const { page } = await longThread(b4);
  page.agent.setState({ notes: "n".repeat(15_000) });
  await page.say("Keep this");
  const copies = page.messages.filter(({ role }) => role === "tool").map((it) => ({ ...it, id: "copy" }));
  const messages = [...page.messages, ...copies, user([photo(15_000, "C")])];

  const body = JSON.stringify(
    { threadId: page.threadId, runId: "r", messages, state: page.agent.state },
    null,
    2,
  );
  const response = await post(b4.chat, {}, { body: body.replaceAll("天", "\\u5929") });
  expect(response.text).toBe("Done.");
  expect(b4.logs).toEqual([]);
});

test("what is new is still held to the limit, and each refusal is logged", async () => {
  const b4 = await serve({ limits, tools: { report } });
  const { page, send } = await longThread(b4);
  const { threadId, messages } = page;
  const calls = b4.model.requests.length;
  const twoThreads = JSON.stringify({ threadId, runId: "r", messages }).replace(/}$/, ',"threadId":"other"}');

  const refusals = [
    await send(...messages, user([photo(21_000)])),
    await send(...messages, user([photo(15_000)]), user([photo(15_000)])),
    await send({ ...messages[0], content: [photo(30_000)] }),
    await send(...messages, { ...user([photo(21_000)]), id: messages[1].id }),
    await post(b4.chat, { threadId, messages, context: [{ description: "", value: "x".repeat(21_000) }] }),
    await post(b4.chat, { threadId: "other", messages }),
    await post(b4.chat, {}, { body: twoThreads }),
  ];
  expect(refusals).toMatchObject(refusals.map(() => TOO_LARGE));
  expect(b4.model.requests).toHaveLength(calls);
  expect(b4.logs.map(({ msg }) => msg)).toEqual(refusals.map(() => expect.stringContaining("bodyBytes")));
  expect(b4.logs[0]).toMatchObject({ threadId, bodyBytes: limits.bodyBytes });
});

test("a page that keeps resending a refused attachment can go on", async () => {
  const b4 = await serve({ limits });
  const first = user("Hi");
  const threadId = "t";
  await post(b4.chat, { threadId, messages: [first] });
  const refused = user([photo(15_000), photo(15_000)]);

  expect(await post(b4.chat, { threadId, messages: [first, refused] })).toMatchObject(TOO_LARGE);
  const next = await post(b4.chat, { threadId, messages: [first, refused, user("Never mind")] });
  expect(next.text).toBe("Done.");
  expect(b4.model.requests.at(-1).messages.map(({ content }) => content)).toEqual([
    "Hi",
    "Done.",
    "Never mind",
  ]);
  expect(b4.logs.at(-1)).toMatchObject({ threadId, messages: 1, msg: expect.stringContaining("Dropped") });
});

test("oversized results that pile up in a page's history do not block its thread", async () => {
  const b4 = await serve({ limits });
  const history = [];
  const send = (message) => {
    history.push(message);
    return post(b4.chat, { threadId: "t", messages: history, tools: [clientTool("ask")] });
  };
  for (let turn = 0; turn < 9; turn++) {
    b4.replies.push({ calls: [{ name: "ask" }] });
    const { pending } = await send(user("Again"));
    expect((await send(result(pending[0], "x".repeat(5000)))).code).toBe("client_tool_result_too_large");
  }
  expect((await send(user("Enough"))).text).toBe("Done.");
});

test("a stranger's large body is refused before it has been sent", async () => {
  const b4 = await serve({ limits, authenticate: ({ headers }) => ({ id: headers.get("x-user") }) });
  const messages = [user([photo(15_000)])];
  await post(b4.chat, { threadId: "t", messages }, { headers: { "x-user": "ada" } });
  const more = { threadId: "t", runId: "r", messages: [...messages, user([photo(15_000)])] };

  for (const length of [{ "content-length": 40_000 }, {}]) {
    const headers = { "x-user": "eve", "content-type": "application/json", ...length };
    const outgoing = request(b4.chat, { method: "POST", headers });
    outgoing.write(JSON.stringify(more).slice(0, limits.bodyBytes + 1));
    const [response] = await once(outgoing, "response");
    outgoing.destroy();
    expect(response.statusCode).toBe(413);
  }
  expect((await postJson(b4.chat, more, { "x-user": "ada" })).status).toBe(200);
});

test("whatever a long body holds and however it is cut, the run gets what was sent", async () => {
  const { b4, model } = await serve({ limits: { bodyBytes: 3000 } });
  const tricky = fc.string({
    unit: fc.constantFrom('"', "\\", "]", "[", "{", "}", ",", "天", '"messages":['),
  });
  const history = [user("a".repeat(2500)), user("b".repeat(2500))];

  await fc.assert(
    fc.asyncProperty(tricky, fc.integer({ min: 1, max: 999 }), fc.nat(2), async (text, size, indent) => {
      const threadId = crypto.randomUUID();
      for (const message of history) await postTo(b4, { threadId, messages: [message] });
      const decoy = { messages: [text, { messages: [text] }] };
      const input = { threadId, runId: "r", state: decoy, messages: [...history, user(`<${text}>`)], decoy };
      const bytes = Buffer.from(JSON.stringify(input, null, indent));
      const body = ReadableStream.from(
        Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
          bytes.subarray(n * size, (n + 1) * size),
        ),
      );

      await post("/agui/chat", {}, { body, duplex: "half" }, (path, init) => b4.request(path, init));
      expect(model.requests.at(-1).messages.at(-1).content).toContain(`<${text}>`);
      const { values } = await (await b4.request(`/threads/${threadId}`)).json();
      expect(values.messages).toHaveLength(6);
    }),
    { seed: 1, numRuns: 40 },
  );
});
