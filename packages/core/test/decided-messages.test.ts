// What a decision writes, in full. decide.test.ts holds which decision is taken.
import { OUTCOME_UNKNOWN_RESULT } from "@b4run/toolloop/internal";
import { describe, expect, test } from "vitest";
import { ABANDONED_CLIENT_TOOL_RESULT } from "../src/thread/fixed-results.ts";
import { call, decideOn, NOW, record, reply, result, step, user } from "./transcripts.ts";

test("a client's failure is stored with its reason, and a success with none", () => {
  const { answers } = decideOn({
    thread: [user("q"), step(call("a"), call("b"))],
    records: [record("a"), record("b")],
    messages: [result("a"), result("b", "", { error: "Blocked" })],
  });
  expect(answers.map((it) => it.result)).toStrictEqual([
    { messageId: "r-a", content: "a!" },
    { messageId: "r-b", content: "", isError: true, error: "Blocked" },
  ]);
});

test("closes are marked as the server's, and take the place of a result that came too late", () => {
  const { closes, messages, catchUp } = decideOn({
    thread: [user("q"), step(call("a"), call("b"), call("s", "server"))],
    records: [record("a"), record("b", { expiresAt: NOW })],
    messages: [result("b"), user("q2")],
  });
  const closed = { content: ABANDONED_CLIENT_TOOL_RESULT, abandoned: true };
  expect(closes).toEqual([
    { role: "tool", id: "step-result-0", toolCallId: "a", ...closed },
    { role: "tool", id: "r-b", toolCallId: "b", ...closed },
    { role: "tool", id: "step-result-2", toolCallId: "s", content: OUTCOME_UNKNOWN_RESULT, isError: true },
  ]);
  expect(messages).toEqual([user("q2")]);
  expect(catchUp).toBe("none");
});

test("a carried answer is labelled as a tool's output", () => {
  const { messages } = decideOn({
    thread: [user("q"), reply("done")],
    records: [record("a")],
    messages: [result("a")],
  });
  const content = expect.stringMatching(/^\[.*call a .*"a".*not the user's words\.\]\na!$/);
  expect(messages).toEqual([{ role: "user", id: "carried-a", carries: "a", content }]);
});

test("an edit stores the new text under the old id", () => {
  const { messages } = decideOn({ thread: [user("q"), reply("done")], messages: [user("q", "changed")] });
  expect(messages).toEqual([user("q", "changed")]);
});

test("the reason for a denial is kept, up to 2,000 characters", () => {
  const { answers } = decideOn({
    thread: [user("q"), step({ ...call("s", "server"), approvalId: "i" })],
    records: [record("i", { kind: "approval" })],
    messages: [],
    resume: [
      { interruptId: "i", status: "resolved", payload: { approved: false, reason: "x".repeat(2001) } },
    ],
  });
  expect(answers[0].result.content).toBe("x".repeat(2000));
});

describe("an imported history", () => {
  const imported = (...history) =>
    decideOn({ importHistory: true, messages: [...history, user("new")] }).messages.slice(0, -1);
  const sentCall = (id, text = "{}") => ({ id, name: id, arguments: text });

  test("keeps the conversation, and every call in it counts as a client's", () => {
    expect(imported(user("q"), step(sentCall("a")), result("a"), reply("done"))).toStrictEqual([
      user("q"),
      step(call("a")),
      result("a"),
      reply("done"),
    ]);
  });

  test("holds each message and each call once, with its first result", () => {
    const again = reply("again", { toolCalls: [sentCall("a")] });
    expect(
      imported(user("q"), user("q"), step(sentCall("a")), result("a"), again, result("a", "second")),
    ).toStrictEqual([user("q"), step(call("a")), result("a"), reply("again")]);
  });

  test("drops a call whose result is past the limit, and empties malformed arguments", () => {
    const fits = result("a", "x".repeat(16));
    expect(imported(step(sentCall("a", '{"cut'), sentCall("b")), fits, result("b", "x".repeat(17)))).toEqual([
      step(call("a")),
      fits,
    ]);
  });
});
