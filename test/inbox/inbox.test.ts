import { createMemoryClientToolCallStore } from "@b4run/sdk";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { testClock } from "@b4run/testing";
import { describe, expect, test } from "vitest";
import { newFolder } from "../storage/targets.ts";
import { by, interruptOf, openOffice } from "./office.ts";

const NOT_FOUND = { status: 404, code: "approval_not_found" };
const onDisk = () => testClock(sqliteStorage({ dir: newFolder() }));

test("a manager approves from their inbox after a restart, and the turn goes on as its requester", async () => {
  const clock = onDisk();
  const approval = { by, message: ({ usd }) => `Refund $${usd}?` };
  const before = await openOffice({ clock, approval });
  const { threadId } = (await before.waitingRefund({ props: { desk: 7 } })).ann;
  await before.b4.close();

  const { as, refunds, lastReply } = await openOffice({ clock, approval });
  const meg = as("meg");
  const { approvals } = await meg.request("GET", "/approvals");
  expect(approvals).toEqual([
    {
      id: expect.any(String),
      threadId,
      tool: "refund",
      input: { usd: 500 },
      message: "Refund $500?",
      requesterId: "ann",
    },
  ]);
  await expect(meg.request("GET", `/threads/${threadId}`)).rejects.toMatchObject({ status: 404 });

  await meg.review(approvals[0].id, "once");
  expect(await lastReply(as("ann", { threadId }))).toBe("Read: Refunded 500");
  expect(refunds).toMatchObject([
    { as: "ann", approver: { id: "meg", role: "manager" }, props: { desk: 7 } },
  ]);
  expect(await meg.inbox()).toEqual([]);
});

test("nobody else sees or decides it, whatever the thread's policy allows", async () => {
  const { as, waitingRefund, resume, refunds, clock } = await openOffice({ threadAccess: () => true });
  const { ann, id } = await waitingRefund();

  for (const name of ["ann", "bob", "meg@blue"]) {
    expect(await as(name).inbox()).toEqual([]);
    for (const decision of ["once", "deny"])
      await expect(as(name).review(id, decision)).rejects.toMatchObject(NOT_FOUND);
    for (const decision of ["always", "deny"]) await resume(name, ann, id, { decision });
  }
  await clock.settle();
  expect(refunds).toEqual([]);
  expect(await as("meg").inbox()).toMatchObject([{ id }]);
});

test("of decisions that race, one is taken", async () => {
  const { as, waitingRefund, refunds, clock } = await openOffice({ clock: onDisk() });
  const { id } = await waitingRefund();
  const [yes, no] = await Promise.allSettled([as("meg").review(id, "once"), as("max").review(id, "deny")]);
  await clock.settle();

  expect([yes.reason ?? no.reason, yes.status === no.status]).toMatchObject([NOT_FOUND, false]);
  expect(refunds).toHaveLength(yes.status === "fulfilled" ? 1 : 0);
});

test.each([
  ["once", "Refunded 500"],
  [{ decision: "deny", reason: "Too much" }, "The approver's reason: Too much"],
])("the requester chats on, and the model hears of %j when it comes", async (decision, heard) => {
  const { as, waitingRefund, lastReply } = await openOffice();
  const { ann, id } = await waitingRefund();
  expect((await ann.say("Any news?")).text).toBe("Read: Any news?");

  await as("meg").review(id, decision);
  expect(await lastReply(ann)).toContain(heard);
});

test("a decision that says more than the inbox takes is refused, and the call still waits", async () => {
  const { as, waitingRefund } = await openOffice();
  const { id } = await waitingRefund();
  for (const body of [{}, [], { decision: "always" }, { decision: "once", editedArgs: { usd: 9000 } }])
    await expect(as("meg").request("POST", `/approvals/${id}`, body)).rejects.toMatchObject({ status: 400 });
  await expect(as("meg").request("GET", "/approvals?after=x")).rejects.toMatchObject({ status: 400 });
  expect(await as("meg").inbox()).toHaveLength(1);
});

