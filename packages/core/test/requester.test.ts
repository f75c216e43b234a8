import { expect, test } from "vitest";
import { calls, startApp } from "./app.ts";
import { call, decideOn, record, result, step, user } from "./transcripts.ts";

test("a turn that was stored without its requester is the owner's", () => {
  const parked = { thread: [user("q"), step(call("a"))], records: [record("a")], ownerId: "ann" };
  const kindFor = (principalId) => decideOn({ ...parked, messages: [result("a")], principalId }).kind;
  expect([kindFor("ann"), kindFor("bob")]).toEqual(["run", "empty"]);
});

test("another user's run does not go on from an answer that comes in while it holds the thread", async () => {
  const app = await startApp({ threadAccess: () => true });
  app.modelWill(calls("a:client_pick", "b:client_pick"), "Done.");
  await app.run([user("q")], { principal: { id: "ann" } });

  app.before["threads.commit"] = () =>
    app.stores.calls.answer("thread", "b", { messageId: "m", content: "b!" });
  const { ending } = await app.run([result("a")], { principal: { id: "bob" } });
  expect([ending.pendingCalls, app.requests.length]).toEqual([[], 1]);
  expect((await app.run([], { principal: { id: "ann" } })).text).toBe("Done.");
});
