// What a run's client is sent, in AG-UI's terms.
import { beforeEach, describe, expect, test, vi } from "vitest";
import { toAgui } from "../../server/src/agui/events.ts";
import { B4Error } from "../src/errors.ts";
import { RunOutput } from "../src/public/run-output.ts";
import { Thread } from "../src/thread/thread.ts";
import { Draft } from "../src/turn/draft.ts";
import { waitsOf } from "../src/turn/next-step.ts";
import { abandoned, answered, call, NOW, record, reply, result, step, user } from "./transcripts.ts";

beforeEach(() => {
  vi.setSystemTime(NOW);
  return () => vi.useRealTimers();
});

const USAGE = { inputTokens: 2, outputTokens: 3 };
const IDS = { threadId: "thread", runId: "run" };
const encode = (events) => events.flatMap((event) => (event.type === "step" ? [event] : toAgui(event, IDS)));

/** A run on a thread that holds these messages. `sent` gives the events since it was last called. */
function startRun(...stored) {
  const thread = new Thread(stored);
  const records = new Map();
  const output = new RunOutput({ thread, records });
  let position = 1;
  return {
    records,
    output,
    beginReply: () => new Draft({ run: { routeId: "/chat" }, emit: output.take }),
    commit: (...messages) => {
      thread.append(messages);
      output.take({ type: "committed", commit: { messages } });
    },
    conclude: (outcome = { kind: "done", waits: waitsOf(thread, records) }) =>
      encode(output.lastEvents({ messages: [] }, outcome, [USAGE])),
    sent: () => {
      const events = output.log.since(position);
      position += events.length;
      return encode(events);
    },
  };
}

const textFrames = (messageId, delta) => [
  { type: "TEXT_MESSAGE_START", messageId, role: "assistant" },
  { type: "TEXT_MESSAGE_CONTENT", messageId, delta },
  { type: "TEXT_MESSAGE_END", messageId },
];
const reasoningFrames = (messageId, delta) => [
  { type: "REASONING_START", messageId },
  { type: "REASONING_MESSAGE_START", messageId, role: "reasoning" },
  { type: "REASONING_MESSAGE_CONTENT", messageId, delta },
  { type: "REASONING_MESSAGE_END", messageId },
  { type: "REASONING_END", messageId },
];
const callFrames = (toolCallId) => [
  { type: "TOOL_CALL_START", toolCallId, toolCallName: toolCallId, parentMessageId: "step" },
  { type: "TOOL_CALL_ARGS", toolCallId, delta: "{}" },
  { type: "TOOL_CALL_END", toolCallId },
];
const resultFrame = ({ id: messageId, toolCallId, content }) => ({
  type: "TOOL_CALL_RESULT",
  role: "tool",
  messageId,
  toolCallId,
  content,
});
const withIds = (...ids) => ids.map((id) => expect.objectContaining({ id }));
const noted = (source, ...ids) => ({ type: "step", source, messages: withIds(...ids) });
const EMPTYING = {
  type: "MESSAGES_SNAPSHOT",
  messages: [],
  metadata: { "@ag-ui/client": { authoritativeActivityTypes: ["progress", "waiting"] } },
};
const snapshot = (...ids) => ({ type: "MESSAGES_SNAPSHOT", messages: withIds(...ids) });

