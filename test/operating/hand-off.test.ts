import { route } from "@b4run/langchain";
import { SystemMessage } from "@langchain/core/messages";
import { FakeListChatModel } from "@langchain/core/utils/testing";
import { MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ModelError } from "@b4run/models";
import { graph, memoryStorage, tool } from "@b4run/sdk";
import { describe, expect, test } from "vitest";
import { EMPTY_RUN } from "../agui/harness.ts";
import { result, user } from "../support/agui.ts";
import { ASK, DANA, DANA_READ, deciding, heldStep, REFUND, startApp } from "./support.ts";

const HI = user("Hi", "hi");
const contents = (messages) => messages.map(({ content }) => content);

/** Ann has said "Hi", and the model has made this reply. */
async function afterReply(reply: unknown = "Hello.", options = {}) {
  const app = await startApp(options);
  app.model.script(reply);
  return { ...app, first: await app.ann({ messages: [HI] }) };
}

describe("append", () => {
  test("calls no model, shows its author, and is later read as that person's", async () => {
    const { b4, ann, model, read } = await afterReply();
    const { id } = await b4.append("ann", DANA);

    const [, reply, appended] = (await ann.thread()).values.messages;
    expect(appended).toMatchObject({ id, type: "ai", name: "Dana", content: DANA.content });
    expect(reply).not.toHaveProperty("name");
    expect((await ann({})).types).toEqual(EMPTY_RUN);
    expect(model.requests).toHaveLength(1);

    model.script("Welcome.");
    const next = await ann({ messages: [user("Thanks")] });
    expect(read()).toEqual(["Hi", "Hello.", DANA_READ, "Thanks"]);
    expect(next.snapshot).toBeUndefined();
  });

  test("a tab that lacks the message is sent it once, and keeps its own change to the state", async () => {
    const { b4, ann, model } = await startApp();
    model.script("Hello.", "Welcome.", "Bye.");
    await ann({ messages: [HI], state: { page: 1 } });
    const { id } = await b4.append("ann", DANA);

    const { snapshot } = await ann({ messages: [HI, user("Thanks")], state: { page: 2 } });
    expect(contents(snapshot)).toEqual(["Hi", "Hello.", DANA.content, "Thanks"]);
    expect(snapshot[2]).toMatchObject({ id, role: "assistant", name: "Dana", content: DANA.content });
    expect((await ann.thread()).values.page).toBe(2);
    expect((await ann({ messages: [...snapshot, user("Bye")] })).snapshot).toBeUndefined();
  });

  test("a history that ends before the message regenerates nothing", async () => {
    const { b4, ann, model } = await afterReply();
    await b4.append("ann", DANA);

    expect(contents((await ann({ messages: [HI] })).snapshot)).toEqual(["Hi", "Hello.", DANA.content]);
    expect(await ann.texts()).toEqual(["Hi", "Hello.", DANA.content]);
    expect(model.requests).toHaveLength(1);
  });

  test.each([
    ["under its id", { messages: [user("Hey", "hi")] }],
    ["under a new id", { messages: [user("Hey", "hey")], path: "/agui/chat?edits=fork" }],
  ])("an edit of an earlier message %s is added as a new one, once", async (_name, edit) => {
    const { b4, ann, model } = await afterReply();
    await b4.append("ann", DANA);
    model.script("Hey there.");

    await ann({ ...edit, runId: "edit" });
    await ann({ ...edit, runId: "edit" });
    expect(await ann.texts()).toEqual(["Hi", "Hello.", DANA.content, "Hey", "Hey there."]);
  });

  test("a later turn can still be regenerated and edited", async () => {
    const { b4, ann, model } = await afterReply();
    await b4.append("ann", DANA);
    model.script("One.", "Two.", "Three.");
    const { snapshot } = await ann({ messages: [HI, user("Thanks", "thanks")] });

    expect((await ann({ messages: snapshot })).text).toBe("Two.");
    await ann({ messages: [...snapshot.slice(0, -1), user("Cheers", "thanks")] });
    expect(await ann.texts()).toEqual(["Hi", "Hello.", DANA.content, "Cheers", "Three."]);
  });

  test("closes a parked step: a stored answer stays, and a later answer or approval runs nothing", async () => {
    const calls = [...ASK.calls, { id: "b", name: "ask" }, ...REFUND.calls];
    const { b4, ann, first, model, refund, read } = await afterReply({ calls });
    await ann({ messages: [result("a", "teal")] });
    await b4.append("ann", DANA);
    expect(await ann.thread()).toMatchObject({ status: "idle", interrupts: {} });

    const late = await ann({
      messages: [HI, result("b", "red")],
      resume: deciding(first, { approved: true }),
    });
    expect(late.last.outcome).toEqual({ type: "success" });
    expect(late.snapshot.at(-1).name).toBe("Dana");

    model.script("Welcome.");
    await ann({ messages: [user("Thanks")] });
    expect(read().slice(2)).toEqual([
      "teal",
      expect.stringContaining("did not return a result"),
      "Error: the run ended before this tool ran.",
      DANA_READ,
      "Thanks",
    ]);
    expect(refund).not.toHaveBeenCalled();
  });

  test("waits for a run in flight, and follows its reply", async () => {
    const { b4, ann, model } = await startApp();
    const held = heldStep();
    model.script(held.step);
    const run = ann({ messages: [HI] });
    await held.began;

    const appended = b4.append("ann", DANA);
    held.finish();
    await Promise.all([run, appended]);
    expect(await ann.texts()).toEqual(["Hi", "Late.", DANA.content]);
  });

  test("is refused if the thread stays busy", async () => {
    const { b4, ann, model } = await startApp({ server: { leaseMs: 600 } });
    const held = heldStep();
    model.script(held.step);
    const run = ann({ messages: [HI] });
    await held.began;

    await expect(b4.append("ann", DANA)).rejects.toMatchObject({ code: "run_in_flight" });
    held.finish();
    await run;
    expect(await ann.texts()).toEqual(["Hi", "Late."]);
  });

  test("does not make a message that the provider refuses poison the thread", async () => {
    const strict = ({ messages }) =>
      messages.some(({ content }) => content === "Hi") ? new ModelError("refused") : "Fine.";
    const { b4, ann, model, read } = await afterReply(strict);
    await b4.append("ann", DANA);
    model.script(strict, strict);

    expect((await ann({ messages: [user("Thanks")] })).text).toBe("Fine.");
    expect(read()).toEqual([expect.stringContaining("Left out"), DANA_READ, "Thanks"]);
  });

  test.each([
    ["nobody", DANA, "thread_not_found", /no such thread/],
    [undefined, DANA, "invalid_envelope", /thread's id/],
    ["ann", undefined, "invalid_envelope", /message is not valid/],
    ["ann", { ...DANA, author: " " }, "invalid_envelope", /author/],
    ["ann", { ...DANA, author: "D".repeat(257) }, "invalid_envelope", /author/],
    ["ann", { ...DANA, content: "" }, "invalid_envelope", /content/],
    ["ann", { ...DANA, content: "x".repeat(2001) }, "payload_too_large", /bodyBytes/],
  ])("refuses bad input, and stores nothing (%#)", async (threadId, message, code, words) => {
    const { b4, ann } = await afterReply("Hello.", { server: { agui: { limits: { bodyBytes: 2000 } } } });
    await expect(b4.append(threadId, message)).rejects.toMatchObject({
      code,
      message: expect.stringMatching(words),
    });
    expect(await ann.texts()).toEqual(["Hi", "Hello."]);
    expect(await ann.thread("nobody")).toBe(404);
  });
});

test("an app's graph keeps its own messages, gains the person's, and its reply records its model", async () => {
  const seen = [];
  const llm = new FakeListChatModel({ responses: ["Hello.", "Welcome."] });
  const compiled = new StateGraph(MessagesAnnotation)
    .addNode("reply", async ({ messages }) => {
      seen.push(contents(messages));
      return { messages: [await llm.invoke(messages), new SystemMessage("The graph's note")] };
    })
    .addEdge(START, "reply")
    .compile();
  const { b4, ann } = await startApp({
    routes: { "/chat": route(graph(compiled)) },
    server: { agui: { clientTools: [] } },
  });
  await ann({ messages: [HI], tools: [] });
  await b4.append("ann", DANA);
  await ann({ messages: [user("Thanks")], tools: [] });

  expect(seen[1]).toEqual(["Hi", "Hello.", "The graph's note", DANA_READ, "Thanks"]);
  const [{ messages }] = (await b4.export({ principalId: "ann" })).threads;
  expect(messages[1]).toMatchObject({ content: "Hello.", model: expect.stringContaining("Fake") });
});

describe("pause", () => {
  test("stores messages on every replica, and after unpause the next request has the model read them", async () => {
    const storage = memoryStorage();
    const { ann, model, read } = await afterReply("Hello.", { storage });
    const { b4: other } = await startApp({ storage });
    await other.pause("ann");

    const waiting = user("Anyone?");
    expect((await ann({ messages: [HI, waiting] })).types).toEqual(EMPTY_RUN);
    expect((await ann({ messages: [HI, waiting] })).types).toEqual(EMPTY_RUN);
    await other.append("ann", DANA);
    await ann({ messages: [user("And the other?", "other")] });
    await other.unpause("ann");
    await ann({});
    expect(model.requests).toHaveLength(1);

    model.script("That too.");
    expect((await ann({ messages: [user("And the other?", "other")] })).text).toBe("That too.");
    expect(read()).toEqual(["Hi", "Hello.", "Anyone?", DANA_READ, "And the other?"]);
  });

  test("onMessage still sees each message", async () => {
    const onMessage = ({ content }) => ({ content: content.replace("4242", "****") });
    const { b4, ann } = await afterReply("Hello.", { hooks: { onMessage } });
    await b4.pause("ann");
    await ann({ messages: [user("Card 4242")] });
    await ann({ messages: [user("Hi 4242", "hi")] });
    expect((await ann.texts()).slice(2)).toEqual(["Card ****", "Hi ****"]);
  });

  test("a regeneration keeps the reply, and an edit is added", async () => {
    const { b4, ann } = await afterReply();
    await b4.pause("ann");

    expect((await ann({ messages: [HI] })).text).toBe("Hello.");
    const edited = await ann({ messages: [user("Hey", "hi")] });
    expect(contents(edited.snapshot)).toEqual(["Hi", "Hello.", "Hey"]);
  });

  test("answers and approvals are stored, and acted on only after unpause", async () => {
    const { b4, ann, first, model, refund, read } = await afterReply({
      calls: [...ASK.calls, ...REFUND.calls],
    });
    await b4.pause("ann");
    await ann({ messages: [result("a", "teal")], resume: deciding(first, { approved: true }) });
    await ann({ messages: [HI] });
    expect(refund).not.toHaveBeenCalled();

    await b4.unpause("ann");
    model.script("Done.");
    await ann({ messages: [user("Well?")] });
    expect(read().slice(2)).toEqual(["teal", "refunded", "Well?"]);
  });

  test("an approval that comes with a message runs no tool", async () => {
    const { b4, ann, first, refund } = await afterReply(REFUND);
    await b4.pause("ann");
    await ann({ messages: [user("Yes, but")], resume: deciding(first, { approved: true }) });

    expect((await ann.texts()).slice(2)).toEqual(["Error: the run ended before this tool ran.", "Yes, but"]);
    expect(refund).not.toHaveBeenCalled();
  });

  test("a tool can pause its own thread, and that run still ends with a reply", async () => {
    const escalate = tool({
      description: "Escalate",
      run: (_input, { threadId }) => b4.pause(threadId).then(() => "ok"),
    });
    const { b4, ann, model } = await startApp({ tools: { escalate } });
    model.script({ calls: [{ name: "escalate" }] }, "A person will answer.");

    expect((await ann({ messages: [HI] })).text).toBe("A person will answer.");
    expect((await ann({ messages: [user("Thanks")] })).types).toEqual(EMPTY_RUN);
  });

  test.each(["pause", "unpause"])("%s refuses a thread that does not exist", async (method) => {
    const { b4 } = await startApp();
    await expect(b4[method]("nobody")).rejects.toMatchObject({ code: "thread_not_found" });
    await expect(b4[method]("")).rejects.toMatchObject({ code: "invalid_envelope" });
  });
});
