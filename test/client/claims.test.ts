import { postgresStorage } from "@b4run/postgres-storage";
import { createMemoryClientToolCallStore, memoryStorage } from "@b4run/sdk";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { tabStorage } from "../clients/b4-tab.ts";
import { useShop } from "../clients/shop.ts";
import { emptyDatabase } from "../support/postgres.ts";
import { DONE, HI, openPage, resultsRead } from "./pages.ts";

const shop = useShop({}, {});
const signing = (run, more = {}) => ({ sign: { description: "Sign", run, ...more } });
const never = () => new Promise(() => {});

async function serve(server = {}, more = {}) {
  const served = await shop.serve(server, more);
  onTestFinished(served.close);
  return served;
}

function claim({ url }, body, headers = {}) {
  const init = { method: "POST", headers: { "content-type": "application/json", ...headers } };
  return fetch(`${url}/b4-client/claim`, { ...init, body: JSON.stringify(body) }).then((it) => it.json());
}

/** A call that no page has a handler for. */
async function park(server, headers = {}) {
  const page = openPage(server, { tools: signing(undefined), headers });
  shop.script(["client_sign"]);
  await page.chat.send("Hi");
  return { page, call: { threadId: page.chat.id, toolCallId: page.call().id } };
}

/** A page whose handler has begun, and ends at `finish`. */
async function midHandler(more = {}) {
  const { promise, resolve: finish } = Promise.withResolvers();
  const run = vi.fn((_input, _context) => promise);
  const options = { id: crypto.randomUUID(), tools: signing(run, more) };
  const page = openPage(shop.servers[0], options);
  shop.script(["client_sign"]);
  void page.chat.send("Hi");
  await expect.poll(() => run).toHaveBeenCalled();
  return { page, run, finish, options };
}

describe("the server", () => {
  const ownStore = { agui: { clientTools: ["/chat"], clientToolStore: createMemoryClientToolCallStore() } };
  const pairs = {
    "SQLite replicas": async () => shop.servers,
    "replicas with the app's own call store": async () => [await serve(ownStore), await serve(ownStore)],
    "a server in memory": async () => [await serve({}, { storage: memoryStorage() })],
    async "Postgres replicas"() {
      const storage = postgresStorage({ url: await emptyDatabase() });
      return [await serve({}, { storage }), await serve({}, { storage })];
    },
  };

  test.each(Object.keys(pairs))(
    "of twelve claims at once on %s, one wins, and only while the call is open",
    async (name) => {
      const servers = await pairs[name]();
      const { page, call } = await park(servers[0]);
      const claimAll = () =>
        Promise.all(
          Array.from(
            { length: 12 },
            async (_, n) =>
              (await claim(servers[n % servers.length], { ...call, claimant: `tab ${n}` })).outcome,
          ),
        );

      const first = await claimAll();
      expect(first.filter((outcome) => outcome !== "lost")).toEqual(["won"]);
      expect(await claimAll()).toEqual(first.with(first.indexOf("won"), "held"));
      await page.chat.answer(call.toolCallId, "Ada");
      expect(new Set(await claimAll())).toEqual(new Set(["lost"]));
      expect(resultsRead(shop)).toEqual(["Ada"]);
    },
  );

  test("only a user who may answer a call can claim it", async () => {
    const server = await serve(
      {},
      {
        authenticate: ({ headers }) => ({ id: headers.get("x-user") }),
        threadAccess: ({ action, principal }) => action === "read" || principal.id === "ada",
      },
    );
    const { call } = await park(server, { "x-user": "ada" });
    const as = (name) => claim(server, { ...call, claimant: "tab" }, { "x-user": name });

    expect(await as("reader")).toMatchObject({ error: { code: "forbidden" } });
    expect(await as("ada")).toEqual({ outcome: "won" });
  });
});

