import * as fc from "fast-check";
import { expect, test } from "vitest";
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
