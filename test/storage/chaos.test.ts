import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { toJournal } from "../../scripts/chaos/app/src/journal.ts";
import { PLANTS } from "../../scripts/chaos/app/src/plants.ts";
import { audit, auditLedger } from "../../scripts/chaos/audit.ts";
import { newMemory } from "../../scripts/chaos/memory.ts";
import { findViolation } from "../../scripts/chaos/model.ts";
import { watchOutage } from "../../scripts/chaos/readiness.ts";
import { Replica } from "../../scripts/chaos/replica.ts";
import { runChaos } from "../../scripts/chaos/run-chaos.ts";
import { User } from "../../scripts/chaos/user.ts";
import { auditStory } from "../../scripts/chaos/waits/audit.ts";
import { postgres } from "../support/postgres.ts";

const SHORT = { seed: "short", roundTrips: 40, users: 4 };

test.for([
  ["two servers on SQLite", { faults: 3 }],
  ["three servers on Postgres", { faults: 6, postgres }],
] as const)("%s lose nothing to one fault of each kind", { timeout: 300_000 }, async ([, options]) => {
  const { violations, faults, serverCalls, approvals, waits } = await runChaos({ ...SHORT, ...options });
  expect(violations).toEqual([]);
  // The audit had something of each kind to find fault with.
  expect(Object.keys(faults)).toHaveLength(options.faults);
  expect(Object.keys(serverCalls).toSorted()).toEqual([
    "charge",
    "hang",
    "lookup",
    "note",
    "refund",
    "tally",
  ]);
  expect(approvals).toBeGreaterThan(0);
  const acts = ["step", "idempotent", "ask", "page", "hook", "early", "timeout", "sleep"];
  for (const kind of [
    ...acts,
    "approved",
    "denied",
    "ignored",
    "carried",
    "background runs",
    "on /delegator",
    "on /graph",
    "interrupt",
  ])
    expect(waits[kind], `errands of the kind ${kind}`).toBeGreaterThan(0);
});

test(
  "the chaos run finds a step run twice, a lost answer and a stuck thread",
  { timeout: 300_000 },
  async () => {
    const { violations, logs } = await runChaos({
      ...SHORT,
      users: 8,
      faults: 0,
      plants: PLANTS,
      stuckAfterMs: 6000,
    });
    rmSync(logs, { recursive: true });
    expect(violations).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^A step ran twice: short-c0\S+#step-0-0 ran \d+ times/),
        expect.stringMatching(/^An answer was lost: short-c0\S+#hook-1-0 was given "answer /),
        expect.stringMatching(/The thread short-c1 is stuck: no reply to \S+approved:/),
      ]),
    );
  },
);

/** Resolves to the URL of a server that stands in for a broken b4. */
async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

