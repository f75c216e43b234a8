import { expect, test } from "vitest";
import { withSortedKeys } from "../src/parse-arguments.ts";

test("objects are written with their keys in order at any depth, and lists as they are", () => {
  const value = { b: [2, 1, { d: null, c: "x" }], c: 0, a: true };
  expect(JSON.stringify(value, withSortedKeys)).toBe('{"a":true,"b":[2,1,{"c":"x","d":null}],"c":0}');
});
