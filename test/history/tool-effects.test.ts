// What tools did outlives the reply, the run or the tab that asked for it.
import { memoryStorage, tool } from "@b4run/sdk";
import { describe, expect, test, vi } from "vitest";
import { user } from "../support/agui.ts";
import { decide, sharedThread } from "./in-process.ts";

const add = tool({
  description: "Adds to the cart",
  async run({ item }, { state, setState }) {
    await setState({ ...state, cart: [...(state?.cart ?? []), item] });
    return `Added ${item}`;
  },
  clientOutput: () => "Added",
});
const adds = (item) => ({ calls: [{ id: item, name: "add", args: { item } }] });
const stateIn = ({ events }) => events.findLast(({ type }) => type === "STATE_SNAPSHOT")?.snapshot;

/** Two turns, which add tea and then jam. */
async function shop() {
  const app = await sharedThread({ add });
  const reload = () => app.ann({ path: "/copilotkit/agent/chat/connect" });
  app.model.script(adds("tea"), "One.", adds("jam"), "Two.");
  await app.ann({ messages: [user("Tea", "q1")], state: { cart: [], note: "" } });
  const first = (await reload()).snapshot;
  await app.ann({ messages: [user("Jam", "q2")] });
  const both = (await reload()).snapshot;
  return { ...app, first, both, reload, stored: async () => stateIn(await reload()) };
}
const TEA = { cart: ["tea"], note: "" };
const BOTH = { cart: ["tea", "jam"], note: "" };

describe("a regeneration", () => {
  test("tells the model, and no client, which tools already ran, however often it is asked for", async () => {
    const { ann, model, first, read, reload, stored } = await shop();
    model.script("Again.", "And again.");
    for (const text of ["Again.", "And again."]) {
      const run = await ann({ messages: [...first, user("Jam", "q2")], state: TEA });
      expect([run.text, stateIn(run)]).toEqual([text, BOTH]);
      expect(read().filter((it) => it.includes("already ran"))).toEqual([
        expect.stringMatching(/"add" already ran, with the arguments {"item":"jam"}.*\nAdded jam$/),
      ]);
      expect(read().at(-1)).toBe("Jam");
      expect(run.body + (await reload()).body).not.toContain("Added jam");
      expect(await stored()).toEqual(BOTH);
    }
  });

  test("of an earlier turn keeps that turn's state, and not that of the turns it drops", async () => {
    const { ann, model, stored } = await shop();
    model.script("Again.");
    expect(stateIn(await ann({ messages: [user("Tea", "q1")], state: BOTH }))).toEqual(TEA);
    expect(await stored()).toEqual(TEA);
  });

  test("does not say that a denied call ran", async () => {
    const { ann, model, read } = await sharedThread({ refund: add });
    const messages = [user("Hi")];
    model.script({ calls: [{ name: "refund" }] }, "No.", "Again.");
    await ann({ resume: decide(await ann({ messages }), { approved: false }) });
    await ann({ messages });
    expect(read()).toEqual(["Hi"]);
  });
});

describe("an edit", () => {
  test.each([
    ["under the same id", "/agui/chat", "q2"],
    ["under a new id", "/agui/chat?edits=fork", "q3"],
  ])(
    "%s goes back to the state at the fork, with what the user has changed since",
    async (_name, path, id) => {
      const { ann, model, first, read, stored } = await shop();
      model.script("Again.", "Edited.");
      await ann({ messages: [...first, user("Jam", "q2")] });

      const run = await ann({
        path,
        messages: [...first, user("Nothing", id)],
        state: { ...BOTH, note: "Ring" },
      });
      expect([stateIn(run), await stored()]).toEqual([
        { ...TEA, note: "Ring" },
        { ...TEA, note: "Ring" },
      ]);
      expect(read().join()).not.toContain("jam");
    },
  );

  test("of the first message empties a state that only tools had set", async () => {
    const { ann, model } = await sharedThread({ add });
    model.script(adds("tea"), "One.", "Edited.");
    const state = stateIn(await ann({ messages: [user("Tea", "q1")] }));
    expect(stateIn(await ann({ messages: [user("Nothing", "q1")], state }))).toEqual({});
  });
});

