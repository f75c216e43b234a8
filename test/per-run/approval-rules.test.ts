import { memoryStorage, RunRefused } from "@b4run/sdk";
import { describe, expect, test, vi } from "vitest";
import { interruptsOf, refundOf, serve } from "./app.ts";

const above100 = { when: ({ usd }) => usd > 100 };
const decisionsOf = (run) => interruptsOf(run).map((it) => it.responseSchema.properties.decision.enum);
const grantsOf = async (caller) => (await (await caller.request("GET", "/grants")).json()).grants;

/** Has the model call `refund` in a new thread, and decides if it is asked. Resolves to whether it was. */
async function isAsked({ as, model }, { who, usd = 500, decision = "once" } = {}) {
  const caller = as(who);
  model.script(refundOf(usd), "Done");
  const run = await caller.say("Refund");
  if (interruptsOf(run).length === 0) return false;
  await caller.decide(run, { decision });
  return true;
}

describe("a tool's own rule", () => {
  test("asks only when it says so, of the parsed arguments and in its own words", async () => {
    const approval = {
      when: async ({ usd }, { tenantId }) => usd > 100 && tenantId === "acme",
      message: ({ usd }) => `Refund $${usd.toFixed(2)}?`,
    };
    const app = await serve({}, { approval });
    expect([await isAsked(app, { usd: 100 }), await isAsked(app, { who: "ann@zeta" })]).toEqual([
      false,
      false,
    ]);

    const ann = app.as();
    app.model.script(refundOf("101"));
    for (const run of [await ann.say("Refund"), await ann.send({})])
      expect(interruptsOf(run)).toMatchObject([{ message: "Refund $101.00?" }]);
    expect(app.refunded()).toEqual([100, 500]);
  });

  test("cannot excuse a call that the route wants approved", async () => {
    const app = await serve({ tools: { approve: ["refund"] } }, { approval: above100 });
    expect(await isAsked(app, { usd: 1 })).toBe(true);
  });

  test('does not offer "always", which counts as "once"', async () => {
    const app = await serve({}, { approval: {} });
    const ann = app.as();
    app.model.script(refundOf(1), "Done");
    const asked = await ann.say("Refund");
    await ann.decide(asked, { decision: "always" });
    expect([decisionsOf(asked), app.refunded(), await grantsOf(ann)]).toEqual([[["once", "deny"]], [1], []]);
    expect(await isAsked(app)).toBe(true);
  });

  test("is skipped by a grant only with remember", async () => {
    const stores = await memoryStorage().open({});
    const storage = { kind: "storage", open: async () => stores };
    const remembering = await serve({}, { approval: { ...above100, remember: true }, storage });
    expect([await isAsked(remembering, { decision: "always" }), await isAsked(remembering)]).toEqual([
      true,
      false,
    ]);

    const strict = await serve({}, { approval: above100, storage });
    expect([(await grantsOf(strict.as())).length, await isAsked(strict)]).toEqual([1, true]);
  });

  test.for([
    [{ allow: { tool: ["refund"] } }, [500]],
    [{ mode: "bypass" }, [500]],
    [{ mode: "non-interactive" }, []],
    [{ deny: { tool: ["refund"] } }, []],
  ])("asks nobody under %j", async ([permissions, refunded]) => {
    const app = await serve({}, { approval: above100, permissions });
    expect([await isAsked(app), app.refunded()]).toEqual([false, refunded]);
  });

  test("is asked again just before a call runs", async () => {
    const when = vi.fn(() => true).mockReturnValueOnce(false);
    const app = await serve({}, { approval: { when } });
    expect([await isAsked(app), app.refunded()]).toEqual([false, []]);
    expect(app.read().at(-1)).toContain("not permitted");
  });

  test.for([
    [200, undefined, [200]],
    [88_888, "refused", []],
    ["much", undefined, []],
  ])("judges arguments that were edited to %j, and the thread goes on", async ([usd, code, refunded]) => {
    const when = vi.fn((input) => {
      if (input.usd > 1000) throw new RunRefused("Too much.");
      return true;
    });
    const app = await serve({}, { approval: { when } });
    const ann = app.as();
    app.model.script(refundOf(500), "Done", "Done");
    const run = await ann.decide(await ann.say("Refund"), { approved: true, editedArgs: { usd } });
    expect([run.code, (await ann.say("Thanks")).text, app.refunded()]).toEqual([code, "Done", refunded]);
    expect(when.mock.calls.map(([input]) => typeof input.usd)).not.toContain("string");
  });

  test.for([
    [{ when: () => Promise.reject(new Error("Down")) }, "approval.when of the tool refund failed"],
    [{ when: () => "yes" }, "approval.when of the tool refund returned the wrong shape"],
    [{ when: () => new Promise(() => {}) }, "approval.when of the tool refund took longer"],
    [{ message: () => 5 }, "approval.message of the tool refund returned the wrong shape"],
  ])("that fails runs nothing, and is named in the log (%#)", async ([approval, cause]) => {
    const app = await serve({}, { approval, limits: { hookMs: 50 } });
    const ann = app.as();
    app.model.script(refundOf(500), "Done");
    const [failed, next] = [await ann.say("Refund"), await ann.say("Never mind")];
    expect([failed.code, next.text, app.refunded()]).toEqual(["internal_error", "Done", []]);
    await expect.poll(app.log).toContain(cause);
  });

  test.for([
    [true, /`approval`: expected object/],
    [{ if: () => true }, /Unknown key `approval.if`/],
  ])("of the wrong shape stops the boot (%#)", ([approval, message]) =>
    expect(serve({}, { approval })).rejects.toThrow(message),
  );
});

test("a grant is its holder's alone to use, see and take back", async () => {
  const app = await serve({ tools: { approve: ["refund"] } });
  const ann = app.as("ann@acme");
  await isAsked(app, { decision: "always" });
  const [grant, ...others] = await grantsOf(ann);
  expect([grant, others]).toEqual([{ id: expect.any(String), routeId: "/chat", tool: "refund" }, []]);
  const revoke = async (caller) => (await caller.request("DELETE", `/grants/${grant.id}`)).status;

  for (const who of ["bob@acme", "ann@zeta"]) {
    const other = app.as(who);
    expect([await grantsOf(other), await revoke(other), await isAsked(app, { who })]).toEqual([
      [],
      404,
      true,
    ]);
  }
  expect(await isAsked(app)).toBe(false);
  expect([await revoke(ann), await revoke(ann), await grantsOf(ann)]).toEqual([204, 404, []]);
  expect(await isAsked(app)).toBe(true);
});

test("without sign-in, nobody has grants to list or take back", async () => {
  const app = await serve(
    { tools: { approve: ["refund"] } },
    { authenticate: undefined, tenantOf: undefined },
  );
  const anyone = app.as();
  expect(await isAsked(app, { decision: "always" })).toBe(true);
  expect([await grantsOf(anyone), (await anyone.request("DELETE", "/grants/x")).status]).toEqual([[], 404]);
});
