// Waits beside an app's own call store, and through retention and erasure.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { App } from "@b4run/core/setup";
import { agent, createMemoryClientToolCallStore, tool } from "@b4run/sdk";
import { createSqliteClientToolCallStore, sqliteStorage } from "@b4run/sqlite-storage";
import { scriptedModel } from "@b4run/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { bank, durable, HOUR, openShop, shown } from "../waits/shop.ts";
import { newFolder } from "./targets.ts";

/** What the `b4` command does on the shop's storage. */
function operate({ clock }, server = {}) {
  const command = new App({ part: "The config", renameTool: "" });
  command.setConfig({ file: "b4.config.ts", value: { server } });
  return command.operate(clock.storage);
}

describe("with an app's own call store", () => {
  function onTheSameFile(dir: string) {
    const store = createSqliteClientToolCallStore({ path: join(dir, "threads.sqlite") });
    onTestFinished(() => store.close());
    return store;
  }

  test.each([
    ["elsewhere", createMemoryClientToolCallStore],
    ["on storage's own table", onTheSameFile],
  ])("%s, a tool waits across a deploy, and the store is given none of it", async (_, newStore) => {
    const dir = newFolder();
    const clientToolStore = newStore(dir);
    const issue = vi.spyOn(clientToolStore, "issue");
    const { tokens, start } = bank();
    const price = vi.fn(() => 40);
    const refund = durable(async (_input, context) => [
      await context.step("price", price),
      await context.callClient("signature", { tool: "sign", input: {} }),
      await context.waitFor("bank", { start }),
      await context.sleep("cool-off", HOUR),
    ]);
    const shop = await openShop(refund, {
      storage: sqliteStorage({ dir }),
      server: { agui: { clientToolStore } },
    });
    const ann = shop.client({ tools: { sign: { handler: () => "Ann" } } });
    await ann.say("Refund it");
    await shop.deploy();
    expect([await shop.answer(tokens[0], "paid"), await shop.answer(tokens[0], "twice")]).toEqual([202, 200]);
    await shop.clock.advance(HOUR);

    expect((await shown(ann)).at(-1)).toBe('Read: [40,"Ann","paid",null]');
    expect([price.mock.calls.length, issue.mock.calls, shop.logs]).toEqual([1, [], []]);
  });

  test("a webhook that comes while a client's call is being issued costs neither of them", async () => {
    const clientToolStore = createMemoryClientToolCallStore();
    const { tokens, start } = bank();
    const refund = durable((_input, { waitFor }) => waitFor("bank", { start }));
    const model = scriptedModel();
    model.script({ calls: [{ name: "refund" }] }, { calls: [{ name: "pick" }] });
    const shop = await openShop(refund, {
      routes: { "/chat": { agent: agent({ model }), tools: { refund } } },
      server: { agui: { clientToolStore } },
    });
    const ann = shop.client({ tools: { pick: {} } });
    await ann.say("Refund it");

    const issue = clientToolStore.issue.bind(clientToolStore);
    clientToolStore.issue = async (call) => {
      const request = { method: "POST", headers: { "content-type": "application/json" }, body: '"paid"' };
      await shop.fetch(new Request(`http://localhost/waits/${tokens[0]}`, request));
      return issue(call);
    };
    expect((await ann.say("Pick one")).pending).toMatchObject([{ name: "pick" }]);
    await shop.clock.settle();
    expect(await clientToolStore.listOutstanding(ann.threadId)).toMatchObject([{ name: "pick" }]);
    expect(await shown(ann)).toContain("paid");
  });
});

describe("retention", () => {
  async function prune(shop) {
    await sleep(5);
    return (await (await operate(shop, { threadRetentionMs: 1, agui: { toolCallRetentionMs: 1 } })).prune())
      .threads;
  }

  test("spares a wait that the user has chatted past, with its steps, until its turn has ended", async () => {
    const { tokens, start } = bank();
    const price = vi.fn(() => 40);
    const shop = await openShop(
      durable(async (_input, context) => {
        await context.step("price", price);
        await context.waitFor("bank", { start, timeoutMs: 9 * HOUR });
        await context.sleep("cool-off", HOUR);
      }),
    );
    const ann = shop.client();
    await ann.say("Refund it");
    await ann.say("Any news?");
    await shop.clock.advance(HOUR);
    expect(await prune(shop)).toBe(0);
    expect([await shop.answer(tokens[0], "paid"), await prune(shop)]).toEqual([202, 0]);

    await shop.clock.advance(HOUR);
    expect([(await shown(ann)).at(-1), price.mock.calls.length]).toEqual(["There is news.", 1]);
    expect([await prune(shop), await shop.answer(tokens[0], "paid")]).toEqual([1, 404]);
  });

  test("spares a timer that has fired and waits for its requester to come back", async () => {
    const napping = durable((_input, context) => context.sleep("nap", HOUR).then(() => "awake"));
    const shop = await openShop(napping, { authenticate: () => ({ id: "ann" }) });
    const ann = shop.client();
    await ann.say("Refund it");
    await shop.clock.advance(2 * HOUR);
    expect(await prune(shop)).toBe(0);
    expect((await ann.retry()).text).toBe("Read: awake");
  });

  test("spares a call to the page only until it expires", async () => {
    const shop = await openShop(
      durable((_input, { callClient }) => callClient("sign", { tool: "sign", input: {} })),
    );
    await shop.client({ tools: { sign: {} } }).say("Refund it");
    expect(await prune(shop)).toBe(0);
    await shop.clock.advance(HOUR);
    expect(await prune(shop)).toBe(1);
  });
});

test("erasing a guest ends their work on someone else's thread, and takes it out of the inbox", async () => {
  const run = vi.fn(() => "refunded");
  const shop = await openShop(
    tool({ description: "Refunds", approval: { by: ({ approver }) => approver.id === "meg" }, run }),
    {
      authenticate: ({ headers }) => ({ id: headers.get("x-user") }),
      restore: ({ id }) => ({ id }),
      threadAccess: () => true,
    },
  );
  const as = (name: string) => shop.client({ threadId: "shared", headers: { "x-user": name } });
  await as("bob").say("Hi");
  await as("ann").say("Refund it");
  expect(await as("meg").inbox()).toMatchObject([{ requesterId: "ann" }]);

  expect(await (await operate(shop)).erase({ principalId: "ann" })).toMatchObject({ threads: 0 });
  await shop.clock.settle();
  const { wakeUps } = await shop.clock.storage.open();
  expect([await as("meg").inbox(), await wakeUps.list("shared")]).toEqual([[], []]);
  expect((await as("bob").say("Still there?")).text).toBe("Read: Still there?");
  expect(run).not.toHaveBeenCalled();
});
