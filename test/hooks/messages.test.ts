import { tool } from "@b4run/sdk";
import { expect, test, vi } from "vitest";
import { clientTool, result, user } from "../support/agui.ts";
import { CARD, crash, hang, hookedApp, redact, refuse } from "./app.ts";

/** Refuses a message with "forbidden" in it, has a bug for one with "odd", and redacts the rest. */
function moderate({ content }) {
  if (content.includes("forbidden")) refuse();
  if (content.includes("odd")) crash();
  return { content: redact(content) };
}

const reply = (content, id = crypto.randomUUID()) => ({ id, role: "assistant", content });

test("a rewritten message is what the model reads, and all that is stored, the thread's name included", async () => {
  const { model, send, read, stored, server } = await hookedApp({ onMessage: moderate });
  model.script("Noted.");

  await send(user([{ type: "text", text: `Pay with ${CARD}` }]));

  expect(read()).toEqual(["Pay with [card]"]);
  expect(await (await server.request("/threads/t")).text()).toContain("Pay with [card]");
  expect(stored()).toContain("Pay with [card]");
  expect(stored()).not.toContain(CARD);
});

test("the resent original of a rewritten message is a retry or a regeneration, and no edit", async () => {
  let count = 0;
  const onMessage = ({ content }) => ({ content: `${redact(content)} #${++count}` });
  const pay = vi.fn(() => "paid");
  const app = await hookedApp({ onMessage }, { tools: { pay: tool({ description: "Pays", run: pay }) } });
  const question = user(`Pay with ${CARD}`);
  app.model.script(
    { calls: [{ name: "pay" }] },
    Object.assign(new Error("Wrong key"), { status: 401 }),
    "Paid.",
    "It is paid.",
    "Which?",
  );

  expect((await app.send(question)).code).toBe("model_error");
  expect((await app.send(question)).text).toBe("Paid.");
  expect(app.read()).toEqual(["Pay with [card] #1", "", "paid"]);
  expect((await app.send(question)).text).toBe("It is paid.");
  expect(app.read()).toEqual([expect.stringContaining("already ran"), "Pay with [card] #1"]);

  await app.send({ ...question, content: `Not with ${CARD}` });
  expect(app.read()).toEqual(["Not with [card] #2"]);
  expect(app.stored()).not.toContain(CARD);
});

test("resent originals do not count against the limit on bodies", async () => {
  const onMessage = ({ content }) => ({ content: content.slice(0, 5) });
  const { model, send } = await hookedApp({ onMessage }, { agui: { limits: { bodyBytes: 10_000 } } });
  const history = [];

  for (const letter of "abcdefg") {
    model.script(letter);
    history.push(user(letter.repeat(8000)));
    expect((await send(history)).text).toBe(letter);
  }
});

test("a refused message ends a stream with its reason, and makes no thread", async () => {
  const { model, send, stored, server } = await hookedApp({ onMessage: moderate });

  const run = await send(user("Something forbidden"));

  expect(run).toMatchObject({ status: 200, types: ["RUN_STARTED", "RUN_ERROR"] });
  expect(run.last).toMatchObject({ code: "refused", message: "Not here." });
  expect(model.requests).toEqual([]);
  expect((await server.request("/threads/t")).status).toBe(404);
  expect(stored()).not.toContain("forbidden");
});

test.for(["forbidden", "odd"])("a history that still holds the %s message blocks nothing", async (word) => {
  const { model, send, read, stored } = await hookedApp({ onMessage: moderate });
  const history = [user("Hello"), user(`Something ${word}`), user("Sorry")];
  model.script("Hi.", "No matter.");
  await send(history.slice(0, 1));

  expect((await send(history.slice(0, 2))).last.type).toBe("RUN_ERROR");
  expect((await send(history)).text).toBe("No matter.");

  expect(read()).toEqual(["Hello", "Hi.", "Sorry"]);
  expect(stored()).toContain("Sorry");
  expect(stored()).not.toContain(`Something ${word}`);
});

test.for([
  ["under its own id", (it) => ({ ...it, content: "forbidden" }), "/agui/chat"],
  ["under a new id", () => user("forbidden"), "/agui/chat?edits=fork"],
])("a refused edit %s leaves the thread as it was", async ([, edit, path]) => {
  const { model, send, read } = await hookedApp({ onMessage: moderate });
  const question = user("Hello");
  model.script("Hi.", "Yes.");
  await send(question);

  expect((await send(edit(question), { path })).code).toBe("refused");

  await send(user("Still there?"));
  expect(read()).toEqual(["Hello", "Hi.", "Still there?"]);
});

