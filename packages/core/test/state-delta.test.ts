import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { diff, patch } from "../src/thread/state.ts";

const stored = (value) => JSON.parse(JSON.stringify(value));

// Few keys and letters, so that two values often have parts in common.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, true),
    fc.string({ unit: fc.constantFrom("a", "b", "😀", "😁", "\0"), maxLength: 4 }),
    fc.array(tie("value"), { maxLength: 3 }),
    fc
      .array(fc.tuple(fc.constantFrom("a", "b", "set", "__proto__"), tie("value")), { maxLength: 3 })
      .map(Object.fromEntries),
  ),
}));

test("any state comes back from its stored change to any other", async () => {
  const property = fc.property(value, value, (before, after) => {
    const untouched = JSON.stringify(before);
    expect(patch(before, [stored(diff(before, after))])).toEqual(after);
    expect(JSON.stringify(before)).toBe(untouched);
  });
  await fc.assert(property, { seed: 4, numRuns: 3000 });
});

test("a change to a large state is stored at the size of the change", () => {
  const state = (size) => ({
    version: size,
    page: { text: "x".repeat(size), rows: Array.from({ length: size }, (_, id) => ({ id })) },
  });
  expect(JSON.stringify(diff(state(5000), state(5001))).length).toBeLessThan(200);
});

test("a run of changes gives the last state, however often it is replayed", async () => {
  const property = fc.property(fc.array(value, { minLength: 1 }), (states) => {
    const deltas = stored(states.map((state, index) => diff(states[index - 1], state)));
    const untouched = JSON.stringify(deltas);
    expect(patch(undefined, deltas)).toEqual(states.at(-1));
    expect(JSON.stringify(deltas)).toBe(untouched);
  });
  await fc.assert(property, { seed: 5, numRuns: 1000 });
});

/** `leaf` is an object that counts how often it is listed. */
function counted(fields) {
  const counter = { reads: 0, leaf: undefined };
  counter.leaf = new Proxy(fields, { ownKeys: (target) => (counter.reads++, Reflect.ownKeys(target)) });
  return counter;
}

test("a change 250 deep is found and stored as one 2 deep is", () => {
  const readsAt = (depth) => {
    const row = counted({ id: 1 });
    const nest = (list) =>
      Array.from({ length: depth }).reduce((inner, _, level) => (level % 2 ? { inner } : [inner]), list);
    const rows = Array.from({ length: 1000 }, (_, id) => ({ id }));
    const delta = diff(nest([row.leaf, ...rows, "old"]), nest([{ id: 1 }, ...rows, "new"]));
    expect(JSON.stringify(delta).length).toBeLessThan(100 + depth * 25);
    return row.reads;
  };
  expect(readsAt(250)).toBe(readsAt(2));
});

test("fifty changes copy a state once", () => {
  const state = counted({ a: 0 });
  const versions = new Set();
  const deltas = Array.from({ length: 50 }, (_, turn) => ({ keys: [["a", { set: turn }]] }));
  const has = vi
    .spyOn(Object, "hasOwn")
    .mockImplementation((object, key) => (versions.add(object), key in object));
  const last = patch(state.leaf, deltas);
  has.mockRestore();
  expect([last, state.reads, versions.size]).toEqual([{ a: 49 }, 1, 1]);
});
