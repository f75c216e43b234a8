import { describe, expect, test } from "vitest";
import { ADA, calls, hang, MO, repliesIn, restore, SIGN_IN, World } from "./support.ts";

const RESTORED_ADA = { principal: { id: "ada", via: "restore" }, tenantId: "acme" };
const SHARED = { ...SIGN_IN, threadAccess: () => true };

/** Ada's turn, waiting for the bank. */
async function waiting(options, serving?) {
  const world = new World(options);
  const b4 = await world.serve(serving);
  const ada = b4.client({ principal: { ...ADA, secret: "HER-TOKEN" }, props: { plan: "gold" } });
  world.model.script(calls("bank"));
  await ada.say("Refund me");
  async function pay() {
    await b4.resolve(world.tokens[0], "paid");
    await world.clock.settle();
  }
  return { world, b4, ada, pay };
}

describe("with restore", () => {
  test("a woken turn runs as the restored principal, of whom only the id and tenant were stored", async () => {
    const asked = [];
    const { world, b4, ada, pay } = await waiting({
      ...SIGN_IN,
      restore: (it) => (asked.push(it), restore(it)),
    });
    expect(JSON.stringify(await b4.work())).not.toContain("HER-TOKEN");

    world.model.script("Refunded.");
    await pay();
    expect(asked).toEqual([{ id: "ada", tenantId: "acme" }]);
    expect(world.seen).toMatchObject([{ ...RESTORED_ADA, props: { plan: "gold" } }]);
    expect(await repliesIn(ada)).toEqual(["Refunded."]);
    expect(await b4.work()).toEqual([]);
  });

  test.each([
    ["is gone", () => null],
    ["has moved to another tenant", ({ id }) => ({ id, org: "globex" })],
  ])("the work of a principal who %s is cancelled", async (_, gone) => {
    const { world, b4, ada, pay } = await waiting({ ...SIGN_IN, restore: gone });
    await pay();
    expect(world.seen).toEqual([]);
    expect(world.model.requests).toHaveLength(1);
    expect(await b4.work()).toEqual([]);

    world.model.script("It was called off.");
    await ada.say("Well?");
    expect(JSON.stringify(world.model.requests[1].messages)).toMatch(/cancelled/i);
    expect(world.seen).toEqual([]);
  });

  test.each([
    ["throws", () => Promise.reject(new Error("The users' database is down"))],
    ["gives someone else", () => MO],
  ])("while it %s, the work is neither done nor lost", async (_, broken) => {
    let current = broken;
    const { world, ada, pay } = await waiting({ ...SIGN_IN, restore: (it) => current(it) });
    await pay();
    await world.clock.advance(120_000);
    expect(world.seen).toEqual([]);
    expect(world.logs.length).toBeGreaterThan(4);

    current = restore;
    world.model.script("Refunded.");
    await world.clock.advance(15_000);
    expect(await repliesIn(ada)).toEqual(["Refunded."]);
  });

  test("a principal whom the policy has since shut out runs nothing", async () => {
    const threadAccess = ({ principal }) => principal.via === "request";
    const { world, ada, pay } = await waiting({ ...SIGN_IN, restore, threadAccess });
    await pay();
    await world.clock.advance(120_000);
    expect(world.seen).toEqual([]);

    world.model.script("Refunded.");
    expect((await ada.retry()).text).toBe("Refunded.");
  });

  test("after someone else's decision, the turn goes on as its requester, with their request", async () => {
    const world = new World({ ...SHARED, restore });
    const b4 = await world.serve({ server: { agui: { clientTools: ["/chat"] } } });
    const ada = b4.client({ principal: ADA, props: { plan: "gold" }, tools: { confirm: {} } });
    world.model.script(calls("refund"), "Refunded.");
    await ada.say("Refund me");

    const mo = b4.client({ principal: MO, props: { plan: "staff" } });
    await mo.load();
    await mo.decide("once");
    await world.clock.settle();

    expect(world.seen).toMatchObject([{ ...RESTORED_ADA, props: { plan: "gold" } }]);
    expect(world.model.requests[1].tools.map(({ name }) => name)).toContain("client_confirm");
    expect(await repliesIn(ada)).toEqual(["Refunded."]);
    expect(await b4.work()).toEqual([]);
  });

  test("a call stays its requester's when someone else chats on", async () => {
    const { world, b4, ada, pay } = await waiting({ ...SHARED, restore });
    world.model.script("Hello, Mo.", calls("whoami"), "Refunded.");
    await b4.client({ principal: MO, props: { plan: "staff" } }).say("Hello");
    await pay();

    const asAda = { ...RESTORED_ADA, props: { plan: "gold" } };
    expect(world.seen).toMatchObject([asAda, asAda]);
    expect(await repliesIn(ada)).toEqual(["Hello, Mo.", "Refunded."]);
  });

  test("erasing a principal cancels their call on someone else's thread", async () => {
    const world = new World({ ...SHARED, restore });
    const b4 = await world.serve();
    world.model.script("Hello, Mo.", calls("bank"));
    await b4.client({ principal: MO }).say("Hello");
    await b4.client({ principal: ADA }).say("Refund me");

    await b4.erase({ principalId: "ada" });
    await world.clock.settle();
    await expect(b4.resolve(world.tokens[0], "paid")).rejects.toMatchObject({ code: "wait_closed" });
    expect(await b4.work()).toEqual([]);
  });
});

describe("with sign-in and no restore", () => {
  test.each(["load", "retry"])(
    "the work waits for the requester's %s, and for nobody else's",
    async (request) => {
      const { world, b4, ada, pay } = await waiting(SHARED);
      world.model.script("Refunded.");
      await pay();
      await b4.client({ principal: MO })[request]();
      await world.clock.advance(86_400_000);
      expect(world.seen).toEqual([]);

      await ada[request]();
      expect(world.seen).toMatchObject([{ principal: ADA }]);
      expect(await repliesIn(ada)).toEqual(["Refunded."]);
    },
  );

  test("a turn that a crash cut off waits too, and keeps nothing once the requester has moved on", async () => {
    const world = new World(SIGN_IN);
    const first = await world.serve();
    world.model.script(hang, "Hello.");
    await world.begin(first.client({ principal: ADA, props: { plan: "gold" } }));
    await first.crash();

    const next = await world.serve({ server: { agui: {} } });
    await world.clock.settle();
    expect(world.model.requests).toHaveLength(1);
    expect(JSON.stringify(await next.work())).toContain("gold");

    await next.client({ principal: ADA }).say("Never mind");
    expect(await next.work()).toEqual([]);
  });

  test("someone else's decision is stored, and waits for the requester", async () => {
    const world = new World(SHARED);
    const ada = (await world.serve()).client({ principal: ADA });
    world.model.script(calls("refund"), "Refunded.");
    await ada.say("Refund me");
    const mo = ada.as(MO);
    await mo.load();
    await mo.decide("once");
    await world.clock.advance(60_000);
    expect(world.seen).toEqual([]);

    await ada.load();
    expect((await ada.retry()).text).toBe("Refunded.");
    expect(world.seen).toMatchObject([{ principal: ADA }]);
  });
});

test("work from before the app had sign-in does not run with nobody's rights", async () => {
  const world = new World();
  const open = await world.serve();
  world.model.script(hang, calls("whoami"));
  await world.begin(open.client());
  await open.crash();

  await world.serve({ authenticate: () => null, restore });
  await world.clock.advance(60_000);
  expect(world.model.requests).toHaveLength(1);
});
