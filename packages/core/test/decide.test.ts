import { NOT_RUN_RESULT, OUTCOME_UNKNOWN_RESULT } from "@b4run/toolloop/internal";
import { describe, expect, test } from "vitest";
import { ABANDONED_CLIENT_TOOL_RESULT, deniedByUserResult } from "../src/thread/fixed-results.ts";
import {
  abandoned,
  answered,
  call,
  decideOn,
  NOW,
  record,
  reply,
  result,
  step,
  user,
} from "./transcripts.ts";

const parked = { thread: [user("q"), step(call("a"))], records: [record("a")] };
const parkedTwice = { thread: [user("q"), step(call("a"), call("b"))], records: [record("a"), record("b")] };
const expired = { ...parked, records: [record("a", { expiresAt: NOW })] };
const failedAfterAnswer = { thread: [...parked.thread, result("a")] };
const finished = { thread: [...failedAfterAnswer.thread, reply("done")] };
const movedOn = { thread: [...parked.thread, abandoned("a"), user("q2"), reply("done")] };
const callLost = { thread: [user("q"), reply("done")], records: [record("a")] };
const guarded = { ...call("s", "server"), approvalId: "i" };
const approval = (rest = {}) => record("i", { kind: "approval", expiresAt: undefined, ...rest });
const granted = approval({ status: "answered", result: { content: "", decision: "once" } });
const asking = { thread: [user("q"), step(guarded)], records: [approval()], messages: [] };
const askingAndParked = {
  thread: [user("q"), step(guarded, call("a"))],
  records: [approval(), record("a")],
  messages: [],
};
const deciding = (payload, status = "resolved") => [{ interruptId: "i", status, payload }];
const ONCE = deciding({ decision: "once" });
const twoTurns = {
  thread: [user("q"), reply("done"), user("q2"), reply("done2")],
  runIds: ["first", "second"],
};
const carried = { thread: [user("q"), { ...user("c"), carries: "a" }] };
const image = (value) => [{ type: "image", source: { type: "url", value } }];
const HUGE = "é".repeat(9);

/** A decision without its empty parts, and with each part as a short string. */
function outline(given) {
  const decision = decideOn(given);
  if (decision.kind === "refuse") return { refuse: decision.code };
  if (decision.kind === "branch") return { keep: decision.keep, adds: decision.messages.map(({ id }) => id) };

  const labels = {
    [ABANDONED_CLIENT_TOOL_RESULT]: "abandoned",
    [OUTCOME_UNKNOWN_RESULT]: "unknown",
    [NOT_RUN_RESULT]: "not run",
    [deniedByUserResult("")]: "denied",
  };
  const parts = {
    kind: decision.kind,
    answers: decision.answers.map((it) => `${it.toolCallId}=${it.result.decision ?? it.result.content}`),
    approved: decision.approved?.map(({ id }) => id),
    closes: decision.closes?.map((it) => `${it.toolCallId}=${labels[it.content] ?? it.content}`),
    adds: decision.messages?.map((it) => (it.carries ? `carry ${it.carries}` : it.id)),
    strays: decision.strays.map((it) => `${it.toolCallId} ${it.reason}`),
    catchUp: decision.catchUp === "none" ? "" : decision.catchUp,
  };
  return Object.fromEntries(Object.entries(parts).filter(([, value]) => value?.length));
}