test("an answer and a decision beside a refused message are kept", async () => {
  const refund = tool({ description: "Refunds", run: () => "refunded" });
  const { model, send, read } = await hookedApp(
    { onMessage: moderate },
    { tools: { refund }, options: { tools: { approve: ["refund"] } } },
  );
  model.script({ calls: [{ id: "ask", name: "ask" }, { name: "refund" }] }, "Done.");
  const [{ id }] = (await send(user("Hello"))).last.outcome.interrupts;
  const resume = [{ interruptId: id, status: "resolved", payload: { decision: "once" } }];

  expect((await send([result("ask", "blue"), user("forbidden")], { resume })).code).toBe("refused");
  await send(user("Sorry"));

  expect(read()).toEqual(["Hello", "", "blue", "refunded", "Sorry"]);
});

test("a refused message abandons no call, and an answer that follows it goes on", async () => {
  const { model, send, read } = await hookedApp({ onMessage: moderate });
  const bad = user("forbidden");
  model.script({ calls: ["a", "b"].map((id) => ({ id, name: "ask" })) }, "Both.");
  await send(user("Hello"));
  await send(bad);

  expect((await send([bad, result("a", "red")])).pending).toEqual(["b"]);
  expect((await send([bad, result("b", "blue")])).text).toBe("Both.");
  expect(read()).toEqual(["Hello", "", "red", "blue"]);
});

const ONE_OFF = {
  tools: [clientTool("copilotkitSuggest")],
  forwardedProps: { toolChoice: { type: "function", function: { name: "copilotkitSuggest" } } },
};

test.for([
  ["an imported history", { importHistory: true }, {}],
  ["a one-off run", {}, ONE_OFF],
])("each user message of %s is screened", async ([, agui, rest]) => {
  const { model, send, read } = await hookedApp({ onMessage: moderate }, { agui });
  model.script("Go on.");

  // Leaving it out would lose it for good.
  expect((await send([user("odd"), reply("Hm."), user("Next")], rest)).code).toBe("internal_error");
  await send([user("forbidden"), user(CARD), reply("Thanks."), user(`Again ${CARD}`)], rest);

  expect(read()).toEqual(["[card]", "Thanks.", "Again [card]"]);
});

test.for([
  ["throws", crash, "The hook's own bug"],
  ["hangs", hang, "hookMs"],
  ["returns a string", () => "text", "wrong shape"],
  ["misspells a field", () => ({ contnet: "text" }), "contnet"],
  ["returns no content in the field", () => ({ content: undefined }), "wrong shape"],
])("a hook that %s fails closed, is named in the log, and loses nothing", async ([, fault, cause]) => {
  const onMessage = vi.fn().mockImplementationOnce(fault);
  const { model, send, errorLog } = await hookedApp({ onMessage }, { agui: { limits: { hookMs: 50 } } });
  const question = user("Hello");
  model.script("Hi.");

  const run = await send(question);

  expect(run).toMatchObject({ status: 200, code: "internal_error" });
  expect(run.body).not.toContain(cause);
  expect(errorLog()).toContain("The hook onMessage of /chat");
  expect(errorLog()).toContain(cause);
  expect(model.requests).toEqual([]);
  expect((await send(question)).text).toBe("Hi.");
});

test("the config's hook runs first, and each sees the run with the request's state", async () => {
  const sign = (name) => (event, run) => ({
    ...event,
    content: `${event.content} ${name}:${run.routeId}:${run.props.plan}:${run.state.page}`,
  });
  const { model, send, read } = await hookedApp(
    { onMessage: sign("agent") },
    { hooks: { onMessage: sign("config") } },
  );
  model.script("Hi.");

  await send(user("Hello"), { forwardedProps: { plan: "pro" }, state: { page: 2 } });

  expect(read().at(-1)).toBe("Hello config:/chat:pro:2 agent:/chat:pro:2");
});

test.for(["wait", "stream"])("the Agent Protocol's runs/%s tells of a refusal", async (kind) => {
  const { server, model } = await hookedApp({ onMessage: moderate });

  const response = await server.request(`/threads/t/runs/${kind}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ route: "chat", input: { messages: ["forbidden"] }, if_not_exists: "create" }),
  });

  expect(await response.text()).toMatch(/refused.*Not here\./);
  expect(model.requests).toEqual([]);
});

test("a shutdown does not wait out a hook that hangs", async () => {
  const onMessage = vi.fn(hang);
  const { send, server } = await hookedApp({ onMessage });
  const run = send(user("Hello"));
  await vi.waitUntil(() => onMessage.mock.calls.length > 0);

  await server.close({ graceMs: 0 });

  expect((await run).code).toBe("shutting_down");
});

test("a misspelt hook stops the boot", async () => {
  await expect(hookedApp({ onMesage() {} })).rejects.toThrow("onMesage");
  await expect(hookedApp({}, { hooks: { afterRun: true } })).rejects.toThrow("hooks.afterRun");
});
