import { expect, test, vi } from "vitest";
import { runToolLoop } from "../src/index.ts";

const request = { messages: [{ role: "user" as const, content: "Go" }] };
const reply = (fields) => ({ message: { role: "assistant", content: "", ...fields } });
const nested = (depth) => `${'{"a":'.repeat(depth)}1${"}".repeat(depth)}`;

test("a client that streams without end is aborted, and the loop does not wait for it", async () => {
  const complete = (_request, { signal, onDelta }) => {
    while (!signal.aborted) onDelta({ type: "text", text: "word ".repeat(100) });
    return new Promise(() => {});
  };
  expect(await runToolLoop({ client: { complete }, request, limits: { replyBytes: 10_000 } })).toMatchObject({
    kind: "llm_error",
    error: { code: "reply_too_large", limit: "replyBytes" },
    messages: request.messages,
  });
});

test("no call of a reply with too many runs", async () => {
  const execute = vi.fn();
  const toolCalls = Array.from({ length: 513 }, () => ({ id: "", name: "pay", arguments: "{}" }));
  const client = { complete: async () => reply({ toolCalls }) };
  const outcome = await runToolLoop({ client, request, tools: [{ definition: { name: "pay" }, execute }] });
  expect(outcome).toMatchObject({ kind: "llm_error", error: { limit: "callsPerStep" } });
  expect(execute).not.toHaveBeenCalled();
});

test.each([
  [10, "final_answer"],
  [9, "llm_error"],
])("ten bytes of UTF-8 under a limit of %i are a %s", async (replyBytes, kind) => {
  const client = { complete: async () => reply({ content: "aé€😀" }) };
  expect((await runToolLoop({ client, request, limits: { replyBytes } })).kind).toBe(kind);
});

test("a limit that is not a positive integer is a mistake in the options", async () => {
  const running = runToolLoop({ client: { complete: vi.fn() }, request, limits: { callsPerStep: 0 } });
  await expect(running).rejects.toThrow(/callsPerStep/);
});

test.each([
  [240, true],
  [241, false],
  [10_000, false],
])("arguments that nest %i deep run: %s", async (depth, executed) => {
  const complete = vi
    .fn(async () => reply({ content: "Done." }))
    .mockResolvedValueOnce(reply({ toolCalls: [{ id: "a", name: "pay", arguments: nested(depth) }] }));
  const tools = [{ definition: { name: "pay" }, execute: () => ({ content: "Paid" }) }];
  const { kind, messages } = await runToolLoop({ client: { complete }, request, tools });
  expect([kind, messages[2].content]).toEqual([
    "final_answer",
    expect.stringMatching(executed ? /Paid/ : /Flatten/),
  ]);
});
