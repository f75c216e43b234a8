import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { type } from "arktype";
import * as fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod/v3";
import { checkArguments } from "../src/tools/check-arguments.ts";
import { toJsonSchema } from "../src/tools/input-schema.ts";
import { withoutOptionalNulls } from "../src/tools/optional-nulls.ts";
import { parseInput } from "../src/tools/server-tool.ts";
import { calls, serverTool, startApp } from "./app.ts";
import { user } from "./transcripts.ts";

const AT = "2026-01-02T03:04:05.000Z";

async function callServerTool(inputSchema, args) {
  const look = vi.fn(() => "seen");
  const app = await startApp({ tools: { look: serverTool(look, { inputSchema }) } });
  app.modelWill(calls(`s:look:${JSON.stringify(args)}`), "Done");
  await app.run([user("q")]);
  return { input: look.mock.lastCall?.[0], shown: app.requests[0].tools[0].parameters };
}

/** The arguments that reach the browser, or else what the model reads. */
async function callClientTool(parameters, args) {
  const app = await startApp();
  app.modelWill(calls(`a:client_pick:${JSON.stringify(args)}`), "Done");
  const { ending } = await app.run([user("q")], { tools: [{ name: "pick", parameters }] });
  if (ending.pendingCalls.length === 0) return app.modelRead().at(-1);
  return JSON.stringify((await app.view()).messages.at(-1).toolCalls[0]);
}
const reaches = (args) => expect.stringContaining(JSON.stringify(JSON.stringify(args)));

describe("a server tool's schema", () => {
  const toDate = (text) => new Date(text);
  const valibot = v.object({ at: v.pipe(v.string(), v.trim(), v.check(Boolean), v.transform(toDate)) });
  test.each([
    ["z.coerce.date()", z.object({ at: z.coerce.date() })],
    ["z.preprocess", z.object({ at: z.preprocess(toDate, z.date()) })],
    ["zod/mini", mini.object({ at: mini.coerce.date() })],
    ["zod 3", z3.object({ at: z3.coerce.date() }).refine(Boolean)],
    ["zod 3's preprocess", z3.object({ at: z3.preprocess(toDate, z3.date()) })],
    ["Valibot", valibot],
    ["Valibot's wrapper", toStandardJsonSchema(valibot)],
    ["ArkType", type({ at: type("string").narrow(Boolean).pipe(toDate) })],
  ])("may read a date with %s", async (_name, schema) => {
    const { input, shown } = await callServerTool(schema, { at: AT });
    expect(input).toEqual({ at: new Date(AT) });
    expect(shown).toMatchObject({ type: "object", properties: { at: { type: "string" } } });
  });

  test.each([
    ["zod", z.object({ at: z.date() })],
    ["zod 3", z3.object({ tags: z3.set(z3.string()) })],
    ["Valibot", v.object({ at: v.date() })],
  ])("from %s that no JSON can satisfy stops the boot", async (_name, inputSchema) => {
    await expect(callServerTool(inputSchema, {})).rejects.toThrow("Use only types that JSON has");
  });

  test("reads null as absent, and does not coerce it", async () => {
    const schema = z.object({
      at: z.coerce.date().optional(),
      count: z.coerce.number().default(3),
      note: z.string().nullish(),
    });
    const { input } = await callServerTool(schema, { at: null, count: null, note: null });
    expect(input).toEqual({ count: 3, note: null });
  });

  test("reads null by the branch of a union that the arguments name", async () => {
    const step = z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("keep"), to: z.string().optional() }),
      z.object({ kind: z.literal("clear"), to: z.null() }),
    ]);
    const steps = [
      { kind: "keep", to: null },
      { kind: "clear", to: null },
    ];
    const { input } = await callServerTool(z.object({ steps: z.array(step) }), { steps });
    expect(input.steps).toEqual([{ kind: "keep" }, steps[1]]);
  });
});