describe("a reply", () => {
  test("streams its text, its end sends only the rest, and its commit does not repeat it", () => {
    const { beginReply, commit, sent } = startRun(user("q"));
    const live = beginReply();
    live.add({ type: "text", text: "Hel" });
    expect(sent()).toEqual(textFrames(live.id, "Hel").slice(0, 2));
    expect(live.text).toBe("Hel");

    commit(live.end("Hello"));
    expect(sent()).toEqual([...textFrames(live.id, "lo").slice(1), noted("model", live.id)]);
  });

  test("never streams a call's arguments, which wait for the commit", () => {
    const { beginReply, sent } = startRun(user("q"));
    const live = beginReply();
    live.add({ type: "arguments", text: '{"unchecked":' });
    live.end();
    expect(sent()).toEqual([]);
  });

  test("has each stretch of reasoning as a closed message of its own", () => {
    const { beginReply, sent } = startRun(user("q"));
    const live = beginReply();
    live.add({ type: "reasoning", text: "H" });
    live.add({ type: "text", text: "" });
    live.add({ type: "reasoning", text: "m" });
    live.add({ type: "text", text: "Hi" });
    live.add({ type: "reasoning", text: "Oh" });
    live.end();

    const events = sent();
    const [first, second] = events.filter(({ type }) => type === "REASONING_START").map((it) => it.messageId);
    const [start, content, end] = textFrames(live.id, "Hi");
    expect(new Set([first, second, live.id]).size).toBe(3);
    expect(events).toEqual([
      ...reasoningFrames(first, "Hm"),
      start,
      content,
      ...reasoningFrames(second, "Oh"),
      end,
    ]);
  });

  test("that ends while it reasons closes that stream, and no other", () => {
    const { beginReply, output } = startRun(user("q"));
    const live = beginReply();
    live.add({ type: "reasoning", text: "Hm" });
    expect(live.end().content).toBe("");
    expect(output.log.since(1).map(({ type, stream }) => `${type} ${stream}`)).toEqual([
      "opened reasoning",
      "delta reasoning",
      "closed reasoning",
    ]);
  });

  test("that holds only a rejected call shows nothing", () => {
    const { beginReply, commit, sent } = startRun(user("q"));
    const { id } = beginReply().end();
    commit({ ...step(call("x", "rejected")), id }, result("x"));
    expect(sent()).toEqual([noted("model")]);
  });

  test("stays open while other messages are committed", () => {
    const { beginReply, commit, sent } = startRun();
    const live = beginReply();
    commit(reply("other"));
    expect(sent()).toEqual([...textFrames("other", "other"), noted("model", "other")]);
    live.end("Mine");
    expect(sent()).toEqual(textFrames(live.id, "Mine"));
  });

  test("that is cut off is closed before the run's error, and says no more", () => {
    const { beginReply, conclude, sent } = startRun(user("q"));
    const live = beginReply();
    live.add({ type: "text", text: "Hel" });
    live.end();
    const error = new B4Error("model_error", { message: "It failed.", cause: "private" });
    const [terminal] = conclude({ kind: "failed", error });
    live.add({ type: "text", text: "lo" });
    live.end();

    expect(sent()).toEqual(textFrames(live.id, "Hel"));
    expect(terminal).toEqual({ type: "RUN_ERROR", code: "model_error", message: "It failed." });
  });
});

describe("a commit", () => {
  test("announces its calls under the client's names, without the rejected ones", () => {
    const { commit, sent } = startRun(user("q"));
    commit(step(call("a"), call("x", "rejected"), call("s", "server")), result("x"));
    expect(sent()).toEqual([...callFrames("a"), ...callFrames("s"), noted("model", "step")]);
  });

  test("announces the server's results and closes, but not what the client sent", () => {
    const { commit, sent } = startRun(user("q"), step(call("a"), call("b"), call("s", "server")));
    commit(result("a"), abandoned("b"), result("s"), user("q2"));
    expect(sent()).toEqual([
      resultFrame(abandoned("b")),
      resultFrame(result("s")),
      noted("input", "r-a", "close", "r-s", "q2"),
    ]);
  });

  test("of a fork does not announce the history that the client sent", () => {
    const { output, sent } = startRun();
    output.take({ type: "committed", commit: { keep: 0, messages: [user("q"), reply("done"), user("q2")] } });
    expect(sent()).toEqual([noted("input", "q", "done", "q2")]);
  });

  test("of a result without its call shows nothing", () => {
    const { commit, sent } = startRun(user("q"));
    commit(result("x"));
    expect(sent()).toEqual([noted("tools")]);
  });

  test("of state alone is a state event", () => {
    const { output, sent } = startRun();
    output.take({ type: "state-set", state: { count: 1 } });
    expect(sent()).toEqual([{ type: "STATE_SNAPSHOT", snapshot: { count: 1 } }]);
  });
});

test("a filtered result is filtered in every kind of event", () => {
  const { records, output, commit, conclude, sent } = startRun(
    user("q"),
    step(call("s", "server"), call("a")),
  );
  records.set("a", record("a"));
  commit(result("s", "SECRET", { clientView: "FILTERED" }));
  for (const catchUp of ["replay_turn", "snapshot", "resync"]) output.catchUp(catchUp, { decides: true });
  expect(JSON.stringify([sent(), conclude()]).match(/SECRET|FILTERED/g)).toEqual(Array(7).fill("FILTERED"));
});

