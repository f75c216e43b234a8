// The sweep tries every endpoint from another tenant. These are the cases that it cannot stage.
import { memoryStorage } from "@b4run/sdk";
import { openStorage } from "@b4run/sdk/storage";
import { describe, expect, test, vi } from "vitest";
import { refusal } from "../agent-protocol/support.ts";
import { serveTeam, tenantOf } from "./team.ts";

const allowAll = () => true;
const NOT_FOUND = { status: 404, code: "thread_not_found" };
const FORBIDDEN = { status: 403, code: "forbidden" };

test.each([undefined, allowAll])("one id in two tenants is two people (policy: %o)", async (threadAccess) => {
  const { as } = await serveTeam({ tenantOf, threadAccess });
  const [red, blue] = [as("ada@red"), as("ada@blue")];
  await red.say("red-run");
  await red.threads.create({ threadId: "red-made" });
  await blue.say("blue-run");

  expect(await red.find()).toEqual(["red-made", "red-run"]);
  expect(await blue.find({ owner_id: "ada" })).toEqual(["blue-run"]);
  expect(await blue.find({ ids: ["red-run", "red-made", "blue-run"] })).toEqual(["blue-run"]);
  expect(await blue.sidebar()).toMatchObject([
    { id: "blue-run", createdById: "ada", organizationId: "blue" },
  ]);
  for (const threadId of ["red-run", "red-made"]) {
    expect(await red.threads.get(threadId)).toMatchObject({ owner_id: "ada" });
    expect(await refusal(blue.threads.get(threadId))).toMatchObject(NOT_FOUND);
    expect(await refusal(blue.threads.create({ threadId }))).toMatchObject(FORBIDDEN);
    expect(await blue.say(threadId)).toMatchObject(FORBIDDEN);
  }
});

test("a policy is told the thread's tenant, and storage gives a search no other tenant's threads", async () => {
  const threadAccess = vi.fn(allowAll);
  const { as, storage } = await serveTeam({ tenantOf, threadAccess });
  await as("ada@red").say("red");
  await as("bob@blue").say("blue");
  const listed = vi.spyOn((await openStorage(storage)).threads, "listThreads");
  threadAccess.mockClear();

  expect(await as("cy@red").find()).toEqual(["red"]);
  expect(await as("cy@red").sidebar()).toHaveLength(1);
  await refusal(as("cy@red").threads.get("blue"));
  const red = { id: "red", ownerId: "ada", tenantId: "red", metadata: {} };
  expect(threadAccess.mock.calls.map(([{ thread }]) => thread)).toEqual([red, red]);
  expect(listed.mock.settledResults.map(({ value }) => value)).toMatchObject([[red], [red]]);
});

describe("a thread from before tenantOf", () => {
  async function upgrade(options = {}) {
    const before = await serveTeam();
    await before.as("ada").say("old");
    return serveTeam({ storage: before.storage, tenantOf, threadAccess: allowAll, ...options });
  }

  test.each([undefined, allowAll])("is in its owner's lists alone (policy: %o)", async (threadAccess) => {
    const { as } = await upgrade({ threadAccess });
    await as("ada@red").say("new");

    expect(await as("ada@red").find()).toEqual(["new", "old"]);
    expect(await as("ada@red").find({ owner_id: "ada", ids: ["old"] })).toEqual(["old"]);
    expect(await as("ada@blue").sidebar()).toMatchObject([{ id: "old" }]);
    for (const query of [{}, { owner_id: "ada" }, { ids: ["old"] }])
      expect(await as("bob@red").find(query)).not.toContain("old");
    expect(await as("ada@red").find({ owner_id: "bob" })).toEqual([]);
  });

  test.each([
    ["reads it", (ada) => ada.threads.get("old")],
    ["runs it", (ada) => ada.say("old")],
    ["renames it", (ada) => ada.threads.update("old", { metadata: { title: "Old" } })],
    ["makes it again", (ada) => ada.threads.create({ threadId: "old", ifExists: "do_nothing" })],
  ])("opens to nobody else, and joins the tenant from which its owner %s", async (_, open) => {
    const { as } = await upgrade();
    expect(await refusal(as("bob@red").threads.get("old"))).toMatchObject(NOT_FOUND);
    expect(await as("bob@red").say("old")).toMatchObject(FORBIDDEN);

    await open(as("ada@red"));
    expect(await as("bob@red").find()).toEqual(["old"]);
    expect(await refusal(as("ada@blue").threads.get("old"))).toMatchObject(NOT_FOUND);
    expect(await as("ada@blue").find()).toEqual([]);
  });

  test("passes a policy that compares tenants, which is asked once", async () => {
    const threadAccess = vi.fn(({ principal, thread }) => thread.tenantId === principal.org);
    const { as } = await upgrade({ threadAccess });
    expect(await as("ada@red").say("old")).toMatchObject({ text: "Done." });
    expect(threadAccess.mock.calls.map(([{ action }]) => action)).toEqual(["update", "read"]);
  });

  test("joins no tenant for a request that is refused", async () => {
    const { as } = await upgrade({ threadAccess: ({ principal }) => principal.org === "blue" });
    expect(await as("ada@red").say("old")).toMatchObject(FORBIDDEN);
    expect(await as("ada@blue").threads.get("old")).toMatchObject({ thread_id: "old" });
  });

  test("opens in one tenant only, when its owner asks from two at once", async () => {
    const { promise: bothAsked, resolve } = Promise.withResolvers();
    let asked = 0;
    const { as } = await upgrade({ threadAccess: () => (++asked === 2 && resolve(true), bothAsked) });
    const reads = await Promise.all(["ada@red", "ada@blue"].map((name) => as(name).send("/threads/old")));
    expect(reads.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 404]);
  });

  test("stays closed if it has no owner either", async () => {
    const before = await serveTeam({ authenticate: undefined });
    await before.as("anyone").say("old");
    const { as } = await serveTeam({ storage: before.storage, tenantOf, threadAccess: allowAll });
    expect(await refusal(as("ada@red").threads.get("old"))).toMatchObject(NOT_FOUND);
  });
});

