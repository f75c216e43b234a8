import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";

const ONE_SCHEMA = new Set([
  "additionalItems",
  "additionalProperties",
  "contains",
  "else",
  "if",
  "items",
  "not",
  "propertyNames",
  "then",
  "unevaluatedItems",
  "unevaluatedProperties",
]);
const SCHEMA_LIST = new Set(["allOf", "anyOf", "items", "oneOf", "prefixItems"]);
const SCHEMA_MAP = new Set(["$defs", "definitions", "dependentSchemas", "patternProperties", "properties"]);

export function holdsSubschemas(keyword: string): boolean {
  return ONE_SCHEMA.has(keyword) || SCHEMA_LIST.has(keyword) || SCHEMA_MAP.has(keyword);
}

/**
 * Copies a JSON Schema with `transform` applied to each direct subschema. A keyword whose value has
 * the wrong shape is left out, so no subschema can slip past `transform`.
 */
export function mapSubschemas(
  schema: JsonObject,
  transform: (subschema: JsonObject) => JsonObject,
): JsonObject {
  const visit = (value: unknown): JsonObject | boolean =>
    isJsonObject(value) ? transform(value) : value !== false;

  const copy = { ...schema };
  for (const keyword of Object.keys(schema).filter(holdsSubschemas)) {
    const value = schema[keyword];
    if (Array.isArray(value) && SCHEMA_LIST.has(keyword)) copy[keyword] = value.map(visit);
    else if (!Array.isArray(value) && ONE_SCHEMA.has(keyword)) copy[keyword] = visit(value);
    else if (isJsonObject(value) && SCHEMA_MAP.has(keyword))
      copy[keyword] = Object.fromEntries(Object.entries(value).map(([name, child]) => [name, visit(child)]));
    else delete copy[keyword];
  }
  return copy;
}