describe("pages", () => {
  test.each([["client_sign"], ["contract"]])(
    "of four that open a parked call at once, one runs it (%s)",
    async (name) => {
      const first = openPage(shop.servers[0], { tools: signing(undefined) });
      shop.script([name]);
      await first.chat.send("Hi");
      const run = vi.fn(() => "Ada");
      const pages = [0, 1, 0, 1].map((n) =>
        openPage(shop.servers[n], { id: first.chat.id, tools: signing(run) }),
      );

      const lines = [HI, ...(name === "contract" ? ["contract: filed"] : []), "sign: Ada", DONE];
      for (const page of [first, ...pages]) await page.shows("idle", lines);
      expect(run).toHaveBeenCalledOnce();
    },
  );

  test("one whose claim won unheard asks again, and runs the handler", async () => {
    const run = vi.fn(() => "Ada");
    const { chat, line } = openPage(shop.servers[0], { tools: signing(run) });
    line.loses = (path) =>
      path.endsWith("/claim") && line.requests.filter((it) => it.path === path).length === 1;
    shop.script(["client_sign"]);
    await chat.send("Hi");

    expect(run).toHaveBeenCalledOnce();
    expect(resultsRead(shop)).toEqual(["Ada"]);
  });

  test("after a reload in the middle of a handler, the model reads that its outcome is unknown", async () => {
    const { page, run } = await midHandler();
    await page.reload().shows("idle", [HI, expect.stringContaining("outcome is unknown"), DONE]);
    expect(run).toHaveBeenCalledOnce();
    expect(resultsRead(shop)).toEqual([expect.stringMatching(/^Error.*outcome is unknown/)]);
  });

  test("but an idempotent handler runs again", async () => {
    const { page, run } = await midHandler({ idempotent: true });
    run.mockResolvedValue("Ada");
    await page.reload().shows("idle", [HI, "sign: Ada", DONE]);
    expect(run).toHaveBeenCalledTimes(2);
  });

  test("a call whose tab was closed stays that tab's, until the user takes it over", async () => {
    const { page, run, options } = await midHandler();
    page.chat.close();
    const other = openPage(shop.servers[1], options);
    await expect.poll(() => [other.chat.status, other.call()?.status]).toEqual(["parked", "elsewhere"]);
    expect(run).toHaveBeenCalledOnce();

    run.mockResolvedValue("Ada");
    await other.chat.takeOver(other.call().id);
    await other.shows("idle", [HI, "sign: Ada", DONE]);
  });

  test("a duplicated tab leaves the call to the tab that is still running it", async () => {
    const { page, run, finish, options } = await midHandler();
    const copy = openPage(shop.servers[0], { ...options, storage: tabStorage(new Map(page.storage.items)) });
    await expect.poll(() => copy.call()?.status).toBe("elsewhere");

    finish("Ada");
    await copy.shows("idle", [HI, "sign: Ada", DONE]);
    expect(run).toHaveBeenCalledOnce();
  });

  test("stop aborts a handler, and what it did all the same goes with the next message", async () => {
    const { page, run, finish } = await midHandler();
    await page.chat.stop();
    expect(run.mock.calls[0][1].signal.aborted).toBe(true);
    finish("Ada");
    await page.shows("stopped", [HI, "sign: Ada"]);
    expect(shop.requests).toHaveLength(1);

    await page.chat.send("Go on");
    await page.shows("idle", [HI, "sign: Ada", "user: Go on", DONE]);
    expect(resultsRead(shop)).toEqual(["Ada"]);
  });

  test("a message in the middle of a handler aborts it, before the reply is in", async () => {
    const { page, run } = await midHandler();
    shop.script({ text: "Once upon", hold: never() });
    void page.chat.send("Never mind");
    await expect.poll(() => run.mock.calls[0][1].signal.aborted).toBe(true);
    expect([page.chat.status, page.call().status]).toEqual(["running", "abandoned"]);
  });

  test("a call that expires shows as abandoned with no action, and its handler is told", async () => {
    const server = await serve({ agui: { clientTools: ["/chat"], clientToolTtlMs: 1200 } });
    const run = vi.fn(never);
    const page = openPage(server, { tools: signing(run) });
    shop.script(["client_sign"]);
    await page.chat.send("Hi");

    expect(page.call().status).toBe("abandoned");
    expect(run.mock.calls[0][1].signal.aborted).toBe(true);
  });
});
