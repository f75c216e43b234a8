// The pure parts of waiting: what comes next, what is due when, and what a request does to a call that waits.
import { describe, expect, test } from "vitest";
import { cancelCalls } from "../src/decide/close-calls.ts";
import { CANCELLED_RESULT } from "../src/thread/fixed-results.ts";
import { Thread } from "../src/thread/thread.ts";
import { nextStep } from "../src/turn/next-step.ts";
import { suspendedCalls } from "../src/turn/suspended-calls.ts";
import { innerId, isInnerId } from "../src/waits/inner.ts";
import { isSpent } from "../src/waits/records.ts";
import { answered, call, decideOn, NOW, record, reply, result, step, user } from "./transcripts.ts";

const byId = (records) => new Map(records.map((it) => [it.toolCallId, it]));
const ID = innerId("d", "wait");
const inner = (kind, rest = {}) => record(ID, { kind, parentId: "d", ...rest });
const ANSWERED = { status: "answered", result: { messageId: "answer", content: "1" } };
const own = (data = {}) =>
  record("d", { kind: "server", data: { input: {}, blockedOn: [ID], isSuspended: true, ...data } });
const waiting = (kind, rest) => [own(), inner(kind, rest)];
const ended = [{ ...own(), ...ANSWERED }];

const ann = (id) => ({ ...user(id), principalId: "ann" });
const open = [ann("q"), step(call("d", "server"))];
const bobAsks = [...open, result("d", "…", { inProgress: true }), { ...user("q2"), principalId: "bob" }];
const detached = [...bobAsks, reply("r")];
const parkedSince = [...bobAsks, reply("step2", { toolCalls: [call("a")] })];
const reviewed = [ann("q"), step({ ...call("d", "server"), approvalId: "ok" })];
const review = (rest = {}) => record("ok", { kind: "review", parentId: "d", ...rest });
const APPROVED = { status: "answered", result: { content: "", decision: "once" } };

describe("the next step", () => {
  // prettier-ignore
  test.each([
    ["an open wait", "wait", open, waiting("signal")],
    ["an answered wait", "run-tools", open, waiting("signal", ANSWERED)],
    ["a timer that is due", "expire", open, waiting("timer", { expiresAt: NOW })],
    ["a timer that has fired", "run-tools", open, waiting("timer", { status: "voided" })],
    ["an expired call to the page", "wait", open, waiting("client", { expiresAt: NOW })],
    ["a crash with a wait open", "run-tools", open, [own({ isSuspended: false }), inner("signal")]],
    ["an open review", "wait", reviewed, [review()]],
    ["a review whose time is up", "expire", reviewed, [review({ expiresAt: NOW })]],
    ["an approved review", "run-tools", reviewed, [review(APPROVED)]],
    ["a question beside a detached call", "call-model", bobAsks, waiting("signal")],
    ["a reply beside a detached call", "finish", detached, waiting("signal")],
    ["a detached call's answer", "run-tools", detached, waiting("signal", ANSWERED)],
    ["a detached call's end", "append", detached, ended],
    ["that end, while the page has a call", "wait", parkedSince, [...ended, record("a")]],
  ])("after %s is: %s", (_name, kind, messages, records) => {
    expect(nextStep(new Thread(messages), byId(records), NOW).kind).toBe(kind);
  });

  test("leaves a detached call to its own run", () => {
    const records = byId(waiting("signal", ANSWERED));
    expect(nextStep(new Thread(detached), records, NOW, { owns: () => false }).kind).toBe("finish");
  });

  test("gives the turn to a call's requester only if no reply is owed", () => {
    const requesterAfterEnd = (messages) => {
      const thread = new Thread(messages);
      thread.append(nextStep(thread, byId(ended), NOW).messages);
      expect(thread.detachedCalls).toEqual([]);
      return thread.origin.requesterId;
    };
    expect(requesterAfterEnd(detached)).toBe("ann");
    expect(requesterAfterEnd(bobAsks)).toBe("bob");
  });

  test("of a run that has failed leaves a durable call for later", () => {
    const records = byId(waiting("signal", ANSWERED));
    expect(nextStep(new Thread(open), records, NOW, { failure: new Error() }).kind).toBe("fail");
  });
});

// prettier-ignore
test.each([
  ["a timer", [NOW + 5], open, waiting("timer", { expiresAt: NOW + 5 })],
  ["a question", [undefined], open, waiting("input", { expiresAt: undefined })],
  ["a call to the page", [undefined], open, waiting("client")],
  ["an answer", [NOW], detached, waiting("signal", ANSWERED)],
  ["an end that can be carried", [NOW], detached, ended],
  ["an end that must wait for the page", [undefined], parkedSince, [...ended, record("a")]],
  ["a plain tool", [], open, [record("d", { kind: "server" })]],
])("with %s, a call is due at %j", (_name, times, messages, records) => {
  expect(suspendedCalls(new Thread(messages), byId(records), NOW).map(({ dueAt }) => dueAt)).toEqual(times);
});

