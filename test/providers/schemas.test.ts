import { toJsonSchema } from "@valibot/to-json-schema";
import { scope, type } from "arktype";
import * as v from "valibot";
import { afterAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { resolveLangChainModel } from "../../packages/langchain/src/models/resolve-model.ts";
import { resolveModel } from "@b4run/models";
import { AnthropicStandIn } from "../support/anthropic-stand-in.ts";
import { GeminiStandIn } from "../support/gemini-stand-in.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { findSchemaViolation } from "../support/schema-rules.ts";

const wires = {
  openai: await new OpenAiStandIn().start(),
  anthropic: await new AnthropicStandIn().start(),
  google: await new GeminiStandIn().start(),
};
afterAll(() => Promise.all(Object.values(wires).map((it) => it[Symbol.asyncDispose]())));

/** The schema as the provider receives it. Rejects if the provider refuses it. */
async function received(provider, parameters) {
  const wire = wires[provider];
  const model = `${provider}:test-model`;
  const { client } = await (resolveModel(model) ?? resolveLangChainModel(model)).connect(wire.env);
  wire.script();
  await client.complete(
    { messages: [{ role: "user", content: "Go" }], tools: [{ name: "a-tool", parameters }] },
    { signal: new AbortController().signal },
  );
  const [tool] = wire.requests[0].tools;
  return tool.input_schema ?? (tool.function ?? tool.functionDeclarations[0]).parameters;
}

const ORDER = {
  zod: z.toJSONSchema(
    z.object({
      kind: z.literal("order"),
      note: z.string().nullable(),
      id: z.union([z.string(), z.number()]),
      count: z.number().gt(0),
      tags: z.array(z.enum(["a", "b"])).optional(),
    }),
  ),
  Valibot: toJsonSchema(
    v.object({
      kind: v.literal("order"),
      note: v.nullable(v.string()),
      id: v.union([v.string(), v.number()]),
      count: v.pipe(v.number(), v.gtValue(0)),
      tags: v.optional(v.array(v.picklist(["a", "b"]))),
    }),
  ),
  ArkType: type({
    kind: "'order'",
    note: "string | null",
    id: "string | number",
    count: "number > 0",
    "tags?": "('a' | 'b')[]",
  }).toJsonSchema(),
};

const zodTree = z.object({
  label: z.string(),
  get children() {
    return z.array(zodTree);
  },
});
const valibotTree = v.object({ label: v.string(), children: v.array(v.lazy(() => valibotTree)) });
const zodFilter = z.union([
  z.object({ label: z.string() }),
  z.object({
    get all() {
      return z.array(zodFilter);
    },
  }),
]);

/** Each has a property called `label`. */
const AWKWARD = {
  "zod's recursion": z.toJSONSchema(zodTree),
  "Valibot's recursion": toJsonSchema(valibotTree),
  "ArkType's recursion": scope({ tree: { label: "string", children: "tree[]" } })
    .export()
    .tree.toJsonSchema(),
  "zod's recursive union": z.toJSONSchema(zodFilter),
  "Valibot's variant": toJsonSchema(
    v.variant("kind", [
      v.object({ kind: v.literal(1), label: v.string() }),
      v.object({ kind: v.literal(2) }),
    ]),
  ),
  "Valibot's intersection": toJsonSchema(
    v.intersect([v.object({ label: v.string() }), v.object({ pair: v.tuple([v.string(), v.number()]) })]),
  ),
  "ArkType's union": type({ label: "string" }).or({ on: "boolean", list: "unknown[]" }).toJsonSchema(),
  "zod's odds and ends": z.toJSONSchema(
    z.object({
      label: z.email(),
      map: z.record(z.string(), z.number()),
      pair: z.tuple([z.string(), z.int()]),
      empty: z.object({}),
      any: z.any(),
      none: z.null(),
      level: z.literal([1, "", null]),
    }),
  ),
};

describe.each(Object.keys(wires))("%s", (provider) => {
  test.each(Object.entries(AWKWARD))("accepts %s", async (_name, schema) => {
    const sent = await received(provider, schema);
    expect(sent.properties.label.type).toBe("string");
    expect(findSchemaViolation(sent)).toBeUndefined();
  });

  test("references that double at each level do not blow the request up", async () => {
    const level = (n) => ({
      type: "object",
      properties: { a: { $ref: `#/$defs/${n + 1}` }, b: { $ref: `#/$defs/${n + 1}` } },
    });
    const both = (n) => ({ allOf: Object.values(level(n).properties) });
    for (const make of [level, both]) {
      const schema = {
        ...level(-1),
        $defs: {
          ...Object.fromEntries(Array.from({ length: 60 }, (_, n) => [n, make(n)])),
          60: { type: "string" },
        },
      };
      expect(JSON.stringify(await received(provider, schema)).length).toBeLessThan(
        20 * JSON.stringify(schema).length,
      );
    }
  });
});

describe.each(Object.entries(ORDER))("an order in %s", (_library, schema) => {
  test.each(["openai", "anthropic"])("reaches %s as it is", async (provider) => {
    expect(await received(provider, schema)).toEqual({ ...schema, $schema: undefined });
  });

  test("keeps its meaning in Gemini's dialect", async () => {
    const { properties, required } = await received("google", schema);
    expect(new Set(required)).toEqual(new Set(["kind", "note", "id", "count"]));
    expect(properties).toEqual({
      kind: { type: "string", enum: ["order"] },
      note: { type: "string", nullable: true },
      id: { anyOf: expect.arrayContaining([{ type: "string" }, { type: "number" }]) },
      count: { type: "number", description: expect.stringContaining('"exclusiveMinimum":0') },
      tags: { type: "array", items: { type: "string", enum: ["a", "b"] } },
    });
  });
});

test("Gemini gets a shared definition written out, and is shown a recursive one", async () => {
  const point = z.object({ x: z.number() });
  const line = await received(
    "google",
    z.toJSONSchema(z.object({ from: point, to: point }), { reused: "ref" }),
  );
  const written = { type: "object", properties: { x: { type: "number" } }, required: ["x"] };
  expect(line).toEqual({
    type: "object",
    properties: { from: written, to: written },
    required: ["from", "to"],
  });

  const tree = await received("google", AWKWARD["zod's recursion"]);
  expect(tree.properties.children.items.properties.children.items.description).toContain('{"$ref":"#"}');
  expect(tree.description).toContain('"children":{"type":"array","items":{"$ref":"#"}}');
});

test("a union that refers to itself still does so once its root is one object", async () => {
  const { properties, $defs } = await received("openai", AWKWARD["zod's recursive union"]);
  expect($defs[properties.all.items.$ref.split("/").at(-1)].anyOf).toMatchObject([
    { required: ["label"] },
    { required: ["all"] },
  ]);
});
