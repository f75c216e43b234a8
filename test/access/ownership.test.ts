import { expect, test } from "vitest";
import { useApp } from "../agui/harness.ts";
import { clientTool, result, user } from "../support/agui.ts";
import { agentFile, configFile, toolFile } from "../support/sources.ts";
import { calls, decide, interruptsOf, journalTool, NOTHING_STORED, Visitor } from "./support.ts";

const b4 = useApp({
  "b4.config.ts": configFile({ server: { agui: { clientTools: ["/chat"] } } }),
  "src/auth.ts": `export default (request) => {
    const name = request.headers.get("x-user");
    if (name === "throws") throw new Error("Bad token");
    return name?.startsWith("json:") ? JSON.parse(name.slice(5)) : name && { id: name, team: "blue" };
  };`,
  "src/app/chat/index.ts": agentFile({ tools: { approve: ["refund"] } }),
  "src/app/(shop)/orders/[order]/index.ts": agentFile(),
  "src/tools/refund.ts": journalTool("refunded"),
  "src/tools/whoami.ts": toolFile(
    "run: (_input, { principal, params, routeId }) => ({ principal, params, routeId })",
  ),
});

test.each([undefined, "throws", "json:true", 'json:"ada"', "json:{}", 'json:{"id":7}', 'json:{"id":""}'])(
  "a sign-in check that finds no proper principal (%s) lets nobody in",
  async (name) => {
    const visitor = new Visitor(b4, name);
    expect(await visitor.say("Hi")).toMatchObject({ status: 401, code: "unauthenticated" });
    expect(await visitor.stored()).toEqual(NOTHING_STORED);
  },
);

test("a tool is told who is asking, and the route's parameters", async () => {
  b4.model.script(calls("whoami"));
  const { results } = await new Visitor(b4, "ada").say("Who am I?", "orders/42");
  expect(JSON.parse(results[0].content)).toEqual({
    principal: { id: "ada", team: "blue" },
    params: { order: "42" },
    routeId: "/orders/42",
  });
});

test("a stranger can neither speak, answer, approve nor edit on a thread, and its owner still can", async () => {
  const ada = new Visitor(b4, "ada");
  b4.model.script(calls("refund", "client_ask"));
  const [interrupt] = interruptsOf(await ada.post({ messages: [user("Go", "q")] }));
  const answers = { resume: [decide(interrupt, "once")], messages: [result("client_ask", "yes")] };
  const suggest = {
    tools: [clientTool("copilotkitSuggest")],
    forwardedProps: { toolChoice: { type: "function", function: { name: "copilotkitSuggest" } } },
  };
  const before = await ada.stored();

  for (const input of [
    {},
    answers,
    suggest,
    { messages: [user("Hi")] },
    { messages: [user("Edited", "q")] },
  ]) {
    for (const name of ["mallory", "Ada"])
      expect(await ada.as(name).post(input)).toMatchObject({ status: 403, code: "forbidden" });
  }
  expect(await ada.stored()).toEqual(before);
  expect((await ada.post(answers)).text).toBe("Done.");
});

test("of two users who race to start one thread, one owns it and the other leaves no trace", async () => {
  for (let race = 0; race < 10; race += 1) {
    const ada = new Visitor(b4, "ada");
    const runs = await Promise.all([ada.say("from ada"), ada.as("bob").say("from bob")]);
    const stored = await ada.stored();
    const adaWon = stored.info.ownerId === "ada";
    expect(runs.map(({ status }) => status)).toEqual(adaWon ? [200, 403] : [403, 200]);
    expect(JSON.stringify(stored)).not.toContain(adaWon ? "from bob" : "from ada");
  }
});

test("each run logs one line with its outcome, and nothing that was said", async () => {
  const ada = new Visitor(b4, "ada");
  const malformed = { calls: [{ name: "refund", args: '{"private' }] };
  b4.model.script(calls("refund", "client_ask"), { text: "private reply" }, malformed, malformed);
  const [interrupt] = interruptsOf(await ada.post({ runId: "1", messages: [user("private question")] }));
  await ada.post({ runId: "2", resume: [decide(interrupt, "once", "private reason")] });
  await ada.post({ runId: "3", messages: [result("client_ask", "private result")] });
  await ada.post({ runId: "4", messages: [user("private again")] });

  const line = (runId, outcome, modelCalls, rest = {}) => ({
    runId,
    outcome,
    route: "/chat",
    durationMs: expect.any(Number),
    ...(modelCalls > 0 && { usage: { inputTokens: 7 * modelCalls, outputTokens: 3 * modelCalls } }),
    ...rest,
  });
  await expect
    .poll(() => b4.server.logs.filter(({ threadId }) => threadId === ada.threadId))
    .toMatchObject([
      line("1", "interrupt", 1),
      line("2", "parked", 0),
      line("3", "success", 1),
      line("4", "malformed_tool_input", 2, { failedSteps: 2 }),
    ]);
  expect(b4.server.output).not.toMatch(/private (question|reply|reason|result|again)|"private|refunded/);
});
