import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { user } from "../support/agui.ts";
import { Client } from "./client.ts";
import { CALL_KINDS, World } from "./world.ts";

const call = fc.record({
  kind: fc.oneof(fc.constantFrom("client", "client", "guarded"), fc.constantFrom(...CALL_KINDS)),
  // Few ids, so that the model often reuses one or leaves it out.
  id: fc.constantFrom("", "a", "b", "c", "d"),
});
const modelStep = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      does: fc.constant("call"),
      calls: fc.array(call, { minLength: 1, maxLength: 3 }),
      thenCancel: fc.constantFrom(false, false, false, true),
    }),
  },
  { weight: 1, arbitrary: fc.record({ does: fc.constantFrom("reply", "fail", "cut", "cancel") }) },
);
const action = fc.record({
  does: fc.constantFrom(
    "say",
    "say",
    "answer",
    "answer",
    "answer all",
    "answer all",
    "answer and say",
    "approve",
    "approve all",
    "deny",
    "deny",
    "garble",
    "approve and answer",
    "approve and say",
    "change mind",
    "edit",
    "edit under a new id",
    "regenerate",
    "duplicate",
    "orphan",
    "retry",
    "expire",
    "restart",
  ),
  pick: fc.nat(5),
  isDeltaOnly: fc.boolean(),
  script: fc.array(modelStep, { maxLength: 3 }),
  crashAfter: fc.oneof({ weight: 3, arbitrary: fc.constant(Infinity) }, fc.nat(6)),
});

function expectPaired(history) {
  const calls = history.flatMap((message) => message.toolCalls?.map(({ id }) => id) ?? []);
  expect(new Set(calls).size).toBe(calls.length);
  const wanted = history.flatMap(({ role, toolCalls = [] }) =>
    role === "tool" ? [] : [role, ...toolCalls.map(({ id }) => `result ${id}`)],
  );
  expect(history.map(({ role, toolCallId }) => (role === "tool" ? `result ${toolCallId}` : role))).toEqual(
    wanted,
  );
  expect(history.at(-1).role).not.toBe("assistant");
}

async function expectApprovalIsWhy(world, refusal) {
  expect(refusal).toBe("resume_required");
  expect(await world.pendingApprovals()).not.toEqual([]);
}

afterEach(() => void vi.useRealTimers());

test("whatever clients, models, tools and crashes do, histories pair up, answers count once, nothing runs unapproved and the thread answers", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const seen = { answers: 0, approvals: 0, denials: 0, edits: 0, refusals: 0 };

  const property = fc.asyncProperty(
    fc.constantFrom("drop", "carry"),
    fc.boolean(),
    fc.array(action, { minLength: 3, maxLength: 20, size: "max" }),
    async (lateResults, hasOwnCallStore, actions) => {
      const world = new World(lateResults, hasOwnCallStore);
      const client = new Client();
      await world.restart();

      for (const { does, pick, isDeltaOnly, script, crashAfter } of actions) {
        if (does === "expire") world.passTtl();
        if (does === "restart") await world.restart();
        if (does === "expire" || does === "restart") continue;

        const { request, asks, edited, dropped } = client.compose({ does, pick, isDeltaOnly });
        const editsStored = edited && JSON.stringify(world.histories.at(-1) ?? []).includes(edited);
        world.script = [...script];
        const run = await world.send(request, crashAfter);
        if (!run) continue;
        if (run.refusal) {
          await expectApprovalIsWhy(world, run.refusal);
          seen.refusals += 1;
          continue;
        }
        client.hear(run, request);

        expect(script.length === 0 && asks ? run.text : "Reply").toBe("Reply");
        expect(run.code).not.toBe("INTERRUPT_RECONCILIATION_ERROR");
        const branch = JSON.stringify(world.histories.at(-1) ?? []);
        expect(editsStored ? dropped.filter((question) => branch.includes(question)) : []).toEqual([]);
        seen.edits += editsStored ? 1 : 0;
      }

      world.script = [];
      const resume = (await world.pendingApprovals()).map(({ id }) => ({
        interruptId: id,
        status: "cancelled",
      }));
      const messages = [...client.history, user("<last>")];
      expect((await world.send({ runId: "last", messages, resume })).text).toBe("Reply");

      for (const history of world.histories) expectPaired(history);
      const read = JSON.stringify(world.histories.at(-1)).match(/<[a-z]+ ?\d*>|\{\\"n\\":"/g);
      expect(read).toEqual([...new Set(read)]);
      expect(read).not.toContain("<orphan>");
      const asToolResults = world.histories
        .at(-1)
        .filter((it) => it.role === "tool" && it.content.startsWith("<answer"));
      expect(world.accepted).toEqual(expect.arrayContaining(asToolResults.map(({ content }) => content)));
      expect(read).toEqual(expect.arrayContaining(world.accepted.slice(world.forks.at(-1))));
      expect(world.executions).toEqual([...new Set(world.executions)]);
      expect(
        world.guardedExecutions.filter((id) => !client.approved.has(id) || client.denied.has(id)),
      ).toEqual([]);
      seen.answers += world.accepted.length;
      seen.approvals += world.guardedExecutions.length;
      seen.denials += client.denied.size;
    },
  );

  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 4),
    numRuns: Number(process.env.RUNS ?? 240),
  });
  // The sequences must reach what the assertions are about.
  expect(Object.entries(seen).filter(([, count]) => count < 10)).toEqual([]);
});
