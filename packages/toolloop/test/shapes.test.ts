import { expect, test } from "vitest";
import { hasMethods, isJsonObject } from "../src/internal.ts";

test.each([
  ["an instance that inherits both", true, new Map()],
  ["an object with one of them", false, { get() {} }],
  ["an object where one is only a value", false, { get() {}, set: "text" }],
  ["null", false, null],
  ["a string", false, "get"],
])("%s has the methods get and set: %s", (_name, expected, value) => {
  expect(hasMethods(value, ["get", "set"])).toBe(expected);
});

test("neither null nor a list is a JSON object", () => {
  expect([{}, null, [], "{}"].map(isJsonObject)).toEqual([true, false, false, false]);
});
