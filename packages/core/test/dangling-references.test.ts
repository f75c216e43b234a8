import { expect, test } from "vitest";
import { checkArguments } from "../src/tools/check-arguments.ts";

const pets = { Cat: { required: ["purrs"] }, Dog: { required: ["barks"] } };
const schemaWith = (home) => ({
  type: "object",
  required: ["pet"],
  properties: { pet: { oneOf: [{ $ref: `#/${home}/Cat` }, { $ref: `#/${home}/Dog` }] } },
  [home]: pets,
});

test("a union of references into an unknown keyword, as OpenAPI writes them, takes a valid call", () => {
  expect(checkArguments(schemaWith("components"), { pet: { purrs: true } })).toEqual([]);
  expect(checkArguments(schemaWith("components"), {})).not.toEqual([]);
});

test("a union of references that can be followed still takes only one branch", () => {
  expect(checkArguments(schemaWith("$defs"), { pet: { purrs: true } })).toEqual([]);
  expect(checkArguments(schemaWith("$defs"), { pet: { purrs: true, barks: true } })).not.toEqual([]);
});
