import { describe, expect, test } from "vitest";
import { audit, auditLedger } from "../../scripts/chaos/audit.ts";
import { findViolation } from "../../scripts/chaos/model.ts";
import { runChaos } from "../../scripts/chaos/run-chaos.ts";
import { postgres } from "../support/postgres.ts";

const SHORT = { seed: "short", roundTrips: 40, users: 4 };

test("two servers on SQLite lose nothing to one fault of each kind", { timeout: 300_000 }, async () => {
  const { violations, faults } = await runChaos({ ...SHORT, faults: 3 });
  expect(violations).toEqual([]);
  expect(Object.keys(faults)).toHaveLength(3);
});

test("three servers on Postgres lose nothing to one fault of each kind", { timeout: 300_000 }, async () => {
  const { violations, faults } = await runChaos({ ...SHORT, postgres, faults: 4 });
  expect(violations).toEqual([]);
  expect(Object.keys(faults)).toHaveLength(4);
});

describe("the chaos run notices", () => {
  const question = { id: "t.0", role: "user", content: "Hi" };
  const toolCalls = [{ id: "a", function: { name: "ask", arguments: '{"key":"t.0/0/0/ask"}' } }];
  const step = { role: "assistant", toolCalls, tool_calls: toolCalls };
  const answer = { role: "tool", toolCallId: "a", tool_call_id: "a", content: "answer a" };
  const reply = { role: "assistant", content: "Done with t.0." };
  const memory = {
    threadId: "t",
    turns: [{ plan: { turn: "t.0", steps: [["ask"]] }, isFinished: true }],
    calls: new Set(["a"]),
    results: [],
    answered: new Set(["a"]),
    approved: new Map(),
  };
  const evidence = { ledger: new Map(), modelResults: new Map([["a", new Set(["answer a"])]]) };

  test.each([
    ["a doubled answer", [question, step, answer, answer, reply], "has 2 results"],
    ["a replaced answer", [question, step, { ...answer, content: "repeat a" }, reply], 'became "repeat a"'],
    ["a lost call", [question, reply], "was announced, and is gone"],
    ["a lost reply", [question, step, answer], "has no reply"],
    ["a doubled question", [question, question, step, answer, reply], "the user messages are"],
  ])("%s", (_name, transcript, problem) => {
    expect(audit(memory, [question, step, answer, reply], evidence)).toEqual([]);
    expect(audit(memory, transcript, evidence).join()).toContain(problem);
  });

  test("a second run of a tool, unless it is idempotent", () => {
    const ledger = new Map(Object.entries({ "a/charge": 2, "b/charge": 1, "c/lookup": 2 }));
    expect(auditLedger(ledger)).toEqual(["a/charge is not idempotent, and ran 2 times"]);
  });

  test("a history whose calls and results do not pair up", () => {
    expect(findViolation([question, step, answer])).toBeUndefined();
    expect(findViolation([question, step])).toBe("a call without its result");
    expect(findViolation([question, step, answer, answer])).toBe("a result without its call");
  });
});
