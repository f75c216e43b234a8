import { RunRefused } from "@b4run/sdk";
import { scriptedModel } from "@b4run/testing";
import { describe, expect, test, vi } from "vitest";
import { user } from "../support/agui.ts";
import { interruptsOf, refundOf, serve } from "./app.ts";

test("each tenant's run has its own model, settings, prompt and tools", async () => {
  const models = { acme: scriptedModel("From acme"), zeta: scriptedModel("From zeta") };
  const { as } = await serve({
    model: async ({ tenantId }) => models[tenantId],
    modelSettings: ({ tenantId }) => ({ temperature: tenantId === "acme" ? 0 : 1 }),
    systemPrompt: async ({ principal }) => `You work for ${principal.org}.`,
    tools: ({ tenantId }) => ({ allow: tenantId === "acme" ? ["refund"] : [], deny: undefined }),
  });
  const runs = await Promise.all([as("ann@acme").say("Hi"), as("ann@zeta").say("Hi")]);
  expect(runs.map(({ text }) => text)).toEqual(["From acme", "From zeta"]);
  expect([...models.acme.requests, ...models.zeta.requests]).toMatchObject([
    { system: "You work for acme.", settings: { temperature: 0 }, tools: [{ name: "refund" }] },
    { system: "You work for zeta.", settings: { temperature: 1 }, tools: [] },
  ]);
});

test("a function is called once for a run of many steps, and not for an empty run", async () => {
  const systemPrompt = vi.fn(() => "Help.");
  const { as, model } = await serve({ systemPrompt, tools: { approve: ["refund"] } });
  const ann = as();
  model.script({ calls: [{ name: "lookup" }] }, refundOf(5), "Done");
  const asked = await ann.say("Refund");
  expect(interruptsOf(await ann.send({}))).toHaveLength(1);
  expect([model.requests.length, systemPrompt.mock.calls.length]).toEqual([2, 1]);
  expect((await ann.decide(asked, { decision: "once" })).text).toBe("Done");
  expect(systemPrompt).toHaveBeenCalledTimes(2);
});

describe("a tool that the run does not have", () => {
  test("is not offered, not named in an error, and not run", async () => {
    const { as, model, read, refund } = await serve({ tools: () => ({ deny: ["refund"] }) });
    model.script(refundOf(5), "Sorry");
    const run = await as().say("Hi");
    expect(model.requests[0].tools.map(({ name }) => name)).toEqual(["lookup"]);
    expect(read().at(-1)).toBe("Error: there is no such tool. Available tools: lookup.");
    expect([run.text, run.body.includes("refund"), refund.mock.calls]).toEqual(["Sorry", false, []]);
  });

  test("is not run on an approval from when it had it", async () => {
    let lists = { approve: ["refund"] };
    const { as, model, read, refund } = await serve({ tools: () => lists });
    const ann = as();
    model.script(refundOf(5), "Sorry");
    const asked = await ann.say("Hi");
    lists = { deny: ["refund"] };
    await ann.decide(asked, { decision: "once" });
    expect([interruptsOf(asked).length, refund.mock.calls]).toEqual([1, []]);
    expect(read().at(-1)).toMatch(/^Error: /);
  });

  test("is not in the route's capabilities, which allow for approvals", async () => {
    const { as } = await serve({ tools: () => ({ deny: ["refund"] }) });
    const capabilities = await (await as().request("GET", "/agui/chat")).json();
    expect(capabilities.humanInTheLoop.approvals).toBe(true);
    expect(JSON.stringify(capabilities)).not.toContain("refund");
  });

  test("is not given to a request for suggestions, which has none", async () => {
    const { as, model } = await serve(
      { tools: () => ({ allow: ["refund"] }) },
      { agui: { clientTools: ["/chat"] } },
    );
    model.script("None");
    const name = "copilotkitSuggest";
    await as().say("Hi", { tools: [{ name }], forwardedProps: { toolChoice: { function: { name } } } });
    expect(model.requests[0].tools.map((it) => it.name)).toEqual([`client_${name}`]);
  });
});