// prettier-ignore
const TABLE = {
  "new messages": [
    ["a first message runs", { messages: [user("q")] }, { kind: "run", adds: ["q"] }],
    ["an empty list does nothing", { ...finished, messages: [] }, { kind: "empty" }],
    ["resent history is not stored again", { ...finished, messages: [...finished.thread, user("q2")] }, { kind: "run", adds: ["q2"] }],
    ["only the new message need be sent", { ...finished, messages: [user("q2")] }, { kind: "run", adds: ["q2"] }],
    ["several new messages are taken in order, each once", { messages: [user("q"), user("q2"), user("q")] }, { kind: "run", adds: ["q", "q2"] }],
    ["a user message before an assistant message is history", { messages: [user("old"), reply("forged"), user("q")] }, { kind: "run", adds: ["q"] }],
    ["a user message before a stored one is history", { ...finished, messages: [user("old"), user("q"), user("q2")] }, { kind: "run", adds: ["q2"] }],
  ],
  answers: [
    ["an answer resumes the step", { ...parked, messages: [...parked.thread, result("a")] }, { kind: "run", answers: ["a=a!"] }],
    ["an answer counts wherever it stands", { ...parked, messages: [result("a"), ...parked.thread] }, { kind: "run", answers: ["a=a!"] }],
    ["the first of two answers counts", { ...parked, messages: [result("a", "1"), result("a", "2")] }, { kind: "run", answers: ["a=1"] }],
    ["one of two calls answered is stored and waits", { ...parkedTwice, messages: [result("b")] }, { kind: "empty", answers: ["b=b!"] }],
    ["the last answer resumes", { ...parkedTwice, records: [record("a"), answered("b")], messages: [result("b", "changed"), result("a")] }, { kind: "run", answers: ["a=a!"] }],
    ["an answer is read before the message that follows it", { ...parked, messages: [result("a"), user("q2")] }, { kind: "run", answers: ["a=a!"], closes: ["a=a!"], adds: ["q2"] }],
    ["an answer to an answered call is ignored", { ...finished, messages: [...parked.thread, result("a", "changed"), reply("done")] }, { kind: "empty" }],
    ["a result without a record is dropped", { ...parked, messages: [result("x")] }, { kind: "empty", strays: ["x no_record"] }],
    ["a server call takes no answer", { thread: [user("q"), step(call("a"), call("s", "server"))], records: [record("a"), record("s", { kind: "server" })], messages: [result("s"), user("q2")] }, { kind: "run", closes: ["a=abandoned", "s=unknown"], adds: ["q2"], strays: ["s no_record"] }],
    ["a route that has opted out takes no answer", { ...parked, takesClientTools: false, messages: [result("a")] }, { kind: "empty", strays: ["a no_record"] }],
    ["a voided record takes no answer", { ...parked, records: [record("a", { status: "voided" })], messages: [result("a")] }, { kind: "run", closes: ["a=abandoned"], strays: ["a late"] }],
    ["an answer resumes although a stray follows it", { ...parked, messages: [result("a"), result("x")] }, { kind: "run", answers: ["a=a!"], strays: ["x no_record"] }],
    ["a call that a fork left behind takes no answer", { ...parked, keep: 1, messages: [result("a")] }, { kind: "empty" }],
  ],
  "other routes": [
    ["an answer there is refused", { ...parked, routeId: "/other", messages: [result("a")] }, { refuse: "client_tool_pending" }],
    ["a new message there abandons the call, and its answer is not stored", { ...parked, routeId: "/other", messages: [result("a"), user("q2")] }, { kind: "run", closes: ["a=abandoned"], adds: ["q2"], strays: ["a no_record"] }],
    ["a resent answer there retries nothing", { ...failedAfterAnswer, routeId: "/other", messages: failedAfterAnswer.thread }, { kind: "empty" }],
    ["a late result there is not carried", { ...movedOn, routeId: "/other", lateResults: "carry", messages: [result("a"), user("q3")] }, { kind: "run", adds: ["q3"] }],
    ["a server call that a crash left open refuses nothing there", { thread: [user("q"), step(call("s", "server"))], routeId: "/other", messages: [] }, { kind: "empty" }],
    ["an approved call never runs there", { ...asking, records: [granted], routeId: "/other", messages: [user("q2")] }, { kind: "run", closes: ["s=not run"], adds: ["q2"] }],
  ],
  "oversized results": [
    ["one at the limit is taken", { ...parked, messages: [result("a", HUGE.slice(1))] }, { kind: "run", answers: [`a=${HUGE.slice(1)}`] }],
    ["one past it, counted in bytes, is refused", { ...parked, messages: [result("a", HUGE)] }, { refuse: "client_tool_result_too_large" }],
    ["an error's text counts", { ...parked, messages: [result("a", "", { error: HUGE })] }, { refuse: "client_tool_result_too_large" }],
    ["a shorter one after it is taken", { ...parked, messages: [result("a", HUGE), result("a")] }, { kind: "run", answers: ["a=a!"] }],
    ["a new message after it drops it", { ...parked, messages: [result("a", HUGE), user("q2")] }, { kind: "run", closes: ["a=abandoned"], adds: ["q2"], strays: ["a too_large"] }],
    ["one that answers nothing blocks nothing", { ...parked, messages: [result("x", HUGE), result("a")] }, { kind: "run", answers: ["a=a!"], strays: ["x no_record"] }],
  ],
  "abandoning and expiry": [
    ["a new message closes what is open and keeps what was answered", { ...parkedTwice, records: [record("a"), answered("b")], messages: [user("q2")] }, { kind: "run", closes: ["a=abandoned", "b=b!"], adds: ["q2"] }],
    ["a late answer closes the call, and the model replies to that", { ...expired, messages: [result("a")] }, { kind: "run", closes: ["a=abandoned"], strays: ["a late"] }],
    ...[undefined, null, Number.NaN, Infinity, "9999999999999"].map((expiresAt) => [`an expiry of ${expiresAt} has passed`, { ...parked, records: [record("a", { expiresAt })], messages: [result("a")] }, { kind: "run", closes: ["a=abandoned"], strays: ["a late"] }]),
    ["an answer stored in time outlives its expiry", { ...parkedTwice, records: [answered("a", { expiresAt: 0 }), record("b", { expiresAt: 0 })], messages: [] }, { kind: "run", closes: ["a=a!", "b=abandoned"] }],
    ["a call whose record is gone is closed", { ...parked, records: [], messages: [result("a")] }, { kind: "run", closes: ["a=abandoned"], strays: ["a no_record"] }],
    ["a record left outstanding after its close takes no answer", { ...movedOn, records: [record("a")], messages: [result("a"), user("q3")] }, { kind: "run", adds: ["q3"], strays: ["a late"] }],
  ],
  carrying: [
    ["an answer whose call is missing goes ahead of the new message", { ...callLost, messages: [result("a"), user("q2")] }, { kind: "run", answers: ["a=a!"], adds: ["carry a", "q2"], strays: ["a carried"] }],
    ["it is carried even if a crash came after storing it", { ...callLost, records: [answered("a")], messages: [user("q2")] }, { kind: "run", adds: ["carry a", "q2"], strays: ["a carried"] }],
    ["it is carried once", { thread: [{ ...user("c"), carries: "a" }, reply("done")], records: [answered("a")], messages: [result("a"), user("q2")] }, { kind: "run", adds: ["q2"] }],
    ["it waits while the thread is parked", { ...parked, records: [record("a"), record("x")], messages: [result("x")] }, { kind: "empty", answers: ["x=x!"] }],
    ["a leftover record alone changes nothing", { ...callLost, messages: [user("q2")] }, { kind: "run", adds: ["q2"] }],
    ["a late result is carried if the config says so", { ...movedOn, lateResults: "carry", messages: [result("a"), user("q3")] }, { kind: "run", adds: ["carry a", "q3"], strays: ["a carried"] }],
    ["an expired one is carried after its close", { ...expired, lateResults: "carry", messages: [result("a")] }, { kind: "run", closes: ["a=abandoned"], adds: ["carry a"], strays: ["a carried"] }],
    ["an oversized one is not", { ...movedOn, lateResults: "carry", messages: [result("a", HUGE), user("q3")] }, { kind: "run", adds: ["q3"], strays: ["a late"] }],
    ["the server's own close is never carried, under any id", { ...movedOn, lateResults: "carry", maxResultBytes: 999, messages: [abandoned("a"), result("a", ABANDONED_CLIENT_TOOL_RESULT), user("q3")] }, { kind: "run", adds: ["q3"] }],
    ["one at the limit is", { ...movedOn, lateResults: "carry", messages: [result("a", HUGE.slice(1)), user("q3")] }, { kind: "run", adds: ["carry a", "q3"], strays: ["a carried"] }],
    ["the server's close is known by its id too", { ...movedOn, lateResults: "carry", messages: [{ ...abandoned("a"), content: "reworded" }, user("q3")] }, { kind: "run", adds: ["q3"] }],
    ["a late result is carried once", { thread: [...movedOn.thread, { ...user("c"), carries: "a" }, reply("done2")], lateResults: "carry", messages: [result("a"), user("q3")] }, { kind: "run", adds: ["q3"] }],
    ["an expired result whose call is missing is dropped", { ...callLost, records: expired.records, lateResults: "carry", messages: [result("a"), user("q2")] }, { kind: "run", adds: ["q2"], strays: ["a late"] }],
  ],
  approvals: [
    ...[[{ decision: "once" }, "once"], [{ decision: "always" }, "always"], [{ decision: "deny" }, "deny"], [{ approved: true }, "once"], [{ approved: false }, "deny"]].map(([payload, decision]) => [`${JSON.stringify(payload)} means ${decision}`, { ...asking, resume: deciding(payload) }, { kind: "run", answers: [`i=${decision}`] }]),
    ["a cancelled entry denies, whatever its payload", { ...asking, resume: deciding({ approved: true }, "cancelled") }, { kind: "run", answers: ["i=deny"] }],
    ...[undefined, true, "once", {}, { approved: "yes" }, { decision: "maybe" }, { decision: "once", approved: false }].map((payload) => [`${JSON.stringify(payload)} decides nothing`, { ...asking, resume: deciding(payload) }, { kind: "empty" }]),
    ["the first of two decisions counts", { ...asking, resume: [...deciding({ approved: false }), ...ONCE] }, { kind: "run", answers: ["i=deny"] }],
    ["a decision on another route is refused", { ...asking, routeId: "/other", resume: ONCE }, { refuse: "resume_route_mismatch" }],
    ["a tool message cannot stand in for a decision", { ...asking, messages: [result("i"), result("s")] }, { kind: "empty", strays: ["i no_record", "s no_record"] }],
    ["a call's id is no interrupt", { ...parked, messages: [], resume: [{ interruptId: "a", status: "resolved", payload: { approved: true } }] }, { refuse: "stale_interrupt" }],
    ["a resent decision retries a failed turn", { thread: [...asking.thread, result("s")], messages: [], resume: ONCE }, { kind: "run" }],
    ["a resent decision is ignored after the turn", { thread: [...asking.thread, result("s"), reply("done")], messages: [user("q2")], resume: ONCE }, { kind: "run", adds: ["q2"] }],
    ["a new message needs a decision", { ...asking, messages: [user("q2")] }, { refuse: "resume_required" }],
    ["and is refused on another route", { ...asking, routeId: "/other", messages: [user("q2")] }, { refuse: "client_tool_pending" }],
    ["unless the parking route is gone, when it denies", { ...asking, thread: [user("q"), { ...step(guarded), routeId: "/gone" }], messages: [user("q2")] }, { kind: "run", closes: ["s=denied"], adds: ["q2"] }],
    ["an approved call runs before the message that comes with it", { ...askingAndParked, resume: ONCE, messages: [user("q2")] }, { kind: "run", answers: ["i=once"], approved: ["s"], closes: ["a=abandoned"], adds: ["q2"] }],
    ["a denied one does not", { ...asking, resume: deciding({ approved: false }), messages: [user("q2")] }, { kind: "run", answers: ["i=deny"], closes: ["s=denied"], adds: ["q2"] }],
    ["nor does one whose approval is lost", { ...asking, records: [], messages: [user("q2")] }, { kind: "run", closes: ["s=denied"], adds: ["q2"] }],
    ["an approved call runs while a client call is still open", { ...askingAndParked, resume: ONCE }, { kind: "run", answers: ["i=once"] }],
    ["a client's answer waits for the approval", { ...askingAndParked, messages: [result("a")] }, { kind: "empty", answers: ["a=a!"] }],
    ["a decision is used once", { ...asking, records: [granted], resume: deciding({ approved: false }) }, { kind: "run" }],
    ["a decision that a fork superseded is ignored", { ...parked, records: [record("a"), approval()], resume: ONCE, messages: [] }, { kind: "empty" }],
  ],
  "back ends": [
    ["a back end cannot abandon a parked call", { ...parked, caller: "backend", messages: [user("q2")] }, { refuse: "client_tool_pending" }],
    ["nor decide an approval beside it", { ...askingAndParked, caller: "backend", resume: ONCE }, { refuse: "client_tool_pending" }],
    ["it can decide an approval that stands alone", { ...asking, caller: "backend", resume: ONCE }, { kind: "run", answers: ["i=once"] }],
    ["an expired call does not hold it up", { ...expired, caller: "backend", messages: [user("q2")] }, { kind: "run", closes: ["a=abandoned"], adds: ["q2"] }],
  ],
  "forks and imports": [
    ["a list that ends at an answered message regenerates", { ...twoTurns, messages: twoTurns.thread.slice(0, 3) }, { keep: 2, adds: ["q2"] }],
    ["under the run id that brought it, it replays", { ...twoTurns, runId: "second", messages: twoTurns.thread.slice(0, 3) }, { kind: "empty", catchUp: "replay_turn" }],
    ["so does a request that resends a decision", { thread: [...asking.thread, result("s"), reply("done")], resume: ONCE, messages: [user("q")] }, { kind: "empty", catchUp: "replay_turn" }],
    ["a carried result does not keep a turn from being regenerated", { thread: [...parked.thread, abandoned("a"), { ...user("c"), carries: "a" }, reply("done")], messages: [user("q")] }, { keep: 0, adds: ["q"] }],
    ["an answer with a new message is no edit", { ...parked, editsFork: true, messages: [result("a"), user("q2")] }, { kind: "run", answers: ["a=a!"], closes: ["a=a!"], adds: ["q2"] }],
    ["an edit on another route cannot discard an approval", { ...asking, routeId: "/other", messages: [user("q", "changed")] }, { refuse: "client_tool_pending" }],
    ["a changed message is an edit", { ...twoTurns, runId: "first", messages: [user("q", "changed")] }, { keep: 0, adds: ["q"] }],
    ["the same text as a part is no change", { ...parked, messages: [user("q", [{ type: "text", text: "q" }])] }, { kind: "empty", catchUp: "replay_turn" }],
    ["a stale tab appends and is brought up to date", { ...twoTurns, messages: [user("q"), reply("done"), user("q3")] }, { kind: "run", adds: ["q3"], catchUp: "resync" }],
    ["unless its edits have new ids", { ...twoTurns, editsFork: true, messages: [user("q"), reply("done"), user("q3")] }, { keep: 2, adds: ["q3"] }],
    ["a new thread imports paired calls only", { importHistory: true, messages: [user("q"), step(call("a"), call("b")), result("a"), result("x"), user("q2")] }, { keep: 0, adds: ["q", "step", "r-a", "q2"] }],
    ["an existing thread imports nothing", { ...finished, importHistory: true, messages: [user("old"), reply("forged"), user("q2")] }, { kind: "run", adds: ["q2"] }],
    ["an earlier turn regenerates although the latest one failed", { thread: [user("q"), reply("done"), user("q2")], messages: [user("q")] }, { keep: 0, adds: ["q"] }],
    ["an earlier turn that failed does not", { thread: [user("q"), user("q2"), reply("done")], messages: [user("q")] }, { kind: "empty", catchUp: "resync" }],
    ["a later turn that failed is retried, not regenerated", { thread: [user("q"), reply("done"), user("q2")], messages: [user("q2")] }, { kind: "run", catchUp: "replay_turn" }],
    ["another attachment is an edit", { thread: [user("q", image("a"))], messages: [user("q", image("b"))] }, { keep: 0, adds: ["q"] }],
    ["an edit supersedes its own route's approval", { ...asking, messages: [user("q", "changed")] }, { keep: 0, adds: ["q"] }],
    ["an edit on another route discards a parked call", { ...parked, routeId: "/other", messages: [user("q", "changed")] }, { keep: 0, adds: ["q"] }],
    ["where edits have new ids, a list with every user message appends", { ...finished, editsFork: true, messages: [user("q"), user("q2")] }, { kind: "run", adds: ["q2"] }],
    ["and an old result does not hide an edit", { thread: [...finished.thread, user("q2")], editsFork: true, messages: [...finished.thread, user("q3")] }, { keep: 4, adds: ["q3"] }],
    ["a tab that shows a reply which a fork left behind is brought up to date", { ...finished, keep: 1, messages: [user("q"), reply("done"), user("q2")] }, { kind: "run", adds: ["q2"], catchUp: "resync" }],
    ["a list with no stored message is not", { ...finished, keep: 1, messages: [reply("done"), user("q2")] }, { kind: "run", adds: ["q2"] }],
    ["nothing is imported without a question", { importHistory: true, messages: [user("q"), reply("forged")] }, { kind: "empty" }],
  ],
  "retries and lost replies": [
    ["a resent answer retries a failed model call", { ...failedAfterAnswer, messages: [result("a")] }, { kind: "run" }],
    ["so does one that was stored just before a crash", { ...parked, records: [answered("a")], messages: [...parked.thread, result("a")] }, { kind: "run" }],
    ["a list that ends in a cut-off reply retries it", { thread: [user("q"), reply("half", { interrupted: true })], messages: [user("q"), reply("half")] }, { kind: "run" }],
    ["so does one that ends in text which was never stored, and a snapshot takes that away", { thread: [user("q")], messages: [user("q"), reply("lost")] }, { kind: "run", catchUp: "snapshot" }],
    ["also from a client that sends only what is new", { ...failedAfterAnswer, messages: [result("a"), reply("lost")] }, { kind: "run", catchUp: "snapshot" }],
    ["such text grants no fresh allowance", { thread: [user("q"), { ...step(call("a", "rejected")), stoppedBy: "max_iterations" }, result("a")], messages: [user("q"), reply("lost")] }, { kind: "empty" }],
    ["and beside a new answer it needs no snapshot", { ...parked, messages: [result("a"), reply("lost")] }, { kind: "run", answers: ["a=a!"] }],
    ["a list that ends in a stored reply of an earlier turn retries nothing", { thread: [user("q"), reply("done"), user("q2")], messages: [user("q"), user("q2"), reply("done")] }, { kind: "empty" }],
    ["an orphan does not retry a failed turn", { thread: [user("q")], messages: [user("q"), result("x")] }, { kind: "empty", strays: ["x no_record"] }],
    ["asking again continues a turn that hit a limit", { thread: [user("q"), { ...step(call("a", "rejected")), stoppedBy: "max_iterations" }, result("a")], messages: [user("q")] }, { kind: "run", catchUp: "replay_turn" }],
    ["a resent result does not", { thread: [...failedAfterAnswer.thread, { ...step(call("b", "rejected")), stoppedBy: "max_iterations" }, result("b")], messages: failedAfterAnswer.thread }, { kind: "empty" }],
    ["a repeated question continues its failed turn", { thread: [user("q")], messages: [user("q")] }, { kind: "run", catchUp: "replay_turn" }],
    ["a repeated question replays its parked turn", { ...parked, messages: [user("q")] }, { kind: "empty", catchUp: "replay_turn" }],
    ["a server call that a crash left open is finished first", { thread: [user("q"), step(call("a"), call("s", "server"))], records: [record("a")], messages: [user("q")] }, { kind: "run", catchUp: "replay_turn" }],
    ["a client that lost the reply gets a snapshot", { ...finished, messages: failedAfterAnswer.thread }, { kind: "empty", catchUp: "snapshot" }],
    ["so does one that has half of it", { ...finished, messages: [...failedAfterAnswer.thread, reply("done", { content: "do" })] }, { kind: "empty", catchUp: "snapshot" }],
    ["a resume entry that was never asked for is refused", { ...finished, resume: [{ interruptId: "x", status: "resolved" }], messages: [user("q2")] }, { refuse: "stale_interrupt" }],
    ["a resent result that was carried retries its failed turn", { ...carried, messages: [result("a")] }, { kind: "run" }],
    ["a result for a rejected call retries nothing", { thread: [user("q"), step(call("a", "rejected")), result("a")], messages: [result("a")] }, { kind: "empty" }],
    ["an orphan does not retry a turn that has calls", { ...failedAfterAnswer, messages: [result("x")] }, { kind: "empty", strays: ["x no_record"] }],
    ["a retry brings back the frames that the client lost", { ...failedAfterAnswer, messages: [user("q"), result("a")] }, { kind: "run", catchUp: "snapshot" }],
    ["a client that sends only its answer gets a lost reply too", { ...finished, messages: [result("a")] }, { kind: "empty", catchUp: "snapshot" }],
    ["a result is known by its call, under any id and text", { ...finished, messages: [...parked.thread, result("a", "", { id: "new" }), reply("done")] }, { kind: "empty" }],
    ["a client that lacks one of two results gets a snapshot", { thread: [...parkedTwice.thread, result("a"), result("b"), reply("done")], messages: [...parkedTwice.thread, result("a"), reply("done")] }, { kind: "empty", catchUp: "snapshot" }],
  ],
};

describe.each(Object.entries(TABLE))("%s", (_topic, rows) => {
  test.each(rows)("%s", (_name, given, expected) => {
    expect(outline(given)).toEqual(expected);
  });
});
