import { expect, test } from "vitest";
import { parsePartial } from "../../packages/client/src/partial-json.ts";

test.each([
  ["", {}],
  ['{"ti', {}],
  ['{"title":', {}],
  ['{"title":"A {b, c', { title: "A {b, c" }],
  ['{"title":"A \\"b\\', { title: 'A "b' }],
  ['{"title":"A \\u00', { title: "A " }],
  ['{"a":1,"b":tr', { a: 1 }],
  ['{"a":[{"b":1},{"c":[1,', { a: [{ b: 1 }, { c: [1] }] }],
  ['{"a":[{"b":"]"}]}', { a: [{ b: "]" }] }],
])("arguments that have got as far as %s", (text, input) => {
  expect(parsePartial(text)).toEqual(input);
});
