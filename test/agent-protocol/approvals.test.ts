import { expect, test } from "vitest";
import { Fixture, NOTE_RUN } from "../recovery/fixture.ts";
import { agentFile, toolFile } from "../support/sources.ts";
import { ALL_MODES, dataOf, everything, lines, postJson, refusal, say, sdk } from "./support.ts";

const b4 = new Fixture({
  "src/app/chat/index.ts": agentFile({ tools: { approve: ["refund"] } }),
  "src/app/other/index.ts": agentFile(),
  "src/tools/refund.ts": toolFile(`run(_input, context) { ${NOTE_RUN} return "Refunded" }`),
  "src/tools/lookup.ts": toolFile('run: () => "42"'),
});
const { model } = b4;
const REFUND = { id: "call_refund", name: "refund" };

async function ask(calls = [REFUND]) {
  const client = sdk(b4.server.url);
  const { thread_id: id } = await client.threads.create();
  model.script({ calls });
  const frames = await Array.fromAsync(
    client.runs.stream(id, "chat", say("Refund me", { streamMode: ALL_MODES })),
  );
  const { __interrupt__: interrupts, ...values } = dataOf(frames, "values").at(-1);
  const decide = (resume, route = "chat") => client.runs.wait(id, route, { command: { resume } });
  return { client, id, frames, values, interrupts, decide };
}

const entries = (interruptId) => [{ interruptId, status: "resolved", payload: { decision: "once" } }];

test("a pending approval is the same interrupt in the stream, the thread, its state and its history", async () => {
  const { client, id, frames, values, interrupts } = await ask([REFUND, { name: "lookup" }]);
  const [thread, [newest, older]] = await everything(client, id);

  expect(interrupts).toMatchObject([{ value: { reason: "approval", toolCallId: REFUND.id } }]);
  expect(dataOf(frames, "updates").at(-1)).toEqual({ __interrupt__: interrupts });
  expect(thread).toMatchObject({ status: "interrupted", interrupts: { tools: interrupts }, values });
  expect(newest).toMatchObject({ next: ["tools"], tasks: [{ interrupts }] });
  expect(older.tasks).toEqual([]);
  expect(await client.threads.getState(id)).toEqual(newest);
  expect(await (await fetch(`${b4.server.url}/threads/${id}/pending_interrupts`)).json()).toMatchObject({
    interrupts: [{ id: interrupts[0].id, ...interrupts[0].value }],
  });
  expect(b4.runsOf(id)).toEqual([]);
});

test.each([
  ["true", () => true],
  ["a word", () => "once"],
  ["a payload", () => ({ approved: true })],
  ["decisions by id", (id) => ({ [id]: { decision: "once" } })],
  ["AG-UI entries", entries],
])("command.resume approves with %s", async (_name, write) => {
  const { client, id, interrupts, decide } = await ask([REFUND, { name: "lookup" }]);
  const values = await decide(write(interrupts[0].id));
  expect(lines(values).slice(2).toSorted()).toEqual(["ai: Done.", "tool: 42", "tool: Refunded"]);
  expect((await client.threads.getState(id)).values).toEqual(values);
  expect(await decide(entries(interrupts[0].id))).toEqual(values);
  expect(b4.runsOf(id)).toEqual([REFUND.id]);
});

test.each([false, { decision: "deny", reason: "Too much" }])(
  "command.resume denies with %j",
  async (resume) => {
    const { id, decide } = await ask();
    expect((await decide(resume)).messages[2]).toMatchObject({ type: "tool", status: "error" });
    expect(model.lastHistory.at(-1)).toContain(resume.reason ?? "tool: ");
    expect(b4.runsOf(id)).toEqual([]);
  },
);

test("a decision that cannot be read approves nothing, and the interrupt is raised again", async () => {
  const { id, values, interrupts, decide } = await ask();
  expect(await decide("yes please")).toEqual({ ...values, __interrupt__: interrupts });
  expect(b4.runsOf(id)).toEqual([]);
});

test("of two approvals, each must be decided by its id", async () => {
  const { id, interrupts, decide } = await ask([REFUND, { id: "call_second", name: "refund" }]);
  expect(await refusal(decide(true))).toMatchObject({ status: 400, code: "invalid_envelope" });
  expect(await decide({ [interrupts[0].id]: false })).toMatchObject({ __interrupt__: [interrupts[1]] });
  expect(lines(await decide(true)).at(-1)).toBe("ai: Done.");
  expect(b4.runsOf(id)).toEqual(["call_second"]);
  expect(await refusal(decide(true))).toMatchObject({ status: 409, code: "stale_interrupt" });
});

test("a decision that is sent twice does not approve the turn's next call, which nobody saw", async () => {
  const { client, id, decide } = await ask();
  const { checkpoint: first } = await client.threads.getState(id);
  const decideAt = (seen) => client.runs.wait(id, "chat", { command: { resume: true }, ...seen });
  model.script(...["call_2", "call_3", "call_4"].map((call) => ({ calls: [{ id: call, name: "refund" }] })));
  await decide(true);

  for (const seen of [{}, { checkpoint: first }, { checkpointId: first.checkpoint_id }])
    expect(await refusal(decideAt(seen))).toMatchObject({ status: 409, code: "stale_interrupt" });
  expect(b4.runsOf(id)).toEqual([REFUND.id]);

  await decideAt({ checkpoint: (await client.threads.getState(id)).checkpoint });
  const { checkpoint_id: checkpointId } = (await client.threads.getState(id)).checkpoint;
  const { __interrupt__: last } = await decideAt({ checkpointId });
  await decide({ [last[0].id]: true });
  expect(b4.runsOf(id)).toEqual([REFUND.id, "call_2", "call_3", "call_4"]);

  model.script({ calls: [{ name: "lookup" }] }, { calls: [{ id: "call_5", name: "refund" }] });
  await client.runs.wait(id, "chat", say("Another"));
  const withMessage = client.runs.wait(id, "chat", say("And one more", { command: { resume: true } }));
  expect(await refusal(withMessage)).toMatchObject({ code: "stale_interrupt" });
  expect(lines(await decide(true)).at(-1)).toBe("ai: Done.");
});

test("a request that skips or misdirects the decision is refused, and the approval stays as it was", async () => {
  const { client, id, decide } = await ask();
  const before = await everything(client, id);
  expect(await refusal(client.runs.wait(id, "chat", say("Well?")))).toMatchObject({
    code: "resume_required",
  });
  expect(await refusal(decide(true, "other"))).toMatchObject({ code: "resume_route_mismatch" });
  expect(await refusal(decide({ unknown: true }))).toMatchObject({ code: "stale_interrupt" });
  expect(await everything(client, id)).toEqual(before);
  expect(b4.runsOf(id)).toEqual([]);
});

test.each(["application/json", "text/event-stream"])(
  "POST /resume decides, and answers in %s",
  async (accept) => {
    const { id, interrupts } = await ask();
    const body = { route: "/chat", resume: entries(interrupts[0].id) };
    const response = await postJson(`${b4.server.url}/threads/${id}/resume`, body, { accept });
    expect(response.headers.get("content-type")).toContain(accept);
    expect(await response.text()).toContain("Done.");
    expect(b4.runsOf(id)).toEqual([REFUND.id]);
  },
);