describe("a client tool's schema", () => {
  test("gives the browser no null that it does not take", async () => {
    const tree = z.object({
      label: z.string().optional(),
      get kids() {
        return z.array(tree);
      },
    });
    const written = { label: null, kids: [{ label: null, kids: [] }] };
    expect(await callClientTool(z.toJSONSchema(tree), written)).toEqual(reaches({ kids: [{ kids: [] }] }));
  });

  const withFormat = (format) => ({ type: "object", properties: { value: { type: "string", format } } });
  test.each([
    ["email", "ada@a.example", "ada"],
    ["uri", "https://a.example/b?c", "a.example"],
    ["url", "http://localhost:3000", `http://${"a".repeat(60)} `],
    ["uuid", crypto.randomUUID(), "42"],
    ["date", "2024-02-29", "2025-02-29"],
    ["date-time", AT, "tomorrow"],
    ["ipv4", "10.0.0.1", "10.0.0.256"],
  ])("has the format %s enforced", async (format, good, bad) => {
    expect(await callClientTool(withFormat(format), { value: good })).toEqual(reaches({ value: good }));
    expect(await callClientTool(withFormat(format), { value: bad })).toContain("does not match format");
  });

  test.each(["password", "constructor"])("may have the unknown format %s", async (format) => {
    expect(await callClientTool(withFormat(format), { value: "a" })).toEqual(reaches({ value: "a" }));
  });

  describe.each(["anyOf", "oneOf"])("that is a recursive %s of three tagged nodes", (union) => {
    const node = (kind) => ({
      type: "object",
      properties: {
        children: { type: "array", items: { $ref: "#/$defs/node" } },
        kind: { const: kind },
        size: { type: "number" },
      },
      required: ["kind"],
    });
    const $defs = {
      card: node("card"),
      node: { [union]: [node("row"), node("column"), { $ref: "#/$defs/card" }] },
    };
    const schema = { type: "object", properties: { root: { $ref: "#/$defs/node" } }, $defs };
    const tree = (depth, leaf) => ({
      root: Array.from({ length: depth }).reduce(
        (child, _, level) => ({ children: [child], kind: level % 2 ? "row" : "card" }),
        leaf,
      ),
    });

    test.each([8, 50])("lets valid arguments %i deep reach the browser", async (depth) => {
      const args = tree(depth, { kind: "column" });
      expect(await callClientTool(schema, args)).toEqual(reaches(args));
    });

    test("tells the model what is wrong at the bottom", async () => {
      expect(await callClientTool(schema, tree(8, { kind: "row", size: "big" }))).toMatch(
        /size: .*Expected "number"/,
      );
    });
  });
});

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
const chained = (zod) => ({
  ...zod,
  array: (it) => zod.array(it),
  optional: (it) => it.optional(),
  nullable: (it) => it.nullable(),
});
const LIBRARIES = {
  zod: chained(z),
  "zod 3": chained(z3),
  "zod/mini": mini,
  Valibot: v,
  ArkType: {
    string: () => type("string"),
    number: () => type("number"),
    array: (it) => it.array(),
    object: (fields) => type(fields),
    optional: (it) => it.optional(),
    nullable: (it) => it.or("null"),
  },
};

/** A schema in any library's words, what a model writes for it, and what that means. */
const { object: cases } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.string().map((text) => ({ schema: (lib) => lib.string(), written: text, meant: text })),
    fc.integer().map((count) => ({ schema: (lib) => lib.number(), written: count, meant: count })),
    tie("value").map(({ schema, written, meant }) => ({
      schema: (lib) => lib.array(schema(lib)),
      written: [written],
      meant: [meant],
    })),
    tie("object"),
  ),
  field: fc.tuple(tie("value"), fc.nat(3)).map(([value, form]) => {
    const optional = (lib) => lib.optional(value.schema(lib));
    const nullable = (lib) => lib.nullable(value.schema(lib));
    return [
      value,
      { ...value, schema: optional },
      { schema: optional, written: null },
      { schema: nullable, written: null, meant: null },
    ][form];
  }),
  object: fc.record({ a: tie("field"), b: tie("field") }).map((fields) => ({
    schema: (lib) => lib.object(mapValues(fields, ({ schema }) => schema(lib))),
    written: mapValues(fields, ({ written }) => written),
    meant: mapValues(fields, ({ meant }) => meant),
  })),
}));

test.each(Object.entries(LIBRARIES))(
  "any schema from %s keeps its meaning, for server and client tools",
  async (_name, library) => {
    const property = fc.asyncProperty(cases, async ({ schema, written, meant }) => {
      const inputSchema = schema(library);
      const parameters = await toJsonSchema(inputSchema);
      const tool = { tool: { inputSchema }, definition: { parameters } };
      const forClient = withoutOptionalNulls(parameters, written);
      const wrong = { ...forClient, a: true };

      expect(await parseInput(tool, written)).toEqual({ value: meant });
      expect([forClient, checkArguments(parameters, forClient)]).toEqual([meant, []]);
      expect((await parseInput(tool, wrong)).error).toContain("#/a");
      expect(checkArguments(parameters, wrong)[0]).toContain("#/a");
    });
    await fc.assert(property, { seed: 15, numRuns: 50 });
  },
);
