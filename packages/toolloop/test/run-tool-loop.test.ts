import { describe, expect, test, vi } from "vitest";
import { ConfigError, runToolLoop } from "../src/index.ts";
import { call, calling, makeTool, request, results, saying, scripted } from "./scripted.ts";

test("it runs the model's calls and returns the answer with the whole transcript and usage", async () => {
  const step = calling({ ...call("1", '{ "a": 1, "b": 2 }'), providerSignature: "sig" });
  step.message.providerData = { acme: ["thinking"] };
  const client = scripted(step, saying("3"));

  const outcome = await runToolLoop({ client, request: { ...request, system: "Add." }, tools: [makeTool()] });

  const sent = [...request.messages, step.message, { role: "tool", toolCallId: "1", content: "3" }];
  expect(client.requests[1]).toEqual({ system: "Add.", messages: sent, tools: [{ name: "add" }] });
  expect(outcome).toEqual({
    kind: "final_answer",
    messages: [...sent, saying("3").message],
    response: saying("3"),
    totalUsage: { inputTokens: 7, outputTokens: 4 },
  });
});

test.each([
  ["no client", { client: undefined }, /client/],
  ["no request", { request: undefined }, /messages/],
  ["no messages", { request: { messages: [] } }, /messages/],
  ["tools in the request", { request: { ...request, tools: [] } }, /request\.tools/],
  ["two tools of one name", { tools: [makeTool(), makeTool()] }, /Two tools/],
  ["a tool without execute", { tools: [{ definition: { name: "add" } }] }, /execute/],
  ["a tool without a name", { tools: [{ execute() {} }] }, /name/],
  [
    "two tool choices",
    { toolChoice: { type: "auto" }, request: { ...request, toolChoice: { type: "auto" } } },
    /once/,
  ],
  ["an unknown choice type", { toolChoice: { type: "any" } }, /auto, none, required, tool/],
  ["a required call without tools", { tools: [], toolChoice: { type: "required" } }, /at least one tool/],
  [
    "a choice of an unknown tool",
    { request: { ...request, toolChoice: { type: "tool", name: "x" } } },
    /not in/,
  ],
  ["a tool with an empty name", { tools: [makeTool(undefined, "")] }, /name/],
  ["a hole among the tools", { tools: [undefined] }, /tools\[0\]/],
  ["tools that are no list", { tools: {} }, /array/],
  ["no iterations", { maxIterations: 0 }, /maxIterations/],
  [
    "a request that is not data",
    { request: { messages: [{ role: "user", content: () => "" }] } },
    /plain data/,
  ],
])("%s is a ConfigError before any model call", async (_name, options, message) => {
  const client = scripted(saying("no"));
  const running = runToolLoop({ client, request, tools: [makeTool()], ...options });
  await expect(running).rejects.toThrow(ConfigError);
  await expect(running).rejects.toMatchObject({
    name: "ConfigError",
    message: expect.stringMatching(message),
  });
  expect(client.requests).toEqual([]);
});

test("a request that cannot be copied has the reason as its error's cause", async () => {
  const running = runToolLoop({ client: scripted(), request: { ...request, system: () => "" } });
  await expect(running).rejects.toMatchObject({ cause: { name: "DataCloneError" } });
});

test("at maxIterations it stops before running that turn's calls", async () => {
  const tool = makeTool();
  const outcome = await runToolLoop({
    client: scripted(calling(call("1")), calling(call("2"))),
    request,
    tools: [tool],
    maxIterations: 2,
  });
  expect(outcome.kind).toBe("max_iterations");
  expect(outcome.messages.at(-1)).toEqual(calling(call("2")).message);
  expect(tool.execute).toHaveBeenCalledOnce();
});

test("a forced choice applies to the first model call, and a ban on tools to all", async () => {
  const choices = async (toolChoice) => {
    const client = scripted(calling(call("1")), saying("ok"));
    await runToolLoop({ client, request, tools: [makeTool()], toolChoice });
    return client.requests.map((sent) => sent.toolChoice?.type);
  };
  expect(await choices({ type: "tool", name: "add" })).toEqual(["tool", undefined]);
  expect(await choices({ type: "required" })).toEqual(["required", undefined]);
  expect(await choices({ type: "auto" })).toEqual(["auto", "auto"]);
  expect(await choices({ type: "none" })).toEqual(["none", "none"]);
});

test("nothing that the client, a tool or an observer does changes the transcript or the input", async () => {
  const vandalise = (value) => {
    for (const key of Object.keys(value)) {
      if (typeof value[key] === "object") vandalise(value[key]);
      else value[key] = "vandalised";
    }
  };
  const input = { messages: [{ role: "user", content: [{ type: "text", text: "Hi" }] }] };
  const returned = { content: [{ type: "text", text: "3" }] };
  const tool = makeTool((made) => (vandalise(made), returned));
  const observed = [];

  const outcome = await runToolLoop({
    client: scripted(
      calling(call("1", '{"a":{"b":1}}')),
      (sent) => (vandalise(sent), vandalise(returned), saying("ok")),
    ),
    request: input,
    tools: [tool],
    onIteration(event) {
      observed.push(event.iteration);
      vandalise(event);
      throw new Error("observer");
    },
    async onToolCall(event) {
      observed.push(event.call.input.a.b === 1 && event.executed);
      vandalise(event);
      throw new Error("observer");
    },
  });

  expect(observed).toEqual([1, true, 2]);
  expect(outcome.kind).toBe("final_answer");
  expect(JSON.stringify([outcome, input, tool.definition])).not.toContain("vandalised");
});