describe("a new message", () => {
  const says = (thread, records, rest) => decideOn({ thread, records, messages: [user("new")], ...rest });

  test.each([
    ["a webhook", open, waiting("signal"), { inProgress: true }],
    ["a review", reviewed, [review()], { inProgress: true }],
    ["the page", open, waiting("client"), { abandoned: true, clientCalls: [{ id: ID }] }],
  ])("closes a call that waits for %s", (_name, thread, records, close) => {
    expect(says(thread, records)).toMatchObject({ approved: [], closes: [close] });
  });

  test("comes after a call that can go on, unless it is someone else's", () => {
    const records = waiting("signal", ANSWERED);
    expect(says(open, records, { principalId: "ann" })).toMatchObject({
      approved: [{ id: "d" }],
      closes: [],
    });
    expect(says(open, records, { principalId: "bob" })).toMatchObject({ closes: [{ inProgress: true }] });
  });

  test("may come with the answer to a question", () => {
    const resume = [{ interruptId: ID, status: "cancelled" }];
    expect(says(open, waiting("input"))).toEqual({ kind: "refuse", code: "resume_required" });
    expect(says(open, waiting("input"), { resume })).toMatchObject({ approved: [{ id: "d" }] });
  });
});

describe("a call that is due", () => {
  test.each([
    ["its requester", "run", { principalId: "ann" }],
    ["the waker, as its requester", "run", { principalId: "ann", caller: "waker" }],
    ["someone else", "empty", { principalId: "bob" }],
    ["another route", "empty", { principalId: "ann", routeId: "/other" }],
    ["a paused thread", "empty", { principalId: "ann", isPaused: true }],
  ])("for %s makes the decision: %s", (_name, kind, request) => {
    for (const thread of [open, detached])
      expect(decideOn({ thread, records: waiting("signal", ANSWERED), messages: [], ...request }).kind).toBe(
        kind,
      );
  });
});

test("a request that ends at a call to the page that is history retries an unfinished turn", () => {
  const decision = decideOn({ thread: [...open, result("d")], messages: [ann("q"), result(ID)] });
  expect(decision).toMatchObject({ kind: "run", strays: [] });
});

test("no resume decides a review, and only its requester's an approval that has `by`", () => {
  const resume = [{ interruptId: "ok", status: "resolved", payload: { decision: "once" } }];
  const data = { input: {}, message: "", requesterId: "ann", isWatched: false };
  const decides = (kind, principalId) =>
    decideOn({
      thread: reviewed,
      records: [review({ kind, data, lookup: "inbox:" })],
      messages: [],
      resume,
      principalId,
    });

  expect(decides("review", "ann")).toMatchObject({ kind: "empty", answers: [] });
  expect(decides("approval", "bob")).toEqual({ kind: "refuse", code: "forbidden" });
  expect(decides("approval", "ann")).toMatchObject({ kind: "run", answers: [{ toolCallId: "ok" }] });
});

test("a call's records last until its end is in the transcript, on whatever branch", () => {
  const thread = new Thread(detached);
  const areSpent = () => waiting("signal").map((it) => isSpent(it, thread, NOW));
  thread.rewind(0);
  expect(areSpent()).toEqual([false, false]);
  thread.append(nextStep(thread, byId(ended), NOW).messages);
  expect(areSpent()).toEqual([true, true]);
});

describe("a cancel", () => {
  test.each([
    ["an open call", open, waiting("signal"), "tool"],
    ["a detached call", detached, waiting("signal"), "user"],
    ["a call under review", reviewed, [review()], "tool"],
  ])("ends %s and voids its wait", (_name, messages, records, role) => {
    expect(cancelCalls(new Thread(messages), byId(records))).toMatchObject({
      messages: [{ role, content: expect.stringContaining(CANCELLED_RESULT) }],
      records: [{ toolCallId: "d", status: "answered" }, { status: "voided" }],
    });
  });

  test("puts nothing between another call and its result", () => {
    const records = byId([...waiting("signal"), answered("a")]);
    expect(cancelCalls(new Thread(parkedSince), records).messages).toEqual([]);
  });
});

test("an inner id is short enough for any client, and names its call", () => {
  const id = innerId("c".repeat(256), "n".repeat(256));
  expect(id).toMatch(/^\w{1,40}$/);
  expect([isInnerId(ID, "d"), isInnerId(ID, "e"), isInnerId("call_1")]).toEqual([true, false, false]);
});