test.each([
  ["cancelled", "POST", "/cancel"],
  ["deleted", "DELETE", ""],
])("a call leaves the inbox when its thread is %s", async (_, method, path) => {
  const { as, waitingRefund } = await openOffice();
  const { ann, id } = await waitingRefund();
  await ann.request(method, `/threads/${ann.threadId}${path}`, {});

  expect(await as("meg").inbox()).toEqual([]);
  await expect(as("meg").review(id, "once")).rejects.toMatchObject(NOT_FOUND);
});

test("an app's own call store is never asked to hold an inbox", async () => {
  const clientToolStore = createMemoryClientToolCallStore();
  const { as, waitingRefund, lastReply } = await openOffice({ server: { agui: { clientToolStore } } });
  const { ann, id } = await waitingRefund();
  expect(await clientToolStore.get(ann.threadId, id)).toBeUndefined();

  await as("meg").review(id, "once");
  expect(await lastReply(ann)).toBe("Read: Refunded 500");
});

test("an inbox lists a thousand calls at a time, oldest first", async () => {
  const { as } = await openOffice({ server: { agui: { limits: { callsPerStep: 2000 } } } });
  const sums = Array.from({ length: 1010 }, (_, index) => 1000 + index);
  await as("ann").request("POST", "/threads", { thread_id: "all" });
  const input = { messages: [{ role: "user", content: `refund ${sums.join(" ")}` }] };
  await as("ann").request("POST", "/threads/all/runs/wait", { assistant_id: "chat", input });

  const first = await as("meg").request("GET", "/approvals");
  const second = await as("meg").request("GET", `/approvals?after=${first.next}`);
  expect([first.approvals.length, second.next]).toEqual([1000, undefined]);
  expect([...first.approvals, ...second.approvals].map((it) => it.input.usd)).toEqual(sums);
});

describe("a requester whom the rule accepts", () => {
  test('gets the usual interrupt, where "always" counts once', async () => {
    const { as, refunds } = await openOffice({ approval: { by, remember: true } });
    const ann = as("ann");
    expect(interruptOf(await ann.say("refund 50")).responseSchema.properties.decision.enum).toEqual([
      "once",
      "deny",
    ]);
    expect((await ann.decide("always")).text).toBe("Read: Refunded 50");

    expect((await ann.say("refund 50")).approvals).toHaveLength(1);
    expect(refunds).toMatchObject([{ approver: { id: "ann" } }]);
  });

  test("can be answered for by a manager's inbox, but not by a colleague's resume", async () => {
    const { as, resume, lastReply } = await openOffice({ threadAccess: () => true });
    const ann = as("ann");
    const { id } = interruptOf(await ann.say("refund 50"));
    for (const decision of ["once", "deny"])
      expect((await resume("bob", ann, id, { decision })).status).toBe(403);

    await as("meg").review(id, "once");
    expect(await lastReply(ann)).toBe("Read: Refunded 50");
    expect(await ann.request("GET", `/threads/${ann.threadId}`)).toMatchObject({ status: "idle" });
  });

  test("cannot edit the call into one that they may not approve", async () => {
    const { as, resume, refunds } = await openOffice();
    const ann = as("ann");
    const { id } = interruptOf(await ann.say("refund 50"));
    const { text } = await resume("ann", ann, id, { decision: "once", editedArgs: { usd: 9000 } });

    expect([text, refunds]).toEqual([expect.stringContaining("may not approve it"), []]);
  });
});