test("a client that is behind is emptied and refilled once, after its new message is stored", () => {
  const { output, commit, sent } = startRun(user("q"), reply("done"));
  output.catchUp("resync", { addsMessages: true });
  commit();
  expect(sent()).toEqual([]);
  commit(user("q2"));
  expect(sent()).toEqual([noted("input", "q2"), EMPTYING, snapshot("q", "done", "q2")]);
  commit(user("q3"));
  expect(sent()).toEqual([noted("input", "q3")]);
});

test.each([
  ["none", false, []],
  ["snapshot", false, [snapshot("q", "done")]],
  ["snapshot", true, [snapshot("q", "done")]],
  ["resync", false, [EMPTYING, snapshot("q", "done")]],
])(
  "the catch-up %j is sent at once, where the request adds messages: %s",
  (catchUp, addsMessages, frames) => {
    const { output, sent } = startRun(user("q"), reply("done"));
    output.catchUp(catchUp, { addsMessages });
    expect(sent()).toEqual(frames);
  },
);

test("a replayed turn has the client's recorded answers, and leaves a server's result to its commit", () => {
  const { records, output, sent } = startRun(
    user("old"),
    reply("done"),
    user("q"),
    step(call("a"), call("s", "server")),
  );
  records.set("a", answered("a")).set("s", answered("s", { kind: "server" }));
  output.catchUp("replay_turn", {});
  expect(sent()).toEqual([...callFrames("a"), ...callFrames("s"), resultFrame(result("a"))]);
});

describe("an open call is not announced again", () => {
  test("unless the request decides an approval", () => {
    const { records, output, conclude } = startRun(user("q"), step(call("a")));
    records.set("a", record("a"));
    output.catchUp("none", { decides: false });
    expect(conclude()).toMatchObject([{ type: "RUN_FINISHED" }]);
  });

  test("while another approval is open", () => {
    const { records, output, conclude } = startRun(
      user("q"),
      step(call("a"), { ...call("s", "server"), approvalId: "i" }),
    );
    records.set("a", record("a")).set("i", record("i", { kind: "approval" }));
    output.catchUp("none", { decides: true });
    expect(conclude()).toMatchObject([{ type: "RUN_FINISHED" }]);
  });

  test("if this run made it", () => {
    const { records, output, commit, conclude } = startRun(user("q"));
    output.catchUp("none", { decides: true });
    commit(step(call("a")));
    records.set("a", record("a"));
    expect(conclude()).toMatchObject([{ type: "RUN_FINISHED" }]);
  });
});

test("calls that are announced again are taken away by one snapshot and put back by another", () => {
  const { records, output, conclude } = startRun(
    user("q"),
    reply("done"),
    step(call("a"), call("s", "server")),
    result("s"),
  );
  records.set("a", record("a"));
  output.catchUp("none", { decides: true });

  const [first, ...frames] = conclude().slice(0, -1);
  expect(first).toEqual(snapshot("q", "done", "step", "r-s"));
  expect(first.messages[0]).toStrictEqual(user("q"));
  expect(first.messages[2].toolCalls).toEqual(withIds("s"));
  expect(frames).toEqual([...callFrames("a"), snapshot("q", "done", "step", "r-s")]);
  expect(frames.at(-1).messages[2].toolCalls).toEqual(withIds("a", "s"));
});

test("a run starts and finishes under its ids, and the finish waits to be sent", () => {
  const { output, conclude } = startRun();
  expect(conclude()).toEqual([
    { type: "RUN_FINISHED", ...IDS, outcome: { type: "success" }, usage: [{ ...USAGE, totalTokens: 5 }] },
  ]);
  expect(encode(output.log.since(0))).toEqual([{ type: "RUN_STARTED", ...IDS }]);
});

test("a snapshot takes away the text of a reply that is withdrawn", () => {
  const { output, beginReply, sent } = startRun(user("q"));
  const { id } = beginReply().end("Draft");
  output.take({ type: "draft-withdrawn" });
  expect(sent()).toEqual([...textFrames(id, "Draft"), snapshot("q")]);
});
