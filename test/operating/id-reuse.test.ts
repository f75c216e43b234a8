// Ids are not unique: two tenants may each have an "ann", and a deleted thread's id is free for anyone.
import { memoryStorage, tool } from "@b4run/sdk";
import { expect, test, vi } from "vitest";
import { user } from "../support/agui.ts";
import { heldStep, startApp } from "./support.ts";

const tenantOf = ({ org }) => org;

test("erasing the only principal who has data under an id spares a namesake's first run in another tenant", async () => {
  const { b4, as, model } = await startApp({ tenantOf, threadAccess: () => true });
  const held = heldStep();
  model.script("Hello.", "Hello.", held.step);
  await as("ann@acme")({ messages: [user("Hi")] });
  await as("bob@globex")({ messages: [user("Hi")] });
  const running = as("ann@globex")({ threadId: "bob@globex", messages: [user("Me too")] });
  await held.began;

  expect((await b4.erase({ principalId: "ann" })).threads).toBe(1);
  held.finish();
  expect((await running).text).toBe("Late.");
  expect((await b4.export({ principalId: "ann", tenantId: "globex" })).usage).toMatchObject([{ calls: 1 }]);
});

test("a tool that ends after its thread was erased tells nothing to the thread that has taken the id", async () => {
  const stores = await memoryStorage().open();
  const get = vi.fn(stores.calls.get);
  const storage = { kind: "storage", open: async () => ({ ...stores, calls: { ...stores.calls, get } }) };
  const slow = Promise.withResolvers<string>();
  const run = vi.fn().mockReturnValueOnce(slow.promise).mockReturnValue("Bob's balance");
  const tools = { balance: tool({ description: "The balance", timeoutMs: 50, run }) };
  const { b4, as, model, read } = await startApp({ storage, tenantOf, tools });
  const say = (name, text) => as(name)({ threadId: "ticket-1", messages: [user(text)] });
  const CALL = { calls: [{ id: "call_1", name: "balance" }] };
  model.script(CALL, "It timed out.", CALL, "There it is.", "Welcome.");

  await say("ann@acme", "My balance?");
  await b4.erase({ tenantId: "acme" });
  await say("bob@globex", "Mine?");
  get.mockClear();
  slow.resolve("Ann's balance");
  await expect.poll(() => get).toHaveBeenCalled();
  await say("bob@globex", "Thanks");

  expect(read()).toContain("Bob's balance");
  expect(read().join()).not.toContain("Ann's balance");
});
