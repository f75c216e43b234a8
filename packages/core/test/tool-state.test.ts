import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { growthOf, jsonBytes } from "../src/tools/state-size.ts";
import { toJson } from "../src/tools/to-json.ts";
import { calls, finish, serverTool, slow, startApp } from "./app.ts";
import { user } from "./transcripts.ts";

const snapshotsOf = ({ events }) => events.flatMap((it) => (it.type === "state" ? [it.state] : []));

/** Two sibling calls that have both begun. `end` resolves to the state that is stored, and last sent. */
async function siblings(state, agui) {
  const [one, other] = [slow(), slow()];
  const app = await startApp({ tools: { one: serverTool(one.run), other: serverTool(other.run) }, agui });
  app.modelWill(calls("a:one", "b:other"), "Done");
  const run = await app.start([user("q")], { state });
  const [a, b] = [await one.began(), await other.began()];
  async function end() {
    for (const tool of [one, other]) tool.end("ok");
    const sent = snapshotsOf(await finish(run)).at(-1) ?? state;
    expect((await app.view()).state).toEqual(sent);
    return sent;
  }
  return { app, run, a, b, end };
}

describe("sibling tools", () => {
  test.each([
    ["set a key", { x: 0 }, { x: 0, a: 1 }, { x: 0, b: 2 }, { x: 0, a: 1, b: 2 }],
    ["set the first key", undefined, { a: 1 }, { b: 2 }, { a: 1, b: 2 }],
    ["change a key", { a: 0, b: 0 }, { a: 1, b: 0 }, { a: 0, b: 2 }, { a: 1, b: 2 }],
    ["set a nested key", {}, { in: { a: 1 } }, { in: { b: 2 } }, { in: { a: 1, b: 2 } }],
    ["remove a key", { a: 0, b: [0], c: 0 }, { b: [0], c: 0 }, { a: 0, c: 0 }, { c: 0 }],
    ["add to a list", { l: [0] }, { l: [0, 1] }, { l: [0, 2] }, { l: [0, 1, 2] }],
    ["remove from a list", { l: [0, 1, 2] }, { l: [0, 1] }, { l: [1, 2] }, { l: [1] }],
    [
      "change an item",
      { l: [{ x: 0 }] },
      { l: [{ x: 1 }] },
      { l: [{ x: 0, y: 2 }] },
      { l: [{ x: 1, y: 2 }] },
    ],
    ["set one key, where the last wins", { x: 0 }, { x: 1 }, { x: 2 }, { x: 2 }],
  ])("that each %s from a stale copy", async (_name, state, first, second, both) => {
    const { a, b, end } = await siblings(state);
    await a.setState(first);
    await b.setState(second);
    expect(await end()).toEqual(both);
  });

  test("keep each other's keys however often they write from their first copy", async () => {
    const { a, b, end } = await siblings({ x: 0 });
    const [forA, forB] = [a.state, b.state];
    for (const step of [1, 2])
      await Promise.all([a.setState({ ...forA, a: step }), b.setState({ ...forB, b: step })]);
    expect(await end()).toEqual({ x: 0, a: 2, b: 2 });
  });

  test("count together with updaters", async () => {
    const { a, b, end } = await siblings({ count: 0 });
    await Promise.all([a, b, a, b].map((it) => it.setState(({ count }) => ({ count: count + 1 }))));
    expect(await end()).toEqual({ count: 4 });
  });
});

describe("setState", () => {
  test("replaces all that its tool has seen or set", async () => {
    const { a, b, end } = await siblings({ x: 0 });
    await b.setState({ x: 0, b: 2 });
    expect(a.state).toEqual({ x: 0, b: 2 });
    await a.setState((state) => ({ ...state, a: 1 }));
    await a.setState({ cart: new Set(["tea"]) });
    expect(await end()).toEqual({ cart: ["tea"] });
  });

  const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));
  test.each([
    ["a value 300 deep", nested(300), "nests deeper than 255"],
    ["more than limits.stateBytes", { text: "é".repeat(500) }, "larger than 1000 bytes"],
    ["bytes", { file: Buffer.from("a") }, "binary data at #/file"],
    ["nothing", undefined, "not a JSON value"],
    ["an async updater", async (state) => state, "class Promise"],
    ["an updater that changes its argument", (state) => (state.list.push(1), state), "not extensible"],
  ])("rejects %s, and changes nothing", async (_name, value, cause) => {
    const { a, end } = await siblings({ list: [] }, { limits: { stateBytes: 1000 } });
    await expect(a.setState(value)).rejects.toThrow(cause);
    expect(await end()).toEqual({ list: [] });
  });

  test("that fails and is not awaited is logged", async () => {
    const { app, a, end } = await siblings({ x: 0 });
    void a.setState(undefined);
    await end();
    expect(app.logs).toMatchObject([{ level: "warn", message: "setState failed" }]);
  });

  test("that is held back for its size reaches the page while the tool still runs", async () => {
    const { a, run } = await siblings({ x: 0 });
    const text = "x".repeat(128_000);
    for (const step of [1, 2, 3]) await a.setState({ text, step });
    await vi.advanceTimersByTimeAsync(1100);
    const { value: events } = await run.events()[Symbol.asyncIterator]().next();
    expect(snapshotsOf({ events }).map(({ step }) => step)).toEqual([1, 3]);
  });
});

test("a state's size is kept exactly from its changes", async () => {
  const property = fc.property(fc.jsonValue(), fc.jsonValue(), (before, after) => {
    expect(jsonBytes(before) + growthOf(before, after)).toBe(jsonBytes(after));
  });
  await fc.assert(property, { seed: 15, numRuns: 500 });
});

test("a state that shares parts with the last is the one that was given, and leaves the last alone", async () => {
  const json = fc.json({ stringUnit: fc.constantFrom("a", "__proto__"), maxDepth: 3 });
  const property = fc.property(json, json, (before, after) => {
    const previous = JSON.parse(before);
    expect(toJson(JSON.parse(after), { maxBytes: 1e6, maxDepth: 9 }, previous)).toEqual(JSON.parse(after));
    expect(JSON.stringify(previous)).toBe(before);
  });
  await fc.assert(property, { seed: 15, numRuns: 1000 });
});
