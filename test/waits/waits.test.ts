// What each kind of wait gives the tool.
import { ToolError } from "@b4run/sdk";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { bank, durable, HOUR, openShop, shown } from "./shop.ts";

/** A tool that returns what its wait gave, or the code of what it threw. */
const reporting = (wait, rest) =>
  durable(
    (_input, context) => wait(context).catch((error) => (ToolError.is(error) ? error.code : error)),
    rest,
  );

describe("ask", () => {
  const amount = z.object({ usd: z.number().refine((usd) => usd % 5 === 0) });
  const asking = reporting(({ ask }) => ask("amount", { message: "How much?", schema: amount }));

  test("asks again until the answer passes the schema, refinements included", async () => {
    const ann = (await openShop(asking)).client();
    const question = { message: "How much?", call: { name: "refund" }, schema: { required: ["usd"] } };
    expect((await ann.say("Refund it")).questions).toMatchObject([question]);
    expect((await ann.reply({ usd: "ten" })).questions).toMatchObject([question]);
    expect((await ann.reply({ usd: 11 })).questions).toMatchObject([question]);
    expect((await ann.reply({ usd: 10 })).text).toBe('Read: {"usd":10}');
  });

  test("throws in the tool when the user cancels", async () => {
    const ann = (await openShop(asking)).client();
    await ann.say("Refund it");
    expect((await ann.dismiss()).text).toBe("Read: cancelled");
  });

  test("holds a new message back, and refuses an answer that is too large", async () => {
    const shop = await openShop(asking, { server: { agui: { limits: { resultBytes: 30 } } } });
    const ann = shop.client();
    await ann.say("Refund it");
    await expect(shop.client({ threadId: ann.threadId }).say("Hi")).rejects.toMatchObject({
      code: "resume_required",
    });
    await expect(ann.reply({ usd: 10, note: "x".repeat(30) })).rejects.toMatchObject({ status: 413 });
    await ann.load();
    expect((await ann.reply({ usd: 10 })).text).toBe('Read: {"usd":10}');
  });
});

describe("callClient", () => {
  const signing = reporting(({ callClient }) =>
    callClient("signature", { tool: "sign", input: { usd: 40 } }),
  );
  const fails = () => Promise.reject(new Error("No pen"));

  test.each([
    ["fails", { sign: { handler: fails } }, {}],
    ["is not on the page", {}, {}],
    ["takes other arguments", { sign: { parameters: { type: "object", required: ["eur"] } } }, {}],
    ["is denied", { sign: {} }, { permissions: { deny: { clientTool: ["sign"] } } }],
  ])("throws in the tool if the page's tool %s", async (_name, tools, config) => {
    const ann = (await openShop(signing, config)).client({ tools });
    expect((await ann.say("Refund it")).text).toBe("Read: client_error");
  });

  test("is history once answered, which the page resends without a warning", async () => {
    const shop = await openShop(signing);
    const ann = shop.client({ tools: { sign: { handler: () => "Ann" } } });
    expect((await ann.say("Refund it")).text).toBe("Read: Ann");
    expect((await ann.say("Thanks")).text).toBe("Read: Thanks");
    expect(shop.modelRead()).not.toContain("sign");
    expect(shop.logs).toEqual([]);
  });

  test.each([
    ["a new message", (ann) => ann.say("Never mind")],
    ["its expiry", async (ann, clock) => (await clock.advance(HOUR), ann.retry())],
  ])("is abandoned by %s, and so is the tool's call", async (_name, moveOn) => {
    const shop = await openShop(signing);
    const ann = shop.client({ tools: { sign: {} } });
    await ann.say("Refund it");
    await moveOn(ann, shop.clock);
    expect(shop.requests.at(-1)[2].content).toContain("did not return a result");
  });
});

describe("waitFor", () => {
  test("takes an answer that comes before start has returned", async () => {
    const start = ({ token }) => ann.resolve(token, "early");
    const ann = (await openShop(reporting(({ waitFor }) => waitFor("bank", { start })))).client();
    expect((await ann.say("Refund it")).text).toBe("Read: early");
  });

  test("times out, by default after seven days, and the tool's own limit does not count the wait", async () => {
    const { tokens, start } = bank();
    const shop = await openShop(reporting(({ waitFor }) => waitFor("bank", { start }), { timeoutMs: HOUR }));
    const ann = shop.client();
    await ann.say("Refund it");
    await shop.clock.advance(167 * HOUR);
    expect(shop.requests).toHaveLength(1);
    await shop.clock.advance(HOUR);
    expect((await shown(ann)).at(-1)).toBe("Read: timeout");
    expect(await shop.answer(tokens[0], {})).toBe(410);
  });

  test("keeps the token out of what a failing start throws", async () => {
    const start = vi.fn(({ url }) => Promise.reject(new Error(`POST ${url} failed`)));
    const shop = await openShop(
      durable((_input, { waitFor }) => waitFor("bank", { start })),
      { server: { publicUrl: "https://shop.example" } },
    );
    await shop.client().say("Refund it");
    expect(shop.logs).toEqual(["A tool threw POST https://shop.example/waits/[token] failed"]);
    expect(await shop.answer(start.mock.calls[0][0].token, {})).toBe(410);
  });
});

test("progress reaches the page and not the model, and a flood of it is thinned to its latest", async () => {
  const run = (_input, { progress }) => {
    for (let row = 1; row <= 5000; row++) progress({ label: `row ${row}` });
    progress({ label: "x".repeat(20_000) });
    return "done";
  };
  const shop = await openShop(durable(run, { durable: false }));
  const rows = JSON.stringify((await shop.client().say("Refund it")).events).match(/row \d+/g);

  expect(rows.length).toBeLessThan(200);
  expect(rows.at(-1)).toBe("row 5000");
  expect(shop.modelRead()).not.toContain("row");
  expect(shop.logs).toEqual([expect.stringContaining("progress was left out")]);
});
