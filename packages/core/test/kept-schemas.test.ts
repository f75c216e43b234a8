// A schema is prepared once for all who send it, so no check may leave a trace in the next.
import { expect, test } from "vitest";
import { checkArguments } from "../src/tools/check-arguments.ts";

const objectWith = (value) => ({ type: "object", properties: { value } });

test("a schema that its owner changes is checked as it now is, and its old form as it was", () => {
  const schema = objectWith({ enum: ["red"] });
  expect(checkArguments(schema, { value: "blue" })).not.toEqual([]);

  schema.properties.value.enum.push("blue");
  expect(checkArguments(schema, { value: "blue" })).toEqual([]);
  expect(checkArguments(objectWith({ enum: ["red"] }), { value: "blue" })).not.toEqual([]);
});

test("a number that JSON writes as null does not change what another page's null means", () => {
  checkArguments(objectWith({ enum: JSON.parse('["north", 1e999]') }), {});
  expect(checkArguments(objectWith({ enum: ["north", null] }), { value: null })).toEqual([]);
});

test.each([
  [{ maximum: Infinity }, 5],
  [{ minimum: -Infinity }, -5],
  [{ maxLength: Infinity }, "word"],
  [{ maxItems: null }, [1]],
])("the bound %o constrains nothing", (bound, value) => {
  expect(checkArguments(objectWith(bound), { value })).toEqual([]);
});

test("arguments too long to search for repeats leave that check on for short ones", () => {
  const schema = objectWith({ type: "array", uniqueItems: true });
  expect(checkArguments(schema, { value: Array(5000).fill(1) })).toEqual([]);
  expect(checkArguments(schema, { value: [1, 1] })).not.toEqual([]);
});

test("a check that runs out of time leaves the next its whole budget", () => {
  const doubling = Array.from({ length: 30 }, (_, level) => {
    const next = { $ref: `#/$defs/${level + 1}` };
    return [level, { allOf: [next, next] }];
  });
  const schema = {
    properties: { costly: { $ref: "#/$defs/0" }, cheap: { items: { type: "number" } } },
    $defs: Object.fromEntries(doubling),
  };

  expect(checkArguments(schema, { costly: 1 })).toEqual([expect.stringContaining("too complex")]);
  expect(checkArguments(schema, { cheap: Array(100).fill(1) })).toEqual([]);
});