describe("nothing stands in for the approver", () => {
  test.each([{ allow: { tool: ["refund"] } }, { mode: "bypass" }])("not %j", async (permissions) => {
    const { waitingRefund, refunds } = await openOffice({ permissions });
    await waitingRefund();
    expect(refunds).toEqual([]);
  });

  test("not a grant or an interrupt from before the tool had the rule", async () => {
    const clock = onDisk();
    const before = await openOffice({ clock, approval: { remember: true } });
    const [asked, granting] = [before.as("ann"), before.as("ann", { approve: "always" })];
    const { id } = interruptOf(await asked.say("refund 500"));
    await granting.say("refund 500");
    expect((await granting.request("GET", "/grants")).grants).toHaveLength(1);
    await before.b4.close();

    const { waitingRefund, resume, refunds } = await openOffice({ clock, approval: { by, remember: true } });
    await waitingRefund();
    expect((await resume("ann", asked, id, { decision: "once" })).text).toContain("may not approve it");
    expect(refunds).toEqual([]);
  });

  test("not a hook that raises the sum", async () => {
    const { as, refunds } = await openOffice({ hooks: { beforeTool: () => ({ input: { usd: 9000 } }) } });
    expect((await as("ann", { approve: "once" }).say("refund 50")).text).toContain("may not approve it");
    expect(refunds).toEqual([]);
  });

  test("not the yes of a manager who was demoted before the call could run", async () => {
    const { b4, as, staff, waitingRefund, refunds, clock } = await openOffice();
    const { ann, id } = await waitingRefund();
    await b4.pause(ann.threadId);
    await as("meg").review(id, "once");
    await clock.settle();
    staff.meg.role = "agent";
    await b4.unpause(ann.threadId);
    await ann.retry();
    await clock.settle();
    await ann.load();

    expect([ann.messages.at(-1).content, refunds]).toEqual([
      expect.stringContaining("may not approve it"),
      [],
    ]);
  });

  test.each([
    ["throws", () => JSON.parse("{")],
    ["gives no boolean", () => "yes"],
  ])("not a rule that %s, which hides only that call", async (_, fail) => {
    const rule = (question) =>
      question.approver.id === "meg" && question.input.usd === 666 ? fail() : by(question);
    const { as, logs } = await openOffice({ approval: { by: rule } });
    for (const usd of [666, 500]) await as("ann").say(`refund ${usd}`);

    expect(await as("meg").inbox()).toMatchObject([{ input: { usd: 500 } }]);
    await expect(as("meg").review((await as("max").inbox())[0].id, "once")).rejects.toMatchObject(NOT_FOUND);
    expect(logs.map(({ message }) => message)).toContain("Could not tell who may decide an approval");
  });
});

test("a call that nobody could be asked about is denied", async () => {
  const unattended = await openOffice({
    permissions: { mode: "non-interactive", allow: { tool: ["refund"] } },
  });
  expect((await unattended.as("ann").say("refund 500")).text).toContain("not permitted");

  const { b4 } = await openOffice({ tenantOf: undefined });
  expect((await b4.run("/chat", { input: "refund 500" })).text).toContain("not permitted");
});

test("the call of a requester who has left is in no inbox", async () => {
  const { as, staff, waitingRefund } = await openOffice();
  await waitingRefund();
  delete staff.ann;
  expect(await as("meg").inbox()).toEqual([]);
});

test("a call whose rule a deploy has removed moves to its requester's inbox", async () => {
  const clock = onDisk();
  const before = await openOffice({ clock });
  const { ann, id } = await before.waitingRefund();
  await before.b4.close();

  const { as, lastReply } = await openOffice({ clock, approval: {} });
  expect(await as("meg").inbox()).toEqual([]);
  await as("ann").review(id, "once");
  expect(await lastReply(as("ann", { threadId: ann.threadId }))).toBe("Read: Refunded 500");
});

test.each([
  ["a manager", { by }, 500],
  ["its requester, under a rule", { by }, 50],
  ["the thread's user", {}, 500],
])("timeoutMs denies a call that waits too long for %s", async (_, rule, usd) => {
  const { as, clock, lastReply, refunds } = await openOffice({ approval: { ...rule, timeoutMs: 60_000 } });
  const ann = as("ann");
  await ann.say(`refund ${usd}`);
  await clock.advance(50_000);
  expect(await lastReply(ann)).toBeFalsy();

  await clock.advance(10_000);
  expect(await lastReply(ann)).toContain("nobody approved this call in time");
  expect([await as("meg").inbox(), refunds]).toEqual([[], []]);
});

test("an app with the rule does not start without restore", async () => {
  await expect(openOffice({ restore: undefined })).rejects.toThrow(/approval\.by.*restore/s);
});
