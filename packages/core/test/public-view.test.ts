import { createHash } from "node:crypto";
import { Validator } from "@cfworker/json-schema";
import { describe, expect, test } from "vitest";
import { toAguiInterrupts } from "../../server/src/agui/events.ts";
import { toPublicMessages } from "../src/public/messages.ts";
import { toPending } from "../src/public/pending.ts";
import { Thread } from "../src/thread/thread.ts";
import { call, record, reply, result, step, user } from "./transcripts.ts";

const show = (...messages) => toPublicMessages(new Thread(messages), messages);
const toInterrupts = (thread, records, runId) =>
  toAguiInterrupts(toPending(thread, records).interrupts, runId);
const shownCall = (id) => ({ id, type: "function", function: { name: id, arguments: "{}" } });

describe("what a client sees of a transcript", () => {
  test("messages keep their ids, calls have the client's names, and no stored field comes along", () => {
    const shown = show(
      { ...user("q"), added: "private" },
      reply("step", {
        toolCalls: [{ ...call("a"), providerSignature: "private", approvalId: "private" }],
        providerData: { acme: "private" },
      }),
      result("a", "a!", { abandoned: true }),
      reply("done", { interrupted: true }),
    );
    expect(shown).toStrictEqual([
      user("q"),
      { id: "step", role: "assistant", content: "step", toolCalls: [shownCall("a")] },
      result("a"),
      { id: "done", role: "assistant", content: "done" },
    ]);
  });

  test("a rejected call and its error are left out, and its sibling stays", () => {
    expect(show(step(call("x", "rejected"), call("a")), result("x"), result("a"))).toStrictEqual([
      { id: "step", role: "assistant", toolCalls: [shownCall("a")] },
      result("a"),
    ]);
  });

  test.each([
    ["a step of nothing but rejected calls", [step(call("x", "rejected")), result("x")]],
    ["a result without its call", [result("x")]],
    ["a result that was carried as text", [{ ...user("c"), carries: "a" }]],
  ])("%s does not show at all", (_name, messages) => {
    expect(show(...messages)).toEqual([]);
  });

  // prettier-ignore
  test.each([
    ["a filtered result shows only what the filter gave", { clientView: "part" }, { content: "part" }],
    ["an empty filtered result hides all of it", { clientView: "" }, { content: "" }],
    ["a failure's text is its reason", { isError: true }, { content: "full", error: "full" }],
    ["a filtered failure's reason is filtered too", { isError: true, clientView: "part" }, { content: "part", error: "part" }],
    ["a client's own reason comes back to it", { isError: true, error: "why" }, { content: "full", error: "why" }],
    ["content parts are no reason", { isError: true, content: [] }, { content: [] }],
  ])("%s", (_name, stored, shown) => {
    const [, message] = show(step(call("s", "server")), result("s", "full", stored));
    expect(message).toStrictEqual({ id: "r-s", role: "tool", toolCallId: "s", ...shown });
  });
});

describe("interrupts", () => {
  const guarded = (id) => ({ ...call(id, "server"), approvalId: `approve-${id}` });
  const thread = new Thread([user("q"), step(call("a"), guarded("pay"), guarded("decided"))]);
  const records = new Map([
    ["a", record("a")],
    ["approve-pay", record("approve-pay", { kind: "approval", expiresAt: undefined })],
    ["approve-decided", record("approve-decided", { kind: "approval", status: "answered" })],
  ]);

  test("only an undecided approval is raised, never a parked client call", () => {
    expect(toInterrupts(thread, records, "run")).toMatchObject([
      { id: "approve-pay", reason: "approval", toolCallId: "pay", message: 'Allow the tool "pay" to run?' },
    ]);
  });

  test.each([
    [{ decision: "once" }, true],
    [{ decision: "always" }, true],
    [{ decision: "deny", reason: "Too much" }, true],
    [{ approved: false }, true],
    [{ decision: "maybe" }, false],
    [{ approved: "yes" }, false],
    [{ approved: true, reason: 1 }, false],
    [{}, false],
    ["once", false],
  ])("a client that checks %j against the schema finds it valid: %s", (payload, valid) => {
    const [{ responseSchema }] = toInterrupts(thread, records, "run");
    expect(new Validator(structuredClone(responseSchema)).validate(payload).valid).toBe(valid);
  });

  test("TanStack AI can bind it to the run that raised it", () => {
    const [{ metadata, responseSchema }] = toInterrupts(thread, records, "run");
    const sorted = JSON.stringify(responseSchema, (_key, value) =>
      value.constructor === Object
        ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => a.localeCompare(b)))
        : value,
    );
    expect(metadata["tanstack:interruptBinding"]).toEqual({
      v: 1,
      kind: "generic",
      interruptId: "approve-pay",
      interruptedRunId: "run",
      generation: 0,
      responseSchemaHash: `sha256:${createHash("sha256").update(sorted).digest("hex")}`,
    });
  });
});
