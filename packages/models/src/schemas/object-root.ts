import { isDeepStrictEqual } from "node:util";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { mapSubschemas } from "./map-subschemas.ts";

/** Bounds the work on a client's schema, whose references may form a cycle. */
const MAX_BRANCHES = 256;
const ROOT_DEFINITION = "b4_arguments";

interface Shape {
  properties: Map<string, unknown[]>;
  required: string[];
}

/**
 * OpenAI and Anthropic want a root that is an object with `properties` and no alternatives. Those are
 * merged into one object, and the description keeps how they combine.
 */
export function withObjectRoot(schema: JsonObject): JsonObject {
  const {
    $schema: _dialect,
    $ref,
    anyOf,
    oneOf,
    allOf,
    not,
    enum: choices,
    ...root
  } = withRootAsDefinition(withArrayItems(schema));
  const { properties, required } = shapeOf({ ...root, $ref, anyOf, oneOf, allOf }, root, {
    left: MAX_BRANCHES,
  });

  const target = resolveRef($ref, root);
  const isUnion = isJsonObject(target) && Boolean(target.anyOf ?? target.oneOf ?? target.allOf);
  const rules = JSON.stringify({ ...(isUnion && { $ref }), anyOf, oneOf, allOf, not, enum: choices });
  const notes = [
    root.description,
    rules !== "{}" && `The arguments must also match this JSON Schema: ${rules}`,
  ];
  const description = notes.filter((note) => typeof note === "string").join("\n");

  return {
    ...root,
    type: "object",
    properties: Object.fromEntries(
      Array.from(properties, ([name, options]) => [
        name,
        options.length === 1 ? options[0] : { anyOf: options },
      ]),
    ),
    ...(required.length > 0 && { required }),
    ...(description && { description }),
  };
}

/** References to the root's alternatives would dangle once those are merged, so they get a copy to point at. */
function withRootAsDefinition(schema: JsonObject): JsonObject {
  if (!(schema.anyOf ?? schema.oneOf ?? schema.allOf)) return schema;
  let isReferenced = false;
  const redirect = (node: JsonObject): JsonObject => {
    const copy = mapSubschemas(node, redirect);
    if (typeof copy.$ref !== "string" || !/^#($|\/(any|one|all)Of\/)/.test(copy.$ref)) return copy;
    isReferenced = true;
    return { ...copy, $ref: `#/$defs/${ROOT_DEFINITION}${copy.$ref.slice(1)}` };
  };
  const redirected = redirect(schema);
  const { $schema: _dialect, $defs, definitions: _definitions, ...root } = redirected;
  if (!isReferenced) return schema;
  return { ...redirected, $defs: { ...(isJsonObject($defs) && $defs), [ROOT_DEFINITION]: root } };
}

/** OpenAI refuses an array that does not say what it holds. */
function withArrayItems(schema: JsonObject): JsonObject {
  const copy = mapSubschemas(schema, withArrayItems);
  if (Array.isArray(copy.items)) return { ...copy, prefixItems: copy.items, items: {} };
  return [copy.type].flat().includes("array") && !isJsonObject(copy.items) ? { ...copy, items: {} } : copy;
}

function shapeOf(schema: unknown, root: JsonObject, budget: { left: number }): Shape {
  if (!isJsonObject(schema) || budget.left-- <= 0) return { properties: new Map(), required: [] };
  const shapesOf = (...lists: unknown[]): Shape[] =>
    lists
      .flat()
      .filter(isJsonObject)
      .map((branch) => shapeOf(branch, root, budget));

  const own = Object.entries(isJsonObject(schema.properties) ? schema.properties : {});
  const always = shapesOf(resolveRef(schema.$ref, root), schema.allOf);
  const sometimes = shapesOf(schema.anyOf, schema.oneOf);

  const properties = new Map(own.map(([name, property]) => [name, [property]]));
  for (const [name, options] of [...always, ...sometimes].flatMap((shape) => [...shape.properties])) {
    const known = properties.get(name) ?? [];
    properties.set(name, [
      ...known,
      ...options.filter((option) => !known.some((it) => isDeepStrictEqual(it, option))),
    ]);
  }

  const inEveryBranch = sometimes[0]?.required.filter((name) =>
    sometimes.every((it) => it.required.includes(name)),
  );
  const required = [schema.required, ...always.map((shape) => shape.required), inEveryBranch].flat();
  return { properties, required: [...new Set(required.filter((name) => typeof name === "string"))] };
}

/** Follows a JSON pointer within the schema. Anything else resolves to nothing. */
export function resolveRef(ref: unknown, root: JsonObject): unknown {
  if (typeof ref !== "string" || !/^#(\/|$)/.test(ref)) return undefined;
  return ref
    .split("/")
    .slice(1)
    .map((token) => token.replaceAll("~1", "/").replaceAll("~0", "~"))
    .reduce<unknown>(
      (node, key) =>
        typeof node === "object" && node && Object.hasOwn(node, key) ? Reflect.get(node, key) : undefined,
      root,
    );
}
