import { expect, test } from "vitest";
import { useApp } from "../agui/harness.ts";
import { calls, HEADER_AUTH, Visitor } from "../access/support.ts";
import { agentFile, toolFile } from "../support/sources.ts";
import { by, interruptOf, openOffice } from "./office.ts";

function listener() {
  const heard = [];
  const hooks = {
    onApproval: (event, run) => void heard.push({ hook: "onApproval", ...event, run }),
    onDecision: (event, run) => void heard.push({ hook: "onDecision", ...event, run }),
  };
  return { heard, hooks };
}

test("the config's hooks and the route's hear once of a call in the inbox, and of its decision", async () => {
  const [config, route] = [listener(), listener()];
  const { as, clock, waitingRefund } = await openOffice({ hooks: config.hooks, routeHooks: route.hooks });
  const { ann, id } = await waitingRefund();
  const [listed] = await as("meg").inbox();
  await clock.settle();
  await as("meg").review(id, { decision: "deny", reason: "Too much" });
  await clock.advance(3_600_000);

  const run = {
    threadId: ann.threadId,
    runId: expect.any(String),
    routeId: "/chat",
    params: {},
    tenantId: "red",
  };
  expect(config.heard).toEqual([
    { hook: "onApproval", ...listed, run },
    {
      hook: "onDecision",
      ...listed,
      run,
      decision: "deny",
      reason: "Too much",
      approverId: "meg",
      timedOut: false,
    },
  ]);
  expect(route.heard).toEqual(config.heard);
});

test("they hear of an ordinary interrupt too, with its edit", async () => {
  const { heard, hooks } = listener();
  const { as, resume, clock } = await openOffice({ hooks, approval: {} });
  const ann = as("ann");
  const { id } = interruptOf(await ann.say("refund 50"));
  await clock.settle();
  await resume("ann", ann, id, { approved: true, editedArgs: { usd: 40 } });
  await clock.settle();

  expect(heard).toMatchObject([
    { hook: "onApproval", id, input: { usd: 50 } },
    { hook: "onDecision", id, decision: "once", approverId: "ann", editedArgs: { usd: 40 } },
  ]);
});

test("a timeout is a decision with no approver", async () => {
  const { heard, hooks } = listener();
  const { waitingRefund, clock } = await openOffice({ hooks, approval: { by, timeoutMs: 60_000 } });
  await waitingRefund();
  await clock.advance(60_000);
  expect(heard).toMatchObject([{}, { decision: "deny", approverId: undefined, timedOut: true }]);
});

test("a hook that fails holds nothing up, and is called until it succeeds", async () => {
  const audit = { isDown: true, rows: [] };
  function onDecision({ id }) {
    if (audit.isDown) throw new Error("The audit log is down");
    audit.rows.push(id);
  }
  const { as, waitingRefund, lastReply, clock, logs } = await openOffice({ hooks: { onDecision } });
  const { ann, id } = await waitingRefund();
  await as("meg").review(id, "once");
  expect(await lastReply(ann)).toBe("Read: Refunded 500");
  await clock.advance(3_600_000);
  expect(logs.findLast(({ err }) => err).err.message).toBe("The hook onDecision of the config failed");

  audit.isDown = false;
  await clock.advance(3_600_000);
  expect(audit.rows).toEqual([id]);
});

const b4 = useApp({
  "b4.config.ts": `import * as fs from "node:fs";
    // The first server notes that a hook has begun, and never ends it.
    const hook = (name) => ({ threadId }) => {
      const hangs = !fs.existsSync("mended");
      fs.appendFileSync(threadId + ".journal", name + (hangs ? " began" : " ended") + "\\n");
      return hangs && new Promise(() => {});
    };
    export default {
      server: { leaseMs: 500, followWaitsMs: 0 },
      hooks: { onApproval: hook("onApproval"), onDecision: hook("onDecision") },
    };`,
  "src/auth.ts": `${HEADER_AUTH} export const restore = ({ id }) => ({ id });`,
  "src/app/chat/index.ts": agentFile(),
  "src/tools/refund.ts": toolFile(
    'approval: { by: ({ approver }) => approver.id === "meg" }, run: () => "refunded"',
  ),
});

test("both are called again if the server is killed while they run", async () => {
  const ann = new Visitor(b4, "ann");
  b4.model.script(calls("refund"));
  await ann.post({ tools: [], messages: [{ id: "go", role: "user", content: "Go" }] });
  const headers = { "x-user": "meg", "content-type": "application/json" };
  const inbox = `${b4.server.url}/approvals`;
  const [{ id }] = (await (await fetch(inbox, { headers })).json()).approvals;
  await fetch(`${inbox}/${id}`, { method: "POST", headers, body: '{"decision":"once"}' });
  const journal = () => new Set(ann.journal);
  await expect.poll(journal).toEqual(new Set(["onApproval began", "onDecision began"]));

  await b4.restart({ mended: "" });
  await expect.poll(journal).toContain("onApproval ended");
  await expect.poll(journal).toContain("onDecision ended");
});