describe("a tab's state", () => {
  test.each([
    ["a turn", ({ first }) => first],
    ["the reply to its own message", ({ first }) => [...first, user("Jam", "q2")]],
  ])("gives way to the stored one if the tab has missed %s", async (_name, shown) => {
    const app = await shop();
    app.model.script("Three.");
    const run = await app.ann({ messages: [...shown(app), user("Well?")], state: TEA });
    expect([stateIn(run), await app.stored()]).toEqual([BOTH, BOTH]);
  });

  test("is stored if the tab is up to date", async () => {
    const { ann, model, both, stored } = await shop();
    model.script("Three.");
    await ann({ messages: [...both, user("Well?")], state: TEA });
    expect(await stored()).toEqual(TEA);
  });

  test("is refused past stateBytes, and the thread goes on", async () => {
    const { ann, model } = await sharedThread({}, { agui: { limits: { stateBytes: 64 } } });
    model.script("Done.");
    const refused = await ann({ messages: [user("Hi")], state: { text: "x".repeat(64) } });
    expect([refused.status, refused.code]).toEqual([413, "payload_too_large"]);
    expect((await ann({ messages: [user("Hi")], state: { text: "x" } })).text).toBe("Done.");
  });
});

test("a server tool's late result reaches the model once and no client, if this thread made the call", async () => {
  const storage = memoryStorage();
  const stores = await storage.open();
  const { ann, model, read } = await sharedThread(
    { add },
    { storage: { ...storage, open: async () => stores } },
  );
  model.script(adds("tea"), "One.", "Two.", "Three.");
  await ann({ messages: [user("Tea")] });
  for (const lateFor of ["tea", "stranger"]) {
    const record = { threadId: "t", runId: "r", routeId: "/chat", kind: "server", name: "add", issuedAt: 0 };
    await stores.calls.issue({ ...record, toolCallId: `late_${lateFor}`, lateFor });
    await stores.calls.answer("t", `late_${lateFor}`, { messageId: "m", content: `SECRET ${lateFor}` });
  }

  const runs = [await ann({ messages: [user("Well?")] }), await ann({ messages: [user("And?")] })];
  expect(read().filter((it) => it.includes("SECRET"))).toEqual([
    expect.stringMatching(/^\[The earlier call tea to the tool "add".*\nSECRET tea$/),
  ]);
  runs.push(await ann({ path: "/copilotkit/agent/chat/connect" }));
  expect(runs.map(({ body }) => body).join()).not.toContain("SECRET");
  expect(await stores.calls.listForThread("t", { unsettled: true })).toEqual([]);
});

describe("an approval's payload", () => {
  test.each([
    { approved: true, args: { usd: 50 } },
    { decision: "once", edited_args: { usd: 50 } },
    { approved: true, editedArgs: '{"usd":50}' },
    { approved: true, editedArgs: [50] },
    { editedArgs: { usd: 50 } },
  ])("%j approves nothing", async (payload) => {
    const run = vi.fn();
    const { ann, model } = await sharedThread({ refund: tool({ description: "Refunds", run }) });
    model.script({ calls: [{ name: "refund", args: { usd: 500 } }] });
    const asked = await ann({ messages: [user("Hi")] });
    expect((await ann({ resume: decide(asked, payload) })).last.outcome.type).toBe("interrupt");
    expect(run).not.toHaveBeenCalled();
  });

  test("that denies counts whatever else it holds", async () => {
    const { ann, model, read } = await sharedThread({ refund: add });
    model.script({ calls: [{ name: "refund" }] }, "Done.");
    await ann({ resume: decide(await ann({ messages: [user("Hi")] }), { approved: false, source: "card" }) });
    expect(read().at(-1)).toContain("not approved");
  });
});
