import { cpSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { tool } from "@b4run/sdk";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { describe, expect, test } from "vitest";
import { newFolder } from "../storage/targets.ts";
import { ADA, calls, hang, repliesIn, restore, untilAborted, World } from "./support.ts";

/** Each server dies while its model thinks. */
async function crashTimes(world, count) {
  for (let crashes = 0; crashes < count; crashes++) {
    const before = world.model.requests.length;
    world.model.script(hang);
    const server = await world.serve();
    await world.untilModelCalls(before + 1);
    await server.crash();
  }
}

async function crashedTurn(options?, client?) {
  const world = new World();
  const first = await world.serve(options);
  world.model.script(hang);
  await world.begin(first.client(client));
  await first.crash();
  return world;
}

describe("after a crash", () => {
  test("the turn finishes by itself with its props, context and client tools, and then keeps none of them", async () => {
    const context = [{ description: "Page", value: "Orders" }];
    const world = await crashedTurn({}, { props: { plan: "gold" }, context, tools: { confirm: {} } });
    world.model.script(calls("whoami"), "Done.");

    const next = await world.serve();
    await world.clock.settle();

    expect(await repliesIn(next.client())).toEqual(["Done."]);
    expect(world.seen).toMatchObject([{ props: { plan: "gold" } }]);
    expect(world.model.requests[1]).toEqual(world.model.requests[0]);
    expect(JSON.stringify(world.model.requests[1])).toMatch(/Orders.*client_confirm|client_confirm.*Orders/s);
    expect(await next.work()).toEqual([]);
  });

  test("a turn that would have ended with its connection waits for its client's retry", async () => {
    const world = await crashedTurn({ server: { agui: {} } });
    const next = await world.serve();
    await world.clock.advance(60_000);
    expect(world.model.requests).toHaveLength(1);
    expect(await next.work()).toEqual([]);
  });

  test("a turn that the user has moved on from is not taken up", async () => {
    const world = await crashedTurn();
    const idle = await world.serve({ server: { maxBackgroundRuns: 0, agui: {} } });
    world.model.script(hang, "Unasked");
    await world.begin(idle.client());
    await idle.crash();

    const next = await world.serve();
    await world.clock.settle();
    expect(world.model.requests).toHaveLength(2);
    expect(await next.work()).toEqual([]);
  });

  test("a turn that was cancelled while its dead server still held it is not taken up", async () => {
    const world = new World();
    const first = await world.serve();
    world.model.script(hang, "Unasked");
    await world.begin(first.client());
    const lapse = await first.crash({ lapses: false });

    const idle = await world.serve({ server: { maxBackgroundRuns: 0 } });
    const stored = await idle.work();
    const cancelling = idle.client().request("POST", "/threads/t/cancel", {});
    await expect.poll(() => idle.work()).not.toEqual(stored);
    // It dies too, so only what it has stored can stop the turn.
    await idle.crash({ lapses: false });
    await cancelling.catch(() => {});
    await lapse();

    const next = await world.serve();
    await world.clock.settle();
    expect(world.model.requests).toHaveLength(1);
    expect(await next.work()).toEqual([]);
  });

  test("a turn whose route is gone is tried less often, and goes on when the route is back", async () => {
    const world = await crashedTurn();
    const without = await world.serve({ route: "/other" });
    await world.clock.settle();
    for (let leases = 0; leases < 10; leases++) await world.clock.advance(15_000);
    expect(world.logs.filter(({ code }) => code === "route_not_found")).toHaveLength(3);
    await without.close();

    world.model.script("Done.");
    const restored = await world.serve();
    await world.clock.advance(900_000);
    expect(await repliesIn(restored.client())).toEqual(["Done."]);
  });
});

describe("a turn that keeps killing its server", () => {
  test("is taken up three times, then ends with an error, and the thread takes a new message", async () => {
    const world = await crashedTurn();
    await crashTimes(world, 3);
    world.model.script("Hello again.");

    const last = await world.serve();
    await world.clock.settle();
    expect(world.model.requests).toHaveLength(4);
    expect(await last.client().request("GET", "/threads/t")).toMatchObject({ status: "error" });
    expect(world.logs).toContainEqual(expect.objectContaining({ threadId: "t", outcome: "recovery_failed" }));
    expect(await last.work()).toEqual([]);
    expect((await last.client().say("Hello?")).text).toBe("Hello again.");
  });

  test("ends too if it is an idempotent tool that kills it", async () => {
    const world = new World();
    let starts = 0;
    const tools = {
      bomb: tool({
        description: "Kills",
        idempotent: true,
        run: (_input, { signal }) => (starts++, untilAborted(signal)),
      }),
    };
    world.model.script(calls("bomb"));
    for (let server = 1; server <= 4; server++) {
      const doomed = await world.serve({ tools });
      if (server === 1) await world.begin(doomed.client());
      await expect.poll(() => starts).toBe(server);
      await doomed.crash();
    }

    const last = await world.serve({ tools });
    await expect.poll(() => last.work()).toEqual([]);
    expect(starts).toBe(4);
  });

  test("gets three more tries after each commit", async () => {
    const world = await crashedTurn();
    await crashTimes(world, 2);
    world.model.script(calls("whoami"), hang);
    const progressing = await world.serve();
    await world.untilModelCalls(5);
    await progressing.crash();
    await crashTimes(world, 2);

    world.model.script("Done.");
    const last = await world.serve();
    await world.clock.settle();
    expect(await repliesIn(last.client())).toEqual(["Done."]);
    expect(world.seen).toHaveLength(1);
  });
});

test.each(["crash", "close"])(
  "after a %s, a durable tool goes on even if its run was tied to a connection",
  async (end) => {
    const world = new World();
    const steps = [];
    const ship = (send) =>
      tool({
        description: "Ships an order",
        durable: true,
        async run(_input, { step, signal }) {
          await step("pack", () => steps.push("pack"));
          return step("send", () => (steps.push("send"), send(signal)), { idempotent: true });
        },
      });
    const first = await world.serve({ tools: { ship: ship(untilAborted) }, server: { agui: {} } });
    world.model.script(calls("ship"), "Shipped.");
    await world.begin(first.client());
    await expect.poll(() => steps).toEqual(["pack", "send"]);
    await first[end]({ graceMs: 0 });

    const next = await world.serve({ tools: { ship: ship(() => "Sent") } });
    await expect.poll(() => repliesIn(next.client())).toEqual(["Shipped."]);
    expect(steps).toEqual(["pack", "send", "send"]);
  },
);

test("a page's run that took in the world's answer is taken up, as the run that it stood in for would be", async () => {
  const world = new World();
  const agui = { clientTools: ["/chat"], onDisconnect: "cancel" };
  const first = await world.serve({ server: { agui, followWaitsMs: 0, maxBackgroundRuns: 0 } });
  world.model.script(calls("bank"), hang, "Paid.");
  const page = first.client();
  await page.say("Pay");
  await first.resolve(world.tokens[0], "ok");
  await world.begin(page);
  await first.crash();

  const next = await world.serve({ server: { agui } });
  await expect.poll(() => repliesIn(next.client())).toEqual(["Paid."]);
});

test("graceful stops hand a turn on, however many there are", async () => {
  const world = new World();
  for (let deploy = 1; deploy <= 6; deploy++) {
    world.model.script(hang);
    const server = await world.serve();
    if (deploy === 1) await world.begin(server.client());
    await world.untilModelCalls(deploy);
    await server.close({ graceMs: 0 });
  }

  world.model.script("Done.");
  const last = await world.serve();
  await world.clock.settle();
  expect(await repliesIn(last.client())).toEqual(["Done."]);
});

test("a turn that 0.1.0 left unfinished is left alone", async () => {
  const dir = newFolder();
  cpSync(join(import.meta.dirname, "../fixtures/0.1.0/sqlite"), dir, { recursive: true });
  {
    // As a kill leaves it: the user's message, no reply, and a lease that has lapsed.
    using old = new DatabaseSync(join(dir, "threads.sqlite"));
    old.exec(`DELETE FROM b4_checkpoints WHERE thread_id = 'state' AND sequence > 1;
      INSERT INTO b4_leases (thread_id, token, run_id, cancel_requested, expires_at) VALUES ('state', 'old', 'r', 0, 1)`);
  }
  const world = new World({ storage: sqliteStorage({ dir }), authenticate: () => null, restore });
  world.model.script("Done.");

  const page = (await world.serve()).client({ threadId: "state", principal: ADA });
  await world.clock.advance(86_400_000);
  expect(world.model.requests).toEqual([]);

  await page.load();
  expect((await page.retry()).text).toBe("Done.");
});