test.each([{}, { threadAccess: allowAll }, { authenticate: undefined }])(
  "an app that drops tenantOf opens no tenant's thread, says why, and loses none (%o)",
  async (options) => {
    const storage = memoryStorage();
    const withTenants = await serveTeam({ storage, tenantOf });
    await withTenants.as("ada@red").say("red");

    const { as, logs } = await serveTeam({ storage, ...options });
    expect(await refusal(as("ada@blue").threads.get("red"))).toMatchObject(NOT_FOUND);
    expect(await as("ada@blue").say("red")).toMatchObject(FORBIDDEN);
    expect([await as("ada@blue").find(), await as("ada@blue").find({ ids: ["red"] })]).toEqual([[], []]);
    expect(logs[0]).toEqual({ threadId: "red", message: expect.stringContaining("tenantOf") });
    expect((await withTenants.as("ada@red").threads.get("red")).values.messages).toHaveLength(2);
  },
);

test.each([
  ["throws", () => Promise.reject(new Error("The directory is down")), "directory is down"],
  ["hangs", () => new Promise(() => {}), "hookMs"],
  ["gives nothing", () => undefined, "expected string"],
  ["gives a number", () => 7, "expected string"],
  ["gives an empty string", () => "", "Too small"],
  ["gives too long a string", () => "x".repeat(257), "Too big"],
])("if tenantOf %s, the request is 403 and the log says why", async (_, broken, why) => {
  const server = { agui: { limits: { hookMs: 50 } } };
  const { as, logs, model, storage } = await serveTeam({ tenantOf: broken, threadAccess: allowAll, server });

  const refused = await as("ada@red").say("t");
  expect(refused).toMatchObject(FORBIDDEN);
  expect(refused.body).not.toContain(why);
  expect(`${logs[0].err} ${logs[0].err.cause}`).toMatch(new RegExp(`tenantOf.*${why}`));
  expect(await refusal(as("ada@red").threads.search())).toMatchObject(FORBIDDEN);
  expect(model.requests).toEqual([]);
  expect(await (await openStorage(storage)).threads.getThread("t")).toBeUndefined();
});

test.each([
  ["read", "GET", "", undefined],
  ["read the history of", "POST", "/history", {}],
  ["re-attach to", "GET", "/runs/secret-run/stream", undefined],
  ["cancel", "POST", "/cancel", {}],
  ["rename", "PATCH", "", { metadata: { title: "Mine" } }],
])(
  "a slow policy lets nobody %s a thread that has taken their own one's id",
  async (_, method, path, body) => {
    const [asked, verdict] = [Promise.withResolvers(), Promise.withResolvers()];
    const { as, holdReply } = await serveTeam({
      tenantOf,
      threadAccess: ({ action, principal }) =>
        principal.org === "red" ||
        action === "create" ||
        action === "delete" ||
        (asked.resolve(), verdict.promise),
    });
    const [red, blue] = [as("ada@red"), as("ada@blue")];
    await blue.say("t");
    const headers = { "content-type": "application/json" };
    const probing = blue.send(`/threads/t${path}`, { method, headers, body: JSON.stringify(body) });
    await asked.promise;

    await blue.threads.delete("t");
    const reply = holdReply();
    const running = red.run("t", {
      runId: "secret-run",
      messages: [{ id: "m", role: "user", content: "Plans" }],
    });
    await reply.asked;
    verdict.resolve(true);
    const answer = await probing;
    reply.release();

    expect(await answer.text()).not.toContain("Plans");
    expect(await running).toMatchObject({ text: "Done.", last: { outcome: { type: "success" } } });
    expect((await red.threads.get("t")).metadata).toEqual({});
  },
);