describe("a function that fails", () => {
  const throws = (error) => () => Promise.reject(error);

  test.for([
    ["systemPrompt", throws(new Error("No such row")), /systemPrompt of \/chat failed.*No such row/s],
    ["systemPrompt", () => new Promise(() => {}), /systemPrompt of \/chat took longer/],
    ["systemPrompt", () => {}, /systemPrompt of \/chat returned the wrong shape/],
    [
      "modelSettings",
      () => ({ maxTokens: 1 }),
      /modelSettings of \/chat returned the wrong shape.*maxTokens/,
    ],
    ["tools", () => ({ deny: ["refnud"] }), /tools of \/chat .*`tools.deny` names "refnud"/],
    ["tools", () => ({ denied: ["refund"] }), /tools of \/chat .*denied/],
    ["tools", () => ["lookup"], /tools of \/chat .*lists of names/],
    ["tools", () => {}, /tools of \/chat returned the wrong shape/],
    ["model", () => [], /model of \/chat .*expected a model/],
    ["model", () => ({ kind: "openai", model: "m", baseUrl: "" }), /model of \/chat .*empty baseUrl/],
  ])("%s: ends the run, is named in the log, and loses nothing (%#)", async ([key, broken, cause]) => {
    let isBroken = true;
    const works = () => ({ model: app.model, systemPrompt: "" })[key] ?? {};
    const app = await serve({ [key]: () => (isBroken ? broken() : works()) }, { limits: { hookMs: 50 } });
    const [ann, question] = [app.as(), user("Hi")];
    const failed = await ann.send({ messages: [question] });
    expect([failed.code, app.model.requests]).toEqual(["internal_error", []]);
    expect(failed.body).not.toMatch(/refund|lookup|No such row/);
    await expect.poll(app.log).toMatch(cause);

    isBroken = false;
    app.model.script("Hello");
    expect((await ann.send({ messages: [question] })).text).toBe("Hello");
    expect(app.read()).toEqual(["Hi"]);
  });

  test("with RunRefused tells the client why", async () => {
    const { as } = await serve({ model: throws(new RunRefused("Your trial has ended.")) });
    const { last } = await as().say("Hi");
    expect(last).toMatchObject({ type: "RUN_ERROR", code: "refused", message: "Your trial has ended." });
  });

  test("keeps a decision, and the retry runs the approved call once", async () => {
    const tools = vi.fn(() => ({ approve: ["refund"] }));
    const { as, model, refunded } = await serve({ tools });
    const ann = as();
    model.script(refundOf(5), "Done");
    const asked = await ann.say("Hi");
    tools.mockImplementationOnce(throws(new Error("Down")));
    expect([(await ann.decide(asked, { approved: true })).code, refunded()]).toEqual(["internal_error", []]);
    expect([(await ann.decide(asked, { approved: true })).text, refunded()]).toEqual(["Done", [5]]);
  });
});

describe("props", () => {
  const props = { locale: "fr-SECRET" };
  const protocol = (body) => async (ann) => {
    const response = await ann.request("POST", `/threads/${ann.threadId}/runs/wait`, {
      route: "/chat",
      if_not_exists: "create",
      input: { messages: ["Hi"] },
      ...body(ann.threadId),
    });
    return response.json();
  };

  test.for([
    ["forwardedProps", (ann) => ann.say("Hi", { forwardedProps: props }), props],
    ["forwardedProps that are no object", (ann) => ann.say("Hi", { forwardedProps: ["x"] }), {}],
    ["context", protocol(() => ({ context: props, config: { configurable: { locale: "en" } } })), props],
    [
      "config.configurable",
      protocol((thread_id) => ({ config: { configurable: { ...props, thread_id } } })),
      props,
    ],
  ])("from %s reach functions and tools, and no model", async ([, send, expected]) => {
    const seen = [];
    const systemPrompt = (run) => {
      seen.push({ ...run.props });
      run.props.locale = "changed";
      return "Help.";
    };
    const { as, model, refund } = await serve({ systemPrompt });
    model.script(refundOf(5), "Done");
    await send(as());
    const [, context] = refund.mock.lastCall;
    expect([...seen, context.props]).toEqual([expected, expected]);
    expect(context).toMatchObject({ tenantId: "acme", metadata: {}, principal: { id: "ann" } });
    expect(JSON.stringify(model.requests)).not.toContain("SECRET");
  });

  test("what LangGraph reserves in config.configurable is refused, and not taken for one", async () => {
    const { as } = await serve();
    const { error } = await protocol(() => ({ config: { configurable: { checkpoint_ns: "inner" } } }))(as());
    expect(error.code).toBe("unsupported_option");
  });
});
