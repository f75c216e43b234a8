import { tool, ToolError } from "@b4run/sdk";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { clientTool, result, user } from "../support/agui.ts";
import { CARD, crash, hookedApp, redact, refuse } from "./app.ts";

const ask = { id: "ask", name: "ask" };
const WITHHELD = expect.stringContaining("the app withheld its result");
const NOT_RUN = "Error: the run ended before this tool ran.";
const FAULTS = [
  ["refuses", refuse, "refused"],
  ["throws", crash, "internal_error"],
];

const serverTool = (run, rest) => tool({ description: "A tool", run, ...rest });
const approve = ({ last }, payload = { decision: "once" }) =>
  last.outcome.interrupts.map(({ id }) => ({ interruptId: id, status: "resolved", payload }));

describe("beforeTool", () => {
  test("refuses a server or a client call with a ToolError, and the run goes on", async () => {
    const run = vi.fn();
    const beforeTool = ({ name, input }) => {
      throw new ToolError(`No ${name} for ${input.who}.`);
    };
    const { model, send, read } = await hookedApp({ beforeTool }, { tools: { pay: serverTool(run) } });
    model.script({ calls: ["pay", "ask"].map((name) => ({ name, args: { who: "Bob" } })) }, "I cannot.");

    expect(await send(user("Go"))).toMatchObject({
      text: "I cannot.",
      calls: [{ name: "pay" }],
      pending: [],
    });
    expect(run).not.toHaveBeenCalled();
    expect(read().slice(2)).toEqual(["No pay for Bob.", "No client_ask for Bob."]);
  });

  test("replaces a call's input, which must still fit the tool's schema", async () => {
    const inputSchema = z.object({ sum: z.number() });
    const beforeTool = ({ input }) => ({ input: { sum: input.sum > 0 ? input.sum * 2 : "none" } });
    const tools = { pay: serverTool(({ sum }) => `paid ${sum}`, { inputSchema }) };
    const { model, send, read } = await hookedApp({ beforeTool }, { tools });
    const calls = ["pay", "ask"].flatMap((name) =>
      [2, 0].map((sum) => ({ id: name + sum, name, args: { sum } })),
    );
    model.script({ calls }, "Done.");

    const run = await send(user("Go"), { tools: [clientTool("ask", z.toJSONSchema(inputSchema))] });
    await send(result("ask2", "Yes"));

    expect(run.calls.filter(({ name }) => name === "ask")).toMatchObject([{ args: { sum: 4 } }]);
    const mismatch = expect.stringContaining("do not match");
    expect(read().slice(2)).toEqual(["paid 4", mismatch, "Yes", mismatch]);
  });

  test("sees a call once it is approved, with the arguments that the person gave", async () => {
    const beforeTool = vi.fn();
    const { model, send } = await hookedApp(
      { beforeTool },
      { tools: { pay: serverTool(() => "paid") }, options: { tools: { approve: ["pay"] } } },
    );
    model.script({ calls: [{ id: "pay", name: "pay", args: { sum: 9 } }] }, "Done.");

    const asked = await send(user("Go"));
    await send([], { resume: approve(asked, { approved: true, editedArgs: { sum: 1 } }) });

    expect(beforeTool.mock.calls.map(([call]) => call)).toEqual([
      { id: "pay", name: "pay", input: { sum: 1 } },
    ]);
  });

  test.for(FAULTS)("that %s ends the run once a sibling's result is in", async ([, fault, code]) => {
    const started = Promise.withResolvers();
    const failed = Promise.withResolvers();
    const pay = vi.fn();
    const slow = serverTool(() => (started.resolve(), failed.promise.then(() => "finished")));
    const beforeTool = async ({ name }) => {
      if (name === "slow") return;
      await started.promise;
      setImmediate(failed.resolve);
      fault();
    };
    const { model, send, read } = await hookedApp({ beforeTool }, { tools: { slow, pay: serverTool(pay) } });
    model.script({ calls: [{ name: "slow" }, { name: "pay" }] }, "Hello.");

    expect((await send(user("Go"))).code).toBe(code);
    expect(model.requests).toHaveLength(1);
    await send(user("Hello"));

    expect(pay).not.toHaveBeenCalled();
    expect(read().slice(2)).toEqual(["finished", NOT_RUN, "Hello"]);
  });

  test("that refuses an approved call does not block the thread, nor lose the message beside the decision", async () => {
    const { model, send, read } = await hookedApp(
      { beforeTool: refuse },
      { tools: { pay: serverTool(() => "paid") }, options: { tools: { approve: ["pay"] } } },
    );
    model.script({ calls: [{ name: "pay" }] }, "Hello.");
    const asked = await send(user("Go"));

    expect((await send(user("Quick"), { resume: approve(asked) })).code).toBe("refused");
    await send(user("Hello"));

    expect(read().slice(2)).toEqual([NOT_RUN, "Quick", "Hello"]);
  });

  test.for(FAULTS)("that %s at a client call sends none of its step's calls", async ([, fault, code]) => {
    const { model, send } = await hookedApp({ beforeTool: ({ id }) => (id === "b" ? fault() : undefined) });
    model.script({ calls: ["a", "b"].map((id) => ({ id, name: "ask" })) }, "Hello.");

    expect(await send(user("Go"))).toMatchObject({ code, calls: [] });
    expect((await send(user("Hello"))).text).toBe("Hello.");
  });
});

