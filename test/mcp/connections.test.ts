import { TestClient } from "@b4run/testing";
import { expect, test } from "vitest";
import { isRunning, ownChild, ownHttp, startApp } from "./support.ts";

/** An app in which each user connects with their own token. */
async function startForUsers(serverFor, mcp = {}) {
  const app = await startApp(
    { mcp: ({ principal }) => ({ own: serverFor(principal.id) }) },
    { authenticate: () => null, server: { mcp } },
  );
  const pageOf = (id) => new TestClient(app.server, { principal: { id } });
  /** Whose token the server saw, and in which session or process. */
  const whoami = async (id) => (await app.call("own_whoami", {}, pageOf(id))).split(" ");
  return { ...app, pageOf, whoami };
}

const childFor = (id) => ownChild({ TOKEN: id });
const callsTo = ({ requests }) => requests.filter(({ method }) => method === "tools/call");

test.for(["HTTP", "stdio"])(
  "over %s, a connection is reused, and never by other credentials",
  async (transport) => {
    const { url, sessions } = await ownHttp();
    const app = await startForUsers(
      transport === "stdio" ? childFor : (id) => ({ url, headers: { authorization: id } }),
    );

    const [ann, bob, annAgain] = [await app.whoami("ann"), await app.whoami("bob"), await app.whoami("ann")];
    expect([ann[0], bob[0]]).toEqual(["ann", "bob"]);
    expect(bob[1]).not.toBe(ann[1]);
    expect(annAgain).toEqual(ann);

    await app.server.close();
    expect([sessions.size, isRunning(ann[1]), isRunning(bob[1])]).toEqual([0, false, false]);
  },
);

test("credentials do not follow a redirect to another origin", async () => {
  const [own, other] = await Promise.all([ownHttp(), ownHttp()]);
  own.intercept = (_, response) => response.writeHead(307, { location: other.url }).end();
  const app = await startApp({ mcp: { own: { url: own.url, headers: { "x-api-key": "private" } } } });
  expect([await app.offered(), other.requests]).toEqual([[], []]);
});

test("a session that the server has forgotten is opened again, between runs and within one", async () => {
  const own = await ownHttp();
  const app = await startApp({ mcp: { own: { url: own.url } } });
  const first = await app.call("own_whoami");
  own.sessions.clear();
  const second = await app.call("own_whoami");

  app.model.script(() => (own.sessions.clear(), { calls: [{ name: "own_whoami" }] }), "Done.");
  await app.page.say("Again");
  expect(app.read()).toContain([...own.sessions][0]);
  expect(new Set([first, second, app.read()]).size).toBe(3);
  expect(app.warnings).toEqual([]);
});

test("a call that may have run is not sent again", async () => {
  const own = await ownHttp();
  own.intercept = ({ method }, response) => method === "tools/call" && response.writeHead(502).end();
  const app = await startApp({ mcp: { own: { url: own.url } } });
  expect(await app.call("own_whoami")).toContain("The outcome is unknown");
  expect(callsTo(own)).toHaveLength(1);
});

test("an idle child is ended", async () => {
  const app = await startForUsers(childFor, { idleMs: 200 });
  const [who, pid] = await app.whoami("ann");
  expect(who).toBe("ann");
  await expect.poll(() => isRunning(pid)).toBe(false);
});

test("at the limit, an idle child makes room", async () => {
  const app = await startForUsers(childFor, { maxChildren: 1 });
  const [[, ann], [, bob]] = [await app.whoami("ann"), await app.whoami("bob")];
  expect([isRunning(ann), isRunning(bob)]).toEqual([false, true]);
});

test("at the limit, a busy connection stays, and a cancelled call is cancelled at the server", async () => {
  const own = await ownHttp();
  const app = await startForUsers((id) => ({ url: own.url, headers: { authorization: id } }), {
    maxConnections: 1,
  });
  const ann = app.pageOf("ann");
  app.model.script({ calls: [{ name: "own_hang" }] }, "I have no tools.");
  const hanging = ann.say("Go").catch(() => {});
  await expect.poll(() => callsTo(own)).toHaveLength(1);

  await app.pageOf("bob").say("Hi");
  expect(app.warnings).toMatchObject([{ reason: "All 1 of server.mcp.maxConnections are in use" }]);

  await ann.request("POST", `/threads/${ann.threadId}/cancel`);
  await hanging;
  await expect.poll(() => own.requests.at(-1).method).toBe("notifications/cancelled");
});