describe("failures", () => {
  test("an error result and an unknown tool go to the model, and the loop goes on", async () => {
    const client = scripted(calling(call("1"), call("2", "{}", "subtract")), saying("ok"));
    const outcome = await runToolLoop({
      client,
      request,
      tools: [makeTool(async () => ({ content: "No", isError: true }))],
    });
    expect(outcome.kind).toBe("final_answer");
    expect(results(outcome)).toMatchObject([
      { content: "No", isError: true },
      { content: expect.stringContaining("Available tools: add."), isError: true },
    ]);
  });

  test("a throw ends the loop, and the sibling's result is kept", async () => {
    const error = new Error("private");
    const tools = [makeTool(), makeTool(() => Promise.reject(error), "explode")];
    const outcome = await runToolLoop({
      client: scripted(calling(call("1", "", "explode"), call("2", '{"a":1,"b":1}'))),
      request,
      tools,
    });
    expect(outcome).toMatchObject({ kind: "tool_error", error, totalUsage: { inputTokens: 2 } });
    expect(results(outcome).map(({ content }) => content)).toEqual(["Error: the tool failed.", "2"]);
  });

  test.each(["3", undefined])(
    "a tool that returns %j, with no content, is a tool error",
    async (returned) => {
      const outcome = await runToolLoop({
        client: scripted(calling(call("1"))),
        request,
        tools: [makeTool(async () => returned)],
      });
      expect(outcome).toMatchObject({
        kind: "tool_error",
        error: { message: expect.stringContaining("{ content }") },
      });
    },
  );

  test.each([
    ["rejects", () => Promise.reject(new Error("down"))],
    ["returns no message", () => ({})],
  ])("a client that %s is an llm_error, and is not called again", async (_name, failure) => {
    const client = scripted(calling(call("1")), failure, saying("never"));
    const outcome = await runToolLoop({ client, request, tools: [makeTool()] });
    expect(outcome).toMatchObject({
      kind: "llm_error",
      error: expect.any(Error),
      totalUsage: { inputTokens: 2 },
    });
    expect(outcome.messages).toHaveLength(3);
    expect(client.requests).toHaveLength(2);
  });

  test.each([
    "before the start",
    "in the client",
    "in a tool",
    "in a tool that returns",
    "of the client's own",
    "of a tool's own",
  ])("an abort %s is canceled", async (when) => {
    const controller = new AbortController();
    const abort = () => {
      if (when.endsWith("own")) throw new DOMException("Stopped", "AbortError");
      controller.abort();
      if (!when.endsWith("returns")) throw new Error("Looks like a failure");
      return { content: "late" };
    };
    if (when === "before the start") controller.abort();
    const client = scripted(when.includes("client") ? abort : calling(call("1")), saying("never"));

    const outcome = await runToolLoop({
      client,
      request,
      tools: [makeTool(abort)],
      signal: controller.signal,
    });
    expect(outcome.kind).toBe("canceled");
    expect(client.requests).toHaveLength(when === "before the start" ? 0 : 1);
  });
});

describe("malformed calls", () => {
  test.each(['{"a": 1, "b"', "[1]", "null", '"text"', '{"a":1}{"a":2}', "{'a': 1}"])(
    "%s is never run, and the model gets to repair it",
    async (raw) => {
      const tool = makeTool();
      const client = scripted(calling(call("1", raw), call("2", '{"a":1,"b":1}')), saying("ok"));
      const onToolCall = vi.fn();
      const outcome = await runToolLoop({ client, request, tools: [tool], onToolCall });

      expect(outcome.kind).toBe("final_answer");
      expect(tool.execute.mock.calls.map(([{ id }]) => id)).toEqual(["2"]);
      expect(client.requests[1].messages.slice(1)).toMatchObject([
        { toolCalls: [call("1", "{}"), { id: "2" }] },
        { content: expect.stringContaining("valid JSON"), isError: true },
        { content: "2" },
      ]);
      expect(onToolCall.mock.calls[0][0]).toMatchObject({ executed: false, rawArguments: raw });
      expect(onToolCall.mock.calls[0][0].call.input).toEqual({});
    },
  );

  test("empty text means no arguments, unless the token limit cut the call off", async () => {
    const tool = makeTool();
    const client = scripted(
      { ...calling(call("1", " "), call("2", "")), finishReason: "length" },
      calling(call("3", "")),
      saying("ok"),
    );
    await runToolLoop({ client, request, tools: [tool] });
    expect(tool.execute.mock.calls.map(([made]) => made)).toEqual([
      { ...call("1"), input: {} },
      { ...call("3"), input: {} },
    ]);
  });

  test("a second malformed step closes all its calls and ends the loop", async () => {
    const tool = makeTool();
    const client = scripted(calling(call("1", "{")), calling(call("2", "{"), call("3")), saying("never"));
    const outcome = await runToolLoop({ client, request, tools: [tool] });
    expect(outcome).toMatchObject({ kind: "llm_error", error: { code: "malformed_tool_input" } });
    expect(outcome.error.message).toMatch(/invalid tool arguments twice/);
    expect(results(outcome).map(({ toolCallId }) => toolCallId)).toEqual(["1", "2", "3"]);
    expect(tool.execute).not.toHaveBeenCalled();
  });

  test("a missing or reused call id is replaced", async () => {
    const client = scripted(calling(call("1"), call("1"), call(undefined)), calling(call("1")), saying("ok"));
    const ids = results(await runToolLoop({ client, request, tools: [makeTool()] })).map(
      ({ toolCallId }) => toolCallId,
    );
    expect(ids[0]).toBe("1");
    expect(new Set(ids.filter(Boolean)).size).toBe(4);
  });
});
