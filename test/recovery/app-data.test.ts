import { expect, test } from "vitest";
import { clientTool, post, result, user } from "../support/agui.ts";
import { Fixture } from "./fixture.ts";

const b4 = new Fixture();
const { model } = b4;
const HUGE = "x".repeat(5000);
const TOO_LONG = { error: { status: 400, message: "This model's maximum context length is 1000 tokens." } };
const LEFT_OUT = expect.stringContaining("Left out: application data");

function thread() {
  const threadId = crypto.randomUUID();
  return (input) => post(b4.url(), { threadId, tools: [clientTool("ask")], ...input });
}
const takesLittle = () =>
  model.respondWith((body) => (JSON.stringify(body).length > 4000 ? TOO_LONG : { text: "Done." }));

test("a stored state that the model cannot take blocks no turn", async () => {
  const send = thread();
  takesLittle();
  expect((await send({ messages: [user("One")], state: { HUGE } })).text).toBe("Done.");
  expect((await send({ messages: [user("Two")], state: {} })).text).toBe("Done.");
  expect(model.lastHistory).toEqual([LEFT_OUT, "user: One", "assistant: Done.", "user: Two"]);
});

test("one oversized context costs neither the answer that came with it nor earlier turns", async () => {
  const send = thread();
  model.script({ text: "Hello." }, { calls: [{ id: "a", name: "client_ask" }] });
  await send({ messages: [user("One")] });
  await send({ messages: [user("Two")] });

  takesLittle();
  await send({ messages: [result("a", "42")], context: [{ description: "page", value: HUGE }] });
  await send({ messages: [user("Three")] });
  expect(model.lastHistory).toEqual([
    "user: One",
    "assistant: Hello.",
    "user: Two",
    "assistant: client_ask({})",
    "tool: 42",
    "assistant: Done.",
    "user: Three",
  ]);
});

test("a state that the provider refuses is left out", async () => {
  model.respondWith((body) =>
    JSON.stringify(body).includes("poison") ? { error: { status: 400 } } : { text: "Done." },
  );
  expect((await thread()({ messages: [user("One")], state: { note: "poison" } })).text).toBe("Done.");
  expect(model.lastHistory).toEqual([LEFT_OUT, "user: One"]);
});
