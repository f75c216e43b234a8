// A durable tool is run again from its top, and nothing that it has finished happens twice.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createMemoryClientToolCallStore, tool, ToolError } from "@b4run/sdk";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { bank, durable, hanging, HOUR, openShop, shown } from "./shop.ts";

const go = { message: "Go on?" };

function onDisk() {
  const dir = mkdtempSync(join(tmpdir(), "b4-steps-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return { storage: sqliteStorage({ dir }) };
}

test.each([
  ["on SQLite", onDisk],
  [
    "beside an app's own call store",
    () => ({ server: { agui: { clientToolStore: createMemoryClientToolCallStore() } } }),
  ],
])("a refund passes every kind of wait with a restart at each, %s", async (_where, settings) => {
  const price = vi.fn(() => ({ usd: 40, margin: "private-margin" }));
  const { tokens, start } = bank();
  const shop = await openShop(
    durable(async (_input, { step, ask, callClient, waitFor, sleep }) => {
      const { usd } = await step("price", price);
      const method = await ask("method", { message: "Card or credit?", schema: z.enum(["card", "credit"]) });
      const signature = await callClient("signature", { tool: "sign", input: { usd } });
      const { id } = await waitFor("bank", { start });
      await sleep("cool-off", HOUR);
      return `${usd} by ${method}, signed ${signature}, as ${id}`;
    }),
    settings(),
  );
  const ann = shop.client({ tools: { sign: {} } });

  expect((await ann.say("Refund it")).questions).toMatchObject([{ message: "Card or credit?" }]);
  await shop.deploy();
  const [signing] = (await ann.reply("card")).pending;
  expect(signing).toMatchObject({ name: "sign", args: { usd: 40 } });
  await shop.deploy();
  await ann.answer(signing.id, "Ann");
  await shop.deploy();
  expect(await shop.answer(tokens[0], { id: "tx-1" })).toBe(202);
  await shop.deploy();
  expect(shop.requests).toHaveLength(1);
  await shop.clock.advance(HOUR);

  expect((await shown(ann)).at(-1)).toBe("Read: 40 by card, signed Ann, as tx-1");
  expect(price).toHaveBeenCalledOnce();
  expect(tokens).toHaveLength(1);
  expect(shop.requests.at(-1).map(({ role }) => role)).toEqual(["user", "assistant", "tool"]);
  expect(JSON.stringify([shop.requests, ann.messages])).not.toContain("private-margin");
  expect(shop.logs).toEqual([]);
});

describe("a crash", () => {
  async function cutOff(run) {
    const { began, work } = hanging();
    const cut = vi.fn(() => "done").mockImplementationOnce(work);
    const before = vi.fn();
    const shop = await openShop(
      durable(async (_input, context) => (await context.step("before", before), run(context, cut))),
    );
    const ann = shop.client();
    void ann.say("Refund it");
    await began;
    await shop.crash(ann.threadId);
    await shop.clock.settle();
    return { shop, cut, before, page: shop.client({ threadId: ann.threadId }) };
  }

  test("in a step ends the call as unknown, and the step does not run again", async () => {
    const { cut, page } = await cutOff(({ step }, work) => step("pay", work));
    expect((await shown(page)).at(-1)).toMatch(/^Read: .*unknown/i);
    expect(cut).toHaveBeenCalledOnce();
  });

  test("in an idempotent step runs only that step again", async () => {
    const { cut, before, page } = await cutOff(({ step }, work) => step("pay", work, { idempotent: true }));
    expect((await shown(page)).at(-1)).toBe("Read: done");
    expect(cut).toHaveBeenCalledTimes(2);
    expect(before).toHaveBeenCalledOnce();
  });

  test("in a wait's start leaves the tool waiting for the token that it gave out", async () => {
    const { shop, cut, page } = await cutOff(({ waitFor }, start) => waitFor("bank", { start }));
    expect(await shop.answer(cut.mock.calls[0][0].token, "paid")).toBe(202);
    expect((await shown(page)).at(-1)).toBe("Read: paid");
    expect(cut).toHaveBeenCalledOnce();
  });
});

test("a shutdown lets the step that is running end, and the next process begins the next", async () => {
  const { promise: began, resolve: begin } = Promise.withResolvers();
  const charge = vi.fn((signal) => (begin(), once(signal, "abort").then(() => "charged")));
  const ship = vi.fn((signal) => (signal.aborted ? "cut off" : "shipped"));
  const shop = await openShop(
    durable(async (_input, { step, signal }) => [
      await step("charge", () => charge(signal)),
      await step("ship", () => ship(signal)),
    ]),
  );
  const ann = shop.client();
  const saying = Promise.allSettled([ann.say("Refund it")]);
  await began;
  await shop.deploy();
  await saying;
  await shop.clock.settle();

  expect((await shown(ann)).at(-1)).toBe('Read: ["charged","shipped"]');
  expect(charge).toHaveBeenCalledOnce();
});

test("a tool's catch and finally do not see it wait", async () => {
  const seen = [];
  const shop = await openShop(
    durable(async (_input, { ask }) => {
      try {
        return await ask("go", go);
      } catch (error) {
        return seen.push(error);
      } finally {
        seen.push("finally");
      }
    }),
  );
  const ann = shop.client();
  await ann.say("Refund it");
  expect(seen).toEqual([]);
  expect((await ann.reply("yes")).text).toBe("Read: yes");
  expect(seen).toEqual(["finally"]);
});

test("a step gives the same value, or the same error, in every run", async () => {
  const runs = [];
  const decline = vi.fn(() => Promise.reject(new ToolError("Declined")));
  const shop = await openShop(
    durable(async (_input, { step, ask }) => {
      const date = await step("date", () => new Date(0));
      const nothing = await step("nothing", () => {});
      const declined = await step("card", decline).catch((error) => [ToolError.is(error), error.message]);
      const broken = await step("broken", () => JSON.parse("{")).catch(({ name }) => name);
      runs.push([date, nothing, declined, broken]);
      await ask("go", go);
    }),
  );
  await shop.client({ reply: true }).say("Refund it");
  const values = ["1970-01-01T00:00:00.000Z", undefined, [true, "Declined"], "SyntaxError"];
  expect(runs).toEqual([values, values]);
  expect(decline).toHaveBeenCalledOnce();
});

test("a replay repeats no change of state, no progress and no beforeTool", async () => {
  const beforeTool = vi.fn(() => ({ input: { desk: 7 } }));
  const shop = await openShop(
    durable(async ({ desk }, { ask, setState, progress }) => {
      await setState(({ count }) => ({ count: count + 1 }));
      progress({ label: "Asking" });
      await ask("go", go);
      await setState(({ count }) => ({ count: count + 10 }));
      progress({ label: "Finishing" });
      return desk;
    }),
    { hooks: { beforeTool } },
  );
  const ann = shop.client({ state: { count: 0 } });
  expect(JSON.stringify((await ann.say("Refund it")).events)).toContain("Asking");
  const { text, events } = await ann.reply(true);

  expect(text).toBe("Read: 7");
  expect(JSON.stringify(events).match(/Asking|Finishing/g)).toEqual(["Finishing"]);
  expect(ann.state).toEqual({ count: 11 });
  expect(beforeTool).toHaveBeenCalledOnce();
});

describe("side by side", () => {
  test("Promise.all goes on when its last wait ends, and its branches go on before that", async () => {
    const { tokens, start } = bank();
    const notify = vi.fn(() => "notified");
    const shop = await openShop(
      durable((_input, { waitFor, sleep, step }) =>
        Promise.all([waitFor("bank", { start }).then(() => step("notify", notify)), sleep("cool-off", HOUR)]),
      ),
    );
    const ann = shop.client();
    await ann.say("Refund it");
    await shop.answer(tokens[0], {});
    expect(notify).toHaveBeenCalledOnce();
    expect(shop.requests).toHaveLength(1);

    await shop.clock.advance(HOUR);
    expect((await shown(ann)).at(-1)).toBe('Read: ["notified",null]');
    expect(notify).toHaveBeenCalledOnce();
  });

  test("a wait that is not awaited yet holds nothing up, and may fail unheard", async () => {
    const { tokens, start } = bank();
    const notify = vi.fn();
    const shop = await openShop(
      durable(async (_input, { waitFor, step }) => {
        void waitFor("broken", { start: () => Promise.reject(new Error("Down")) });
        const paid = waitFor("bank", { start });
        await new Promise((resolve) => setTimeout(resolve, 5));
        await step("notify", notify);
        return paid;
      }),
    );
    const ann = shop.client();
    await ann.say("Refund it");
    expect(notify).toHaveBeenCalledOnce();
    await shop.answer(tokens[0], "tx-1");
    expect((await shown(ann)).at(-1)).toBe("Read: tx-1");
    expect(shop.logs).toEqual([]);
  });

  test("a race keeps its winner, though the loser ends before the tool does", async () => {
    const { tokens, start } = bank();
    const shop = await openShop(
      durable(async (_input, { waitFor, sleep }) => {
        const winner = await Promise.race([
          waitFor("bank", { start }),
          sleep("limit", HOUR).then(() => "timer"),
        ]);
        await sleep("cool-off", HOUR);
        return winner;
      }),
    );
    const ann = shop.client();
    await ann.say("Refund it");
    await shop.clock.advance(HOUR);
    await shop.answer(tokens[0], "bank");
    await shop.clock.advance(HOUR);
    expect((await shown(ann)).at(-1)).toBe("Read: timer");
  });

  test("a race's loser holds nothing up, and takes no answer once the tool has ended", async () => {
    const { tokens, start } = bank();
    const shop = await openShop(
      durable(async (_input, { waitFor, sleep }) => {
        await Promise.race([waitFor("bank", { start }), sleep("limit", HOUR)]);
        await new Promise((resolve) => setTimeout(resolve, 5));
        return "gave up";
      }),
    );
    const ann = shop.client();
    await ann.say("Refund it");
    await shop.clock.advance(HOUR);
    expect((await shown(ann)).at(-1)).toBe("Read: gave up");
    expect(await shop.answer(tokens[0], {})).toBe(410);
  });
});

describe("a deploy", () => {
  const before = durable(async (_input, { step, ask }) => [
    await step("price", () => 40),
    await ask("go", go),
  ]);

  async function answerAfter(next) {
    const shop = await openShop(before);
    const ann = shop.client();
    await ann.say("Refund it");
    await shop.deploy(next);
    return { shop, text: (await ann.reply("yes")).text };
  }

  test("may add, change and drop steps", async () => {
    const { text } = await answerAfter(
      durable(async (_input, { step }) => [await step("fee", () => 2), await step("price", () => 99)]),
    );
    expect(text).toBe("Read: [2,40]");
  });

  test("may not give a name to another kind", async () => {
    const { shop, text } = await answerAfter(durable((_input, { sleep }) => sleep("price", 1)));
    expect(text).toMatch(/^Read: Error/);
    expect(shop.logs).toEqual([expect.stringContaining('"price" was of another kind')]);
  });

  test("that makes the tool plain does not run it a second time", async () => {
    const run = vi.fn();
    const { text } = await answerAfter(tool({ description: "Refunds", idempotent: true, run }));
    expect(text).toMatch(/unknown/i);
    expect(run).not.toHaveBeenCalled();
  });
});

describe("a mistake is named in the log", () => {
  const big = () => "x".repeat(600);
  const many = (step) =>
    Promise.all(Array.from({ length: 1001 }, (_, index) => step(`s${index}`, () => index)));

  test.each([
    [
      "a name used twice",
      ({ step }) => step("a", () => 1).then(() => step("a", () => 2)),
      '"a" has a name that this call has used',
    ],
    ["no name", ({ sleep }) => sleep(1000), "needs a name"],
    ["a wait inside a step", ({ step, sleep }) => step("a", () => sleep("b", 1)), '"b" is inside a step'],
    ["a time that is no number", ({ sleep }) => sleep("a", "1h"), "must be a number of milliseconds"],
    ["a value that is not JSON", ({ step }) => step("a", () => new Uint8Array(1)), 'The value of "a" holds'],
    [
      "values that are too large together",
      ({ step }) => step("a", big).then(() => step("b", big)),
      "serverResultBytes",
    ],
    ["too many steps", ({ step }) => many(step), "a call has at most 1000"],
    [
      "a URL with no address to build it on",
      ({ waitFor }) => waitFor("a", { start: ({ url }) => url }),
      "server.publicUrl",
    ],
  ])("%s", async (_name, run, cause) => {
    const limits = { serverResultBytes: 1000 };
    const shop = await openShop(
      durable((_input, context) => run(context)),
      { server: { agui: { limits } } },
    );
    expect((await shop.client().say("Refund it")).text).toMatch(/^Read: Error/);
    expect(shop.logs).toEqual([expect.stringContaining(cause)]);
  });

  test("a step in a tool that is not durable", async () => {
    const work = vi.fn();
    const shop = await openShop(tool({ description: "Refunds", run: (_input, { step }) => step("a", work) }));
    await shop.client().say("Refund it");
    expect(shop.logs).toEqual([expect.stringContaining("Add `durable: true`")]);
    expect(work).not.toHaveBeenCalled();
  });
});
