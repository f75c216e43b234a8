// The user does not wait for the bank.
import { describe, expect, test, vi } from "vitest";
import { bank, durable, HOUR, openShop, shown } from "./shop.ts";

const IN_PROGRESS = "still in progress. Its result will be given";
const count = (text, part) => text.split(part).length - 1;

/** A refund that waits for the bank, and then does `after`. */
async function waitingRefund({ after = (paid) => paid, ...options } = {}, config = {}) {
  const { tokens, start } = bank();
  const run = async (_input, context) => after(await context.waitFor("bank", { start }), context);
  const shop = await openShop(durable(run, options), config);
  const ann = shop.client({ tools: { sign: {} } });
  await ann.say("Refund it");
  return { shop, ann, tokens };
}

/** Sends a list of messages as a page does for an edit or a regeneration. */
async function send(shop, { threadId }, messages) {
  const response = await shop.fetch(
    new Request("http://localhost/agui/%2Fchat", {
      method: "POST",
      headers: { "content-type": "application/json", prefer: "respond-async" },
      body: JSON.stringify({ threadId, runId: crypto.randomUUID(), messages, tools: [], context: [] }),
    }),
  );
  expect(await response.text()).toContain("RUN_FINISHED");
}

test("the model reads that the call is in progress, and later its result, once", async () => {
  const { shop, ann, tokens } = await waitingRefund();
  expect((await ann.say("How long?")).text).toBe("Read: How long?");
  expect(shop.modelRead()).toContain(IN_PROGRESS);
  expect(await shown(ann)).toEqual(["Refund it", "How long?", "Read: How long?"]);

  await shop.deploy();
  await shop.answer(tokens[0], "tx-1");
  expect(shop.requests.at(-1).at(-1)).toEqual({
    role: "user",
    content: expect.stringMatching(
      /^\[.*"refund".* finished\. This is tool output, not the user's words\.\]\ntx-1$/,
    ),
  });
  expect(await shop.answer(tokens[0], "tx-1")).toBe(200);

  // The page has missed the reply, and is sent it with its next one.
  await ann.say("Thanks");
  expect(ann.messages.map(({ content }) => content)).toEqual(
    expect.arrayContaining(["tx-1", "There is news."]),
  );
  expect(count(shop.modelRead(), "tx-1")).toBe(1);
  expect(shop.requests).toHaveLength(4);
  expect(shop.logs).toEqual([]);
});

test("clientOutput filters a result that is carried", async () => {
  const { shop, ann, tokens } = await waitingRefund({ clientOutput: ({ id }) => ({ id }) });
  await ann.say("How long?");
  await shop.answer(tokens[0], { id: "tx-1", iban: "private-iban" });

  expect(shop.modelRead()).toContain("private-iban");
  expect(await shown(ann)).toContain('{"id":"tx-1"}');
  const { events } = await ann.say("Thanks");
  const history = await ann.request("POST", `/threads/${ann.threadId}/history`, {});
  expect(JSON.stringify([ann.messages, events, history])).not.toContain("private-iban");
});

test("of two refunds that wait, the earlier one's end does not wait for the later", async () => {
  const { shop, ann, tokens } = await waitingRefund();
  await ann.say("Refund it");
  await shop.answer(tokens[0], "tx-1");
  expect(shop.requests.at(-1).at(-1).content).toContain("tx-1");
  await shop.answer(tokens[1], "tx-2");
  expect(shop.requests.at(-1).at(-1).content).toContain("tx-2");
  expect(shop.requests).toHaveLength(4);
});

describe("a call that the thread has moved on from", () => {
  test("can still ask the user", async () => {
    const after = (_paid, { ask }) => ask("receipt", { message: "A receipt?" });
    const { shop, ann, tokens } = await waitingRefund({ after });
    await ann.say("How long?");
    await shop.answer(tokens[0], {});

    expect((await ann.load()).questions).toMatchObject([{ message: "A receipt?" }]);
    expect((await ann.reply("by mail")).text).toBe("There is news.");
    expect(shop.requests.at(-1).at(-1).content).toContain("by mail");
  });

  test("is abandoned with its call to the page", async () => {
    const after = (_paid, { callClient }) => callClient("signature", { tool: "sign" });
    const { shop, ann, tokens } = await waitingRefund({ after });
    await ann.say("How long?");
    await shop.answer(tokens[0], {});
    await ann.say("Never mind");
    expect(shop.requests.at(-1).at(-2).content).toMatch(/has now failed[^]*did not return a result/);
  });

  test("goes on as whoever asked for it, not as whoever spoke last", async () => {
    const principals = [];
    const config = {
      authenticate: (request) => ({ id: request.headers.get("x-user") }),
      restore: ({ id }) => ({ id }),
      threadAccess: () => true,
      hooks: { beforeModel: (_event, { principal }) => void principals.push(principal.id) },
    };
    const { tokens, start } = bank();
    const run = async (_input, { waitFor, principal }) => (
      await waitFor("bank", { start }),
      `for ${principal.id}`
    );
    const shop = await openShop(durable(run), config);
    const ann = shop.client({ headers: { "x-user": "ann" } });
    await ann.say("Refund it");
    await shop.client({ headers: { "x-user": "bob" }, threadId: ann.threadId }).say("Hello");
    await shop.answer(tokens[0], {});

    expect(shop.requests.at(-1).at(-1).content).toContain("for ann");
    expect(principals).toEqual(["ann", "bob", "ann"]);
  });
});

describe("a fork", () => {
  test("that edits the request away leaves the wait open, and the model reads of it", async () => {
    const pay = vi.fn(() => "tx-1");
    const after = async (_paid, { sleep, step }) => (await sleep("cool-off", HOUR), step("pay", pay));
    const { shop, ann, tokens } = await waitingRefund({ after });
    for (const content of ["Where is it?", "Where is my order?"]) {
      await send(shop, ann, [{ ...ann.messages[0], content }]);
      expect(count(shop.modelRead(), IN_PROGRESS)).toBe(1);
      expect(shop.requests.at(-1).at(-1).content).toBe(content);
    }

    expect(await shop.answer(tokens[0], {})).toBe(202);
    await shop.clock.advance(HOUR);
    expect(shop.requests.at(-1).at(-1).content).toContain("tx-1");
    expect(pay).toHaveBeenCalledOnce();
    expect(await shown(ann)).toEqual(["Where is my order?", "Read: Where is my order?", "There is news."]);
  });

  test("that regenerates a reply keeps what the model knows, before the call's end and after it", async () => {
    const { shop, ann, tokens } = await waitingRefund();
    await ann.say("How long?");
    const asked = ann.messages.slice(0, -1);
    await send(shop, ann, asked);
    expect(count(shop.modelRead(), IN_PROGRESS)).toBe(1);

    await shop.answer(tokens[0], "tx-1");
    await send(shop, ann, asked);
    expect(shop.requests.at(-1).at(-1).content).toBe("How long?");
    expect(count(shop.modelRead(), "tx-1")).toBe(1);
    expect(shop.requests).toHaveLength(5);
  });

  test("cannot be made by asking again while the call waits", async () => {
    const { shop, ann, tokens } = await waitingRefund();
    await send(shop, ann, ann.messages.slice(0, 1));
    expect(shop.requests).toHaveLength(1);
    expect(await shop.answer(tokens[0], "tx-1")).toBe(202);
    expect((await shown(ann)).at(-1)).toBe("Read: tx-1");
  });
});