describe("afterTool", () => {
  const afterTool = ({ output }) => ({ output: JSON.parse(redact(JSON.stringify(output))) });

  test("runs before a result or a ToolError is recorded, and clientOutput gets what it returns", async () => {
    const tools = {
      find: serverTool(() => ({ card: CARD, pin: 1 }), { clientOutput: ({ card }) => card }),
      pay: serverTool(() => Promise.reject(new ToolError(`${CARD} has expired`))),
    };
    const { model, send, read, stored } = await hookedApp({ afterTool }, { tools });
    model.script({ calls: [{ name: "find" }, { name: "pay" }] }, "Done.");

    const { results } = await send(user("Go"));

    expect(results.map(({ content }) => content)).toEqual(["[card]", "[card] has expired"]);
    expect(read().slice(2)).toEqual(['{"card":"[card]","pin":1}', "[card] has expired"]);
    expect(model.requests[1].messages.at(-1).isError).toBe(true);
    expect(stored()).toContain("[card] has expired");
    expect(stored()).not.toContain(CARD);
  });

  test.for(FAULTS)(
    "that %s withholds a server tool's result, and the tool does not run again",
    async ([, fault, code]) => {
      const find = vi.fn(() => CARD);
      const app = await hookedApp({ afterTool: fault }, { tools: { find: serverTool(find) } });
      const question = user("Go");
      app.model.script({ calls: [{ name: "find" }] }, "Done.");

      expect(await app.send(question)).toMatchObject({ code, results: [{ content: WITHHELD }] });
      await app.send(question);

      expect(app.read().at(-1)).toEqual(WITHHELD);
      expect(find).toHaveBeenCalledOnce();
      expect(app.stored()).not.toContain(CARD);
    },
  );

  test("sees a server tool's result that comes after its call was given up", async () => {
    const finished = Promise.withResolvers();
    const tools = { find: serverTool(() => finished.promise, { timeoutMs: 20 }) };
    const { model, send, read, stored } = await hookedApp({ afterTool }, { tools });
    model.script({ calls: [{ name: "find" }] }, "It timed out.", "Found.");
    await send(user("Go"));

    finished.resolve(CARD);
    await vi.waitUntil(() => stored().includes("[card]"));
    await send(user("Well?"));

    expect(read().at(-2)).toContain("[card]");
    expect(stored()).not.toContain(CARD);
  });

  test("sees a client's result once, with its call, and a client's error too", async () => {
    const hook = vi.fn(afterTool);
    const { model, send, read, stored } = await hookedApp({ afterTool: hook });
    const answers = [result("a", `It is ${CARD}`), result("b", "", { error: `${CARD} is wrong` })];
    model.script({ calls: ["a", "b"].map((id) => ({ id, name: "ask", args: { for: id } })) }, "Thanks.");
    await send(user("Go"));

    await send(answers[0]);
    await send([...answers, user("Next")]);

    expect(hook.mock.calls.map(([event]) => event)).toEqual([
      { id: "a", name: "client_ask", input: { for: "a" }, output: `It is ${CARD}`, isError: false },
      { id: "b", name: "client_ask", input: { for: "b" }, output: `Error: ${CARD} is wrong`, isError: true },
    ]);
    expect(read().slice(2)).toEqual(["It is [card]", "Error: [card] is wrong", "Next"]);
    expect(stored()).not.toContain(CARD);
  });

  test("sees a result that comes in while the thread is busy, once it is small enough", async () => {
    const [started, finished] = [Promise.withResolvers(), Promise.withResolvers()];
    const slow = serverTool(() => (started.resolve(), finished.promise));
    const agui = { limits: { resultBytes: 100 } };
    const { model, send, read, stored } = await hookedApp({ afterTool }, { tools: { slow }, agui });
    model.script({ calls: [ask, { name: "slow" }] }, "Both are in.");
    const first = send(user("Go"));
    await started.promise;

    expect((await send(result("ask", "x".repeat(101)))).code).toBe("client_tool_result_too_large");
    expect((await send(result("ask", CARD))).last.type).toBe("RUN_FINISHED");
    finished.resolve("slow");

    expect((await first).text).toBe("Both are in.");
    expect(read().slice(2)).toEqual(["[card]", "slow"]);
    expect(stored()).not.toContain(CARD);
  });

  test.for([
    ["rewrites", afterTool, "[card]"],
    ["refuses", refuse, "withheld its result"],
  ])("%s a late result that is carried", async ([, hook, expected]) => {
    const app = await hookedApp({ afterTool: hook }, { agui: { lateResults: "carry" } });
    app.model.script({ calls: [ask] }, "Never mind.", "Thanks.");
    await app.send(user("Go"));
    await app.send(user("Forget it"));

    expect((await app.send([result("ask", CARD), user("Here")])).text).toBe("Thanks.");
    expect(app.read().at(-2)).toContain(expected);
    expect(app.stored()).not.toContain(CARD);
  });

  test("sees an imported result", async () => {
    const { model, send, read } = await hookedApp({ afterTool }, { agui: { importHistory: true } });
    const toolCalls = [{ id: "ask", type: "function", function: { name: "ask", arguments: "{}" } }];
    model.script("Thanks.");

    await send([
      user("Go"),
      { id: "reply", role: "assistant", toolCalls },
      result("ask", CARD),
      user("Well?"),
    ]);

    expect(read()).toEqual(["Go", "", "[card]", "Well?"]);
  });

  test.for([
    ["throws", crash],
    ["returns what has no JSON form", () => ({ output: { later: Promise.resolve() } })],
  ])("that %s leaves a client's call open for its retry", async ([, fault]) => {
    const { model, send, read, errorLog } = await hookedApp({
      afterTool: vi.fn().mockImplementationOnce(fault),
    });
    const answer = result("ask", "blue");
    model.script({ calls: [ask] }, "Blue.");
    await send(user("Go"));

    expect((await send(answer)).code).toBe("internal_error");
    await send(answer);

    expect(errorLog()).toContain("The hook afterTool");
    expect(read().at(-1)).toBe("blue");
  });

  test.for(FAULTS)(
    "that always %s at a client's result does not block the thread",
    async ([, fault, code]) => {
      const { model, send, read, stored } = await hookedApp({ afterTool: fault });
      const history = [result("ask", CARD), user("Hello")];
      model.script({ calls: [ask] }, "Hi.");
      await send(user("Go"));

      expect((await send(history)).code).toBe(code);
      await send(history);

      expect(read().slice(2)).toEqual([WITHHELD, "Hello"]);
      expect(stored()).not.toContain(CARD);
    },
  );
});