describe("the chaos run notices", () => {
  const question = { id: "t.0", role: "user", content: "Hi" };
  const toolCalls = [{ id: "a", function: { name: "ask", arguments: '{"key":"t.0/0/0/ask"}' } }];
  const step = { role: "assistant", toolCalls, tool_calls: toolCalls };
  const answer = { role: "tool", toolCallId: "a", tool_call_id: "a", content: "answer a" };
  const reply = { id: "r", role: "assistant", content: "Done with t.0." };
  const memory = {
    threadId: "t",
    turns: [{ plan: { turn: "t.0", steps: [["ask"]] }, isFinished: true }],
    calls: new Set(["a"]),
    results: [],
    replies: new Set(["r"]),
    answered: new Set(["a"]),
    approved: new Map(),
  };
  const evidence = { ledger: new Map(), modelResults: new Map([["a", new Set(["answer a"])]]) };

  test.each([
    ["a doubled answer", [question, step, answer, answer, reply], "has 2 results"],
    ["a replaced answer", [question, step, { ...answer, content: "repeat a" }, reply], 'became "repeat a"'],
    ["a lost call", [question, reply], "was announced, and is gone"],
    ["a lost reply", [question, step, answer], "has no reply"],
    ["a doubled reply", [question, step, answer, reply, { ...reply, id: "again" }], "has 2 replies"],
    [
      "a second reply in place of the first",
      [question, step, answer, { ...reply, id: "again" }],
      "r was finished, and is gone",
    ],
    ["a doubled question", [question, question, step, answer, reply], "the user messages are"],
  ])("%s", (_name, transcript, problem) => {
    expect(audit(memory, { messages: [question, step, answer, reply] }, evidence)).toEqual([]);
    expect(audit(memory, { messages: transcript }, evidence).join()).toContain(problem);
  });

  test("a key or an update that the state has lost", () => {
    const keys = ["a/note", "b/tally"];
    const messages = keys.flatMap((key) => [
      {
        role: "assistant",
        toolCalls: [{ id: key, function: { name: key.slice(2), arguments: JSON.stringify({ key }) } }],
      },
      { role: "tool", toolCallId: key, content: `ran ${key}` },
    ]);
    const ledger = new Map(keys.map((key) => [key, 1]));
    const modelResults = new Map(keys.map((key) => [key, new Set([`ran ${key}`])]));
    const problemsOf = (state) => audit(newMemory("t"), { messages, state }, { ledger, modelResults });

    expect(problemsOf({ "a/note": 1, "b/tally": 1, total: 1 })).toEqual([]);
    expect(problemsOf({ "b/tally": 1, total: 1 })).toEqual(["In t, the state lost a/note"]);
    expect(problemsOf({ "a/note": 1, "b/tally": 1 })).toEqual(["In t, the state counts 0 of 1 updates"]);
  });

  test.each([
    [
      "is refused for ever",
      (_, response) => response.writeHead(409).end('{"error":{"code":"run_in_flight","message":""}}'),
    ],
    ["never finishes its run", (_, response) => response.writeHead(200).write(": still here\n\n")],
  ])("a thread that %s", async (_name, listener) => {
    const replica = Object.assign(new Replica({}, ""), { url: await serve(listener) });
    const user = new User({ replicas: [replica], stuckAfterMs: 200, roundTrips: 0, failures: {} }, "t");
    await expect(user.takeTurn()).rejects.toThrow("The thread t is stuck");
  });

  test.each([
    ["tells the truth", [503, 200], []],
    ["stays 200 through an outage", [200, 200], [expect.stringContaining("still 200")]],
    ["stays 503 after it", [503, 503], [expect.stringContaining("not 200 again")]],
  ])("whether /readyz %s", async (_name, [during, after], lies) => {
    let status = 200;
    const url = await serve((_, response) => response.writeHead(status).end());
    const outage = async () => {
      status = during;
      return () => void (status = after);
    };
    expect(await watchOutage(outage, [url], { noticeMs: 0, healMs: 100 })).toEqual(lies);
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

describe("of an errand, the chaos run notices", () => {
  const key = "t.0/0/0/errand:sleep";
  const entered = { event: "entered", key, value: "as t, approved by nobody", at: 1000 };
  const began = { event: "began", key: `${key}#sleep-0-0`, value: "", at: 1000 };
  const woke = { ...began, event: "saw", value: "woke", at: 1300 };
  const question = { id: "t.0", role: "user" };
  const told = (result) => ({ role: "assistant", content: `News.\n${JSON.stringify({ key, result })}` });
  const reply = told(`${key} saw woke`);

  const asking = { turn: "t.0", steps: [["errand:sleep"]], question: "q" };
  const asked = (ticket) => ({ event: "began", key: "q", value: ticket });
  const answered = { event: "saw", key: "q", value: "answer q" };

  function problemsOf({ entries = [entered, began, woke], transcript = [question, reply], ...turn }) {
    const turns = [{ plan: { turn: "t.0", steps: [["errand:sleep"]] }, ...turn }];
    const evidence = { journal: toJournal(entries), answers: new Map() };
    return [...auditStory({ threadId: "t", turns, transcript }, evidence)];
  }

  test.each([
    ["an early timer", { entries: [entered, began, { ...woke, at: 1100 }] }, "ended after 100 ms"],
    ["an early run", { notBefore: 1500 }, "500 ms before its run was due"],
    ["another principal", { entries: [{ ...entered, value: "as manager" }, began, woke] }, "ran as manager"],
    ["a graph's question that is skipped", { plan: asking }, "never got one"],
    [
      "a graph's finished node that runs again",
      { plan: asking, entries: [asked("a"), asked("b"), answered, entered, began, woke] },
      "A finished node ran again",
    ],
    ["a lost message", { transcript: [reply] }, "were stored as"],
    ["a result that is read twice", { transcript: [question, reply, reply] }, "2 times"],
    [
      "a hang-up that cancels it after a wait",
      { transcript: [question, told("Error: outcome unknown.")], hasHungUp: true },
      "A result was lost",
    ],
  ])("%s", (_name, defect, problem) => {
    expect(problemsOf({})).toEqual([]);
    expect(problemsOf(defect)).toEqual([expect.stringContaining(problem)]);
  });
});
