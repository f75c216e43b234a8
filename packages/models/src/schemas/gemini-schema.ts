import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { resolveRef, withObjectRoot } from "./object-root.ts";

/** References are written out until they have added this many times the schema's own size, or a small fixed amount. */
const MAX_GROWTH = 4;
const MIN_CHARS = 4096;
const MAX_NESTED_REFS = 16;

const KEYWORDS_OF = new Map([
  ["string", ["minLength", "maxLength", "pattern"]],
  ["number", ["minimum", "maximum"]],
  ["integer", ["minimum", "maximum"]],
  ["boolean", []],
  ["array", ["minItems", "maxItems"]],
  ["object", ["minProperties", "maxProperties"]],
]);

/** Gemini has no field for these, so they are spelled out in the description. */
const SPELLED_OUT = [
  ["exclusiveMinimum", "exclusiveMaximum", "multipleOf", "format", "contentEncoding", "not", "if", "then"],
  ["else", "prefixItems", "contains", "minContains", "maxContains", "uniqueItems", "propertyNames"],
  ["additionalProperties", "patternProperties", "dependentRequired", "dependentSchemas"],
].flat();

interface Walk {
  root: JsonObject;
  charsLeft: number;
  /** Some description names a reference, so the model must be shown the definitions. */
  citesRef: boolean;
}

/** Gemini reads a small part of OpenAPI's schema language. What that cannot say goes into descriptions. */
export function toGeminiParameters(schema: JsonObject): JsonObject | undefined {
  const root = withObjectRoot(schema);
  const source = JSON.stringify(root);
  const walk = {
    root,
    charsLeft: Math.max(MIN_CHARS, MAX_GROWTH * source.length),
    citesRef: source.includes('\\"$ref\\"'),
  };
  const narrowed = narrow(root, walk, []);
  if (!narrowed.properties && !narrowed.description) return undefined;
  return walk.citesRef ? withNote(narrowed, `Each $ref points into this JSON Schema: ${source}`) : narrowed;
}

function narrow(original: unknown, walk: Walk, outerRefs: readonly unknown[]): JsonObject {
  const refs = [...outerRefs];
  const schema = flatten(original, walk, refs);
  const child = (subschema: unknown): JsonObject => narrow(subschema, walk, refs);
  const values = "const" in schema ? [schema.const] : Array.isArray(schema.enum) ? schema.enum : undefined;
  const isTextEnum = values?.every((value) => value === null || (typeof value === "string" && value !== ""));

  const branches = [schema.anyOf, schema.oneOf].flat().filter(isJsonObject);
  const types = new Set([schema.type ?? values?.map(typeOf) ?? impliedType(schema)].flat());
  const nullable = types.has("null") || schema.nullable === true || branches.some(isNull);
  const typed = [...types].flatMap((type) => ofType(type, schema, isTextEnum ? values : undefined, child));
  const alternatives = branches.filter((branch) => !isNull(branch));

  // Beside a type, alternatives only add constraints, which Gemini cannot combine.
  const options = typed.length > 0 ? typed : alternatives.map(child);
  const rules = JSON.stringify({
    ...pick(schema, SPELLED_OUT),
    ...(typeof schema.additionalProperties === "boolean" && { additionalProperties: undefined }),
    ...(!isTextEnum && { enum: values }),
    ...(typed.length > 0 && alternatives.length > 0 && { anyOf: branches }),
    $ref: schema.$ref,
  });
  walk.citesRef ||= rules.includes('"$ref"');

  const shape = options.length > 1 ? { anyOf: options } : options[0];
  const narrowed = { ...shape, ...pick(schema, ["title", "default"]), ...(nullable && { nullable }) };
  const fallback = nullable ? "Always null." : "Any JSON value.";
  const note = rules === "{}" ? !shape && fallback : `Must match this JSON Schema: ${rules}`;
  return withNote(withNote(narrowed, schema.description), note);
}

function ofType(
  type: unknown,
  schema: JsonObject,
  values: unknown[] | undefined,
  child: (subschema: unknown) => JsonObject,
): JsonObject[] {
  const keywords = typeof type === "string" && KEYWORDS_OF.get(type);
  if (!keywords) return [];
  const shape: JsonObject = { type, ...pick(schema, keywords) };

  if (type === "string" && values) shape.enum = values.filter((value) => value !== null);
  if (type === "array") {
    const { prefixItems, items } = schema;
    const rest = isJsonObject(items) && Object.keys(items).length > 0 ? [items] : [];
    shape.items = child(Array.isArray(prefixItems) ? { anyOf: [prefixItems, rest].flat() } : items);
  }
  const properties = Object.entries(type === "object" ? propertiesOf(schema) : {});
  if (properties.length > 0) {
    shape.properties = Object.fromEntries(properties.map(([name, property]) => [name, child(property)]));
    const required = new Set([schema.required].flat());
    shape.required = properties.map(([name]) => name).filter((name) => required.has(name));
  }
  return [shape];
}

/** Folds `$ref` and `allOf` into one schema, and adds the references that it followed to `refs`. */
function flatten(schema: unknown, walk: Walk, refs: unknown[]): JsonObject {
  if (!isJsonObject(schema)) return {};
  const { $ref, allOf, ...own } = schema;
  const parts = [allOf ?? []].flat().map((part) => flatten(part, walk, refs));
  return [follow($ref, walk, refs), ...parts, own].reduce(intersect);
}

function follow($ref: unknown, walk: Walk, refs: unknown[]): JsonObject {
  const target = resolveRef($ref, walk.root);
  if (!isJsonObject(target)) return {};
  const mayFollow = walk.charsLeft > 0 && refs.length < MAX_NESTED_REFS && !refs.includes($ref);
  if (!mayFollow) return { $ref, type: target.type };
  walk.charsLeft -= JSON.stringify(target).length;
  refs.push($ref);
  return flatten(target, walk, refs);
}

function intersect(first: JsonObject, second: JsonObject): JsonObject {
  const merged = { ...first, ...second };
  if (first.required && second.required) merged.required = [first.required, second.required].flat();
  if (first.properties && second.properties) {
    const properties = new Map(Object.entries(propertiesOf(first)));
    for (const [name, property] of Object.entries(propertiesOf(second)))
      properties.set(name, properties.has(name) ? { allOf: [properties.get(name), property] } : property);
    merged.properties = Object.fromEntries(properties);
  }
  return merged;
}

function withNote(schema: JsonObject, note: unknown): JsonObject {
  if (typeof note !== "string" || note === "") return schema;
  return {
    ...schema,
    description: [schema.description, note].filter((it) => typeof it === "string").join("\n"),
  };
}

function pick(schema: JsonObject, keywords: readonly string[]): JsonObject {
  return Object.fromEntries(keywords.filter((it) => it in schema).map((it) => [it, schema[it]]));
}

function propertiesOf({ properties }: JsonObject): JsonObject {
  return isJsonObject(properties) ? properties : {};
}

function impliedType({ properties, items }: JsonObject): string[] {
  return properties ? ["object"] : items ? ["array"] : [];
}

function isNull(schema: JsonObject): boolean {
  return schema.type === "null" || schema.const === null;
}

function typeOf(value: unknown): string {
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}
