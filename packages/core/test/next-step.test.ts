// The pure parts of the turn: what comes next, what a decision means, and when a record is spent.
import { describe, expect, test } from "vitest";
import { Thread } from "../src/thread/thread.ts";
import { nextStep } from "../src/turn/next-step.ts";
import { denialOf, grantFor, readDecision } from "../src/waits/approvals.ts";
import { isSpent } from "../src/waits/records.ts";
import { hasExpired } from "../src/waits/wait.ts";
import { answered, call, NOW, record, reply, result, step, user } from "./transcripts.ts";

const byId = (records) => new Map(records.map((it) => [it.toolCallId, it]));
const q = user("q");
const [a, b, s] = [call("a"), call("b"), call("s", "server")];
const pay = { ...call("pay", "server"), approvalId: "ok" };
const asking = record("ok", { kind: "approval" });
const decided = (decision) => ({ ...asking, status: "answered", result: { content: "", decision } });

describe("the next step", () => {
  function next(messages, records, agenda) {
    const {
      kind,
      calls,
      on,
      messages: added,
      stoppedBy,
    } = nextStep(new Thread(messages), byId(records), NOW, agenda);
    const ids = (calls ?? added ?? on?.map((wait) => wait.call) ?? []).map(({ id }) => id);
    return [kind, ...ids, stoppedBy].join(" ").trim();
  }
  const stopped = [q, { ...step(call("x", "rejected")), stoppedBy: "max_iterations" }, result("x")];

  // prettier-ignore
  test.each([
    ["an empty thread", "finish", [], []],
    ["a question", "call-model", [q], []],
    ["a whole reply", "finish", [q, reply("r")], []],
    ["a reply that broke off", "call-model", [q, reply("r", { interrupted: true })], []],
    ["a step with all its results", "call-model", [q, step(a), result("a")], []],
    ["a step that hit a limit", "finish max_iterations", stopped, []],
    ["a server call beside a client's", "run-tools s", [q, step(a, s)], [record("a")]],
    ["a server call's recorded result", "append r-s", [q, step(a, b, s)], [answered("a"), record("b"), answered("s")]],
    ["one answer of two", "wait b", [q, step(a, b)], [answered("a"), record("b")]],
    ["both answers", "append r-a r-b", [q, step(a, b)], [answered("b"), answered("a")]],
    ["an open approval", "wait pay", [q, step(pay)], [asking]],
    ["a decided approval", "run-tools pay", [q, step(pay)], [decided("deny")]],
  ])("after %s is: %s", (_name, expected, messages, records) => {
    expect(next(messages, records)).toBe(expected);
  });

  test("follows the run's own allowance, not the stored limit", () => {
    expect(next(stopped, [], { mayCallModel: true })).toBe("call-model");
    expect(next([q], [], { mayCallModel: false })).toBe("finish");
  });

  test("runs an approved call before it appends a request's messages", () => {
    const agenda = { input: { approved: [pay], messages: [user("q2")] }, mayCallModel: true };
    expect(next([q, step(pay)], [], agenda)).toBe("run-tools pay");
    expect(next([q, step(pay)], [answered("pay")], agenda)).toBe("append r-pay q2");
    expect(next([q, step(pay), result("pay")], [], agenda)).toBe("append q2");
  });
});

describe("a decision", () => {
  const read = (payload, status = "resolved") => readDecision({ interruptId: "ok", status, payload });

  test.each([
    [{ decision: "once" }, "once"],
    [{ decision: "always" }, "always"],
    [{ decision: "deny" }, "deny"],
    [{ approved: true }, "once"],
    [{ approved: false, reason: null }, "deny"],
    [{ approved: true, decision: "always" }, "always"],
    [{ approved: false, decision: "deny" }, "deny"],
  ])("of %j is %s", (payload, decision) => {
    expect(read(payload)).toEqual({ messageId: "ok", content: "", decision });
  });

  test.each([
    { approved: true, decision: "deny" },
    { approved: false, decision: "once" },
    { approved: "yes" },
    { decision: "maybe" },
    {},
    "once",
  ])("of %j decides nothing", (payload) => {
    expect(read(payload)).toBeUndefined();
  });

  test("that is cancelled is a denial, whatever it says, and a long reason is cut", () => {
    expect(read({ approved: true, reason: "x".repeat(2001) }, "cancelled")).toEqual({
      messageId: "ok",
      content: "x".repeat(2000),
      decision: "deny",
    });
  });

  test("of always is held by the user, or by the thread where nobody signs in", () => {
    const run = { threadId: "thread", routeId: "/chat" };
    expect([grantFor({ ...run, principal: { id: "ann" } }, "pay"), grantFor(run, "pay")]).toEqual([
      { holder: { kind: "principal", id: "ann" }, routeId: "/chat", tool: "pay" },
      { holder: { kind: "thread", id: "thread" }, routeId: "/chat", tool: "pay" },
    ]);
  });

  test("lets a call run only if it is a recorded yes", () => {
    const DENIED = "Error: this call was not approved, so it did not run.";
    const held = [[decided("once")], [decided("always")], [decided("deny")], [asking], []];
    expect(held.map((it) => denialOf(pay, byId(it)))).toEqual([undefined, undefined, DENIED, DENIED, DENIED]);
  });
});

describe("a record", () => {
  test.each([
    ["a moment before its time", false, record("a")],
    ["at its time", true, record("a", { expiresAt: NOW })],
    ["with no expiry", true, record("a", { expiresAt: undefined })],
    ["with an endless expiry", true, record("a", { expiresAt: Infinity })],
    ["of an approval", false, { ...asking, expiresAt: undefined }],
  ])("%s has expired: %s", (_name, expected, stored) => {
    expect(hasExpired(stored, NOW)).toBe(expected);
  });

  // prettier-ignore
  test.each([
    ["an open call", false, answered("a"), [q, step(a)]],
    ["a call with its result", true, answered("a"), [q, step(a), result("a")]],
    ["an open call's approval", false, decided("once"), [q, step(a, pay)]],
    ["a finished call's approval", true, decided("once"), [q, step(a, pay), result("pay")]],
    ["a missing call that can still be answered", false, record("a"), [q]],
    ["a missing call that has expired", true, record("a", { expiresAt: NOW }), [q]],
    ["a missing call that was voided", true, record("a", { status: "voided" }), [q]],
    ["a missing call with the client's answer", false, answered("a", { expiresAt: NOW }), [q]],
    ["a missing call whose answer was carried", true, answered("a"), [q, { ...user("c"), carries: "a" }]],
    ["a missing server call", true, answered("s", { kind: "server" }), [q]],
  ])("of %s is spent: %s", (_name, expected, stored, messages) => {
    expect(isSpent(stored, new Thread(messages), NOW)).toBe(expected);
  });
});
