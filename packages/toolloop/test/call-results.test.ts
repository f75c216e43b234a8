import { expect, test, vi } from "vitest";
import { runToolLoop } from "../src/index.ts";
import { executeCall } from "../src/internal.ts";
import { call, calling, makeTool, request, results, saying, scripted } from "./scripted.ts";

/** Runs one step of calls, and gives what the observer was told of each. */
async function reportsOf(calls, options) {
  const onToolCall = vi.fn();
  await runToolLoop({ client: scripted(calling(...calls), saying("ok")), request, onToolCall, ...options });
  return onToolCall.mock.calls.map(([report]) => report);
}

test("a loop without tools offers none, and a model that reports no usage counts as zero", async () => {
  const client = scripted({ message: saying("Hi").message });
  const outcome = await runToolLoop({ client, request: { ...request, tools: undefined } });
  expect(client.requests[0].tools).toBeUndefined();
  expect(outcome).toMatchObject({ kind: "final_answer", totalUsage: { inputTokens: 0, outputTokens: 0 } });
});

test("the model and the tools get the caller's signal", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const tool = makeTool();
  const first = vi.fn(() => calling(call("1")));
  await runToolLoop({ client: scripted(first, saying("ok")), request, tools: [tool], signal });
  controller.abort("why");
  expect(first.mock.calls[0][1].signal.reason).toBe("why");
  expect(tool.execute.mock.calls[0][1].signal).toBe(signal);
});

test("after an abort, a running call's outcome is unknown, and the next call does not start", async () => {
  const controller = new AbortController();
  const tool = makeTool(() => {
    controller.abort();
    throw new Error("Stopped");
  });
  expect(await reportsOf([call("1"), call("2")], { tools: [tool], signal: controller.signal })).toMatchObject(
    [
      { executed: true, result: { isError: true, content: expect.stringContaining("outcome unknown") } },
      {
        executed: false,
        result: { isError: true, content: expect.stringContaining("before this tool ran") },
      },
    ],
  );
  expect(tool.execute).toHaveBeenCalledOnce();
});

test("a server that shares the loop's steps learns whether a canceled call had started", async () => {
  const controller = new AbortController();
  const execute = () => {
    controller.abort();
    throw new Error("Stopped");
  };
  const attempt = () => executeCall(execute, { ...call("1"), input: {} }, controller.signal);
  expect(await attempt()).toEqual({ kind: "canceled", started: true });
  expect(await attempt()).toEqual({ kind: "canceled", started: false });
});

test("a tool that throws is reported as executed", async () => {
  const tools = [makeTool(() => Promise.reject(new Error("private")))];
  expect(await reportsOf([call("1")], { tools })).toMatchObject([{ executed: true }]);
});

test.each([
  [[], "none"],
  [[makeTool(), makeTool(undefined, "halve")], "add, halve"],
])("a call to an unknown tool keeps its input, and is told what there is (%#)", async (tools, listed) => {
  const unknown = call("1", '{"a":1}', "subtract");
  expect(await reportsOf([unknown], { tools })).toStrictEqual([
    {
      iteration: 1,
      call: { ...unknown, input: { a: 1 } },
      executed: false,
      result: { isError: true, content: `Error: there is no such tool. Available tools: ${listed}.` },
    },
  ]);
});

test("an id that the given history holds, or that is unfit to send, is replaced by one that providers take", async () => {
  const earlier = [saying("Hello").message, calling(call("old")).message];
  const messages = [...request.messages, ...earlier, { role: "tool", toolCallId: "old", content: "3" }];
  const ids = ["new", "old", "two words", "x".repeat(257)];
  const outcome = await runToolLoop({
    client: scripted(calling(...ids.map((id) => call(id))), saying("ok")),
    request: { messages },
    tools: [makeTool()],
  });
  const fresh = expect.stringMatching(/^call_[\da-f]{32}$/);
  expect(results(outcome).map(({ toolCallId }) => toolCallId)).toEqual(["old", "new", fresh, fresh, fresh]);
});
