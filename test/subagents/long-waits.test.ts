// What else can happen on a thread while its subagent waits.
import { setImmediate } from "node:timers/promises";
import { tool } from "@b4run/sdk";
import { expect, test } from "vitest";
import { post, user } from "../support/agui.ts";
import { calls, delegate, openDesk, repeat } from "./desk.ts";

const HOUR = 3_600_000;
const durable = (run) => tool({ description: "Waits", durable: true, run });
const nap = durable((_input, { sleep }) => sleep("nap", HOUR));
const SIGN_IN = {
  authenticate: ({ headers }) => ({ id: headers.get("x-user") }),
  restore: ({ id }) => ({ id }),
};

test.each([
  ["bob", { approverId: "bob", decision: "once" }, []],
  ["ann", { approverId: "ann", decision: "always" }, [{ routeId: "/research", tool: "wire" }]],
])("in Ann's subagent, after Bob has spoken, a decision by %s is theirs", async (name, audited, grants) => {
  const decisions = [];
  const wire = tool({
    description: "Wires",
    approval: { remember: true },
    run: (_input, { principal, approver }) => `For ${principal.id}, by ${approver.id}`,
  });
  const desk = await openDesk({
    research: { own: { nap, wire } },
    hooks: { onDecision: (it) => void decisions.push(it) },
    threadAccess: () => true,
    ...SIGN_IN,
  });
  const as = (id) => desk.page({ threadId: "t", headers: { "x-user": id } });
  desk.chat.script(delegate(), "Hello.", "Done.");
  desk.research.script(calls("nap"), calls("wire"), repeat);
  await as("ann").say("Wire it");
  await as("bob").say("Hi");
  await desk.clock.advance(HOUR + 1);

  const decider = as(name);
  await decider.load();
  await decider.decide("always");
  await desk.clock.settle();
  expect(desk.chat.requests.at(-1).messages.at(-1).content).toContain(`For ann, by ${name}`);
  expect(decisions).toMatchObject([audited]);
  expect((await decider.request("GET", "/grants")).grants).toMatchObject(grants);
});

test("a person who takes over does not have the model told that a subagent never ran", async () => {
  const desk = await openDesk({ research: { tools: { approve: ["search"] } } });
  desk.chat.script(delegate(), "Fine.");
  desk.research.script(calls("refund"), calls("search"));
  const page = desk.page();
  await page.say("Hi");
  await desk.b4.append(page.threadId, { author: "Dana", content: "I am on it." });
  await page.load();
  await page.say("Thanks");

  expect(desk.ran).toEqual(["/research refund"]);
  const result = desk.chat.requests.at(-1).messages.find(({ role }) => role === "tool");
  expect(result.content).toContain("did not return a result");
});

test("a race's loser takes no answer once its tool has ended, though the subagent goes on", async () => {
  const tokens = [];
  const start = ({ token }) => void tokens.push(token);
  const race = durable((_input, { waitFor, sleep }) =>
    Promise.race([waitFor("bank", { start }), sleep("patience", 1000)]),
  );
  const desk = await openDesk({ research: { own: { race, nap } } });
  desk.chat.script(delegate());
  desk.research.script(calls("race"), calls("nap"));
  await desk.page().say("Hi");
  await desk.clock.advance(2000);

  expect(desk.research.requests).toHaveLength(2);
  await expect(desk.b4.resolve(tokens[0], "paid")).rejects.toMatchObject({ code: "wait_closed" });
});

test("hanging up leaves a subagent's call in the manager's inbox", async () => {
  const hangUp = new AbortController();
  const ended = Promise.withResolvers();
  const wire = tool({
    description: "Wires",
    approval: { by: ({ approver }) => approver.id === "meg" },
    run: () => "Wired",
  });
  const slow = tool({
    description: "Takes long",
    async run() {
      hangUp.abort();
      await setImmediate();
      return "Done";
    },
  });
  const desk = await openDesk({
    research: { own: { wire, slow } },
    hooks: { afterRun: () => ended.resolve() },
    ...SIGN_IN,
  });
  desk.chat.script(delegate(), repeat);
  desk.research.script(calls("wire", "slow"), repeat);
  const init = { headers: { "x-user": "ann" }, signal: hangUp.signal };
  const send = (path, given) => desk.b4.request(path, given);
  void post("/agui/chat", { threadId: "t", messages: [user("Hi")] }, init, send).catch(() => {});
  await ended.promise;

  const meg = desk.page({ headers: { "x-user": "meg" } });
  const inbox = await meg.inbox();
  expect(inbox).toMatchObject([{ tool: "wire" }]);
  await meg.review(inbox[0].id, "once");
  await desk.clock.settle();
  expect(desk.chat.requests.at(-1).messages.at(-1).content).toBe("Wired & Done");
});
