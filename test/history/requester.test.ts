import { ModelError } from "@b4run/models";
import { tool } from "@b4run/sdk";
import { expect, test } from "vitest";
import { EMPTY_RUN } from "../agui/harness.ts";
import { result, user } from "../support/agui.ts";
import { decide, sharedThread } from "./in-process.ts";

const REFUND = { calls: [{ name: "refund" }] };
const WHO = { calls: [{ name: "who" }] };
const YES = { approved: true };

async function twoUsers() {
  const ran = [];
  const noting = (name) =>
    tool({
      description: name,
      run: (_input, { principal }) => (ran.push(`${name} as ${principal.id}`), "ok"),
    });
  return { ran, ...(await sharedThread({ refund: noting("refund"), who: noting("who") })) };
}

test.each([
  ["an empty request", () => ({})],
  ["the decision on her own card", (asked) => ({ resume: decide(asked, { approved: false }) })],
  ["a retry", () => ({ messages: [user("Hi", "hi")] })],
  ["a new message", () => ({ messages: [user("Well?")] })],
])("another user's approval is stored, and the turn goes on as the requester at %s", async (_name, next) => {
  const { ann, bob, model, ran } = await twoUsers();
  model.script(REFUND, WHO, "Done.");
  const asked = await ann({ messages: [user("Hi", "hi")] });

  expect((await bob({ resume: decide(asked, YES) })).types).toEqual(EMPTY_RUN);
  await bob({ resume: decide(asked, YES) });
  await bob({ messages: [user("Hi", "hi")] });
  expect(ran).toEqual([]);

  expect((await ann(next(asked))).text).toBe("Done.");
  expect(ran).toEqual(["refund as ann", "who as ann"]);
});

test("another user's result waits for the requester", async () => {
  const { ann, bob, model, ran, read } = await twoUsers();
  model.script({ calls: [{ id: "a", name: "ask" }] }, WHO, "Done.");
  await ann({ messages: [user("Hi")] });

  expect((await bob({ messages: [result("a", "teal")] })).types).toEqual(EMPTY_RUN);
  expect(model.requests).toHaveLength(1);
  await ann({});
  expect(read()).toContain("teal");
  expect(ran).toEqual(["who as ann"]);
});

test("the requester is whoever began the turn, not the thread's owner", async () => {
  const { ann, bob, model, ran } = await twoUsers();
  model.script("Hello.", REFUND, "Done.");
  await ann({ messages: [user("Hi")] });
  const asked = await bob({ messages: [user("Refund me")] });

  await ann({ resume: decide(asked, YES) });
  expect(ran).toEqual([]);
  await bob({});
  expect(ran).toEqual(["refund as bob"]);
});

test("'always' from another user is 'once', for both of them", async () => {
  const { ann, bob, model } = await twoUsers();
  model.script(REFUND, "Done.", REFUND, REFUND);
  await bob({ resume: decide(await ann({ messages: [user("Hi")] }), { decision: "always" }) });
  await ann({});

  for (const [threadId, someone] of Object.entries({ ann, bob }))
    expect((await someone({ threadId, messages: [user("Again")] })).last.outcome.type).toBe("interrupt");
});

test("another user who approves and writes at once begins a turn, and the call does not run as theirs", async () => {
  const { ann, bob, model, ran, read } = await twoUsers();
  model.script(REFUND, WHO, "Done.");
  const asked = await ann({ messages: [user("Hi")] });

  await bob({ resume: decide(asked, YES), messages: [user("Who am I?")] });
  expect(ran).toEqual(["who as bob"]);
  expect(read()).toContain("Error: the run ended before this tool ran.");
});

test("another user cannot retry a failed turn, and a turn that they regenerate is theirs", async () => {
  const { ann, bob, model, ran } = await twoUsers();
  const messages = [user("Hi")];
  model.script(new ModelError("auth"), "Hello.", REFUND, "Done.");
  await ann({ messages });
  await bob({ messages });
  expect(model.requests).toHaveLength(1);

  await ann({ messages });
  await bob({ resume: decide(await bob({ messages }), YES) });
  expect(ran).toEqual(["refund as bob"]);
});

test("with edits=fork, a list that lacks another user's turn does not move it out of the thread", async () => {
  const { ann, bob, model, read } = await twoUsers();
  const hi = user("Hi");
  model.script("A", "B", "C");
  await ann({ messages: [hi] });
  await bob({ messages: [user("Two")] });
  await ann({ path: "/agui/chat?edits=fork", messages: [hi, user("Three")] });
  expect(read()).toEqual(["Hi", "A", "Two", "B", "Three"]);
});
