import { expect, test } from "vitest";
import { calls, decideAll, serverTool, startApp } from "./app.ts";
import { call, decideOn, record, reply, result, step, user } from "./transcripts.ts";

const hello = reply("r");
const danas = reply("d", { author: "Dana" });
const edited = { ...user("q"), content: "changed" };
const asNew = [{ id: expect.stringMatching(/^b4-edit-/), content: "changed" }];
const handedOff = { thread: [user("q"), hello, danas] };
const paused = { thread: [user("q"), hello], isPaused: true };

// oxfmt-ignore
test.each([
  ["a regeneration before a person's message only resyncs", { ...handedOff, messages: [user("q")] }, { kind: "empty", catchUp: "resync" }],
  ["one after it forks", { thread: [danas, user("q"), hello], messages: [danas, user("q")] }, { kind: "branch", keep: 1 }],
  ["an edit before it is a new message", { ...handedOff, messages: [edited] }, { kind: "run", messages: asNew, catchUp: "resync" }],
  ["one after it forks", { thread: [danas, user("q"), hello], messages: [edited] }, { kind: "branch", messages: [edited] }],
  ["a tab that has it needs nothing", { ...handedOff, messages: [user("q"), danas, user("q2")] }, { catchUp: "none" }],
  ["nor does a client that sends only what is new", { ...handedOff, messages: [user("q2")] }, { catchUp: "none" }],
  ["nor one that sends nothing", { ...handedOff, messages: [] }, { kind: "empty", catchUp: "none" }],
  ["a tab that lacks it is resynced", { ...handedOff, messages: [user("q"), user("q2")] }, { catchUp: "resync" }],
  ["so is the first tab of a thread that a person began", { thread: [danas], messages: [user("q")] }, { catchUp: "resync" }],
  ["while paused, a regeneration replays", { ...paused, messages: [user("q")] }, { kind: "empty", catchUp: "replay_turn" }],
  ["an edit is a new message", { ...paused, messages: [edited] }, { kind: "run", messages: asNew, catchUp: "resync" }],
  ["also under a new id", { ...paused, messages: [user("q2")], editsFork: true }, { kind: "run", catchUp: "resync" }],
  ["and an answer is only stored", { ...paused, thread: [user("q"), step(call("a"))], records: [record("a")], messages: [result("a")] }, { kind: "empty", answers: [{ toolCallId: "a" }] }],
])("%s", (_name, given, decision) => {
  expect(decideOn(given)).toMatchObject(decision);
});

test("an export has every branch and decision, and a report says who wrote what", async () => {
  const app = await startApp({ tools: { refund: serverTool(() => "ok") }, approve: ["refund"] });
  const { operator } = app.service;
  const principal = { id: "ann" };
  app.modelWill("First.", calls("a:refund", "b:unknown"), "Second.");
  await app.run([user("q")], { principal });
  const asked = await app.run([edited], { principal });
  await app.run([], { principal, ...decideAll(asked, { approved: false, reason: "No" }) });
  await operator.append("thread", { author: "Dana", content: "Sorry." });
  await operator.pause("thread");

  const [{ messages, replaced, records }] = (await operator.export({ principalId: "ann" })).threads;
  expect(replaced).toMatchObject([[{ id: "q" }, { content: "First.", model: expect.any(String) }]]);
  expect(records).toMatchObject([
    { kind: "approval", name: "refund", decision: "deny", reason: "No" },
    { kind: "server", name: "refund", status: "answered" },
  ]);
  expect(messages.map(({ name, model }) => name ?? (model && "model"))).toEqual([
    undefined,
    "model",
    undefined,
    "model",
    "Dana",
  ]);
  expect(await app.report()).toMatchObject({ status: "paused", messages });
});
