import { holdsSubschemas, mapSubschemas } from "@b4run/models";
import type { JsonObject } from "@b4run/toolloop/internal";
import { isPointer, resolve } from "./json-pointer.ts";

/** Keywords whose cost is linear in the value that they check. */
const CHEAP = new Set([
  "$anchor",
  "const",
  "dependentRequired",
  "enum",
  "exclusiveMaximum",
  "exclusiveMinimum",
  "maxContains",
  "maxItems",
  "maxLength",
  "maxProperties",
  "maximum",
  "minContains",
  "minItems",
  "minLength",
  "minProperties",
  "minimum",
  "multipleOf",
  "required",
  "type",
]);

/** The formats that the validator checks in linear time. Its `url` can backtrack for ever. */
const CHEAP_FORMATS: ReadonlySet<unknown> = new Set([
  "date",
  "date-time",
  "duration",
  "email",
  "hostname",
  "ipv4",
  "ipv6",
  "json-pointer",
  "json-pointer-uri-fragment",
  "relative-json-pointer",
  "time",
  "uri",
  "uri-reference",
  "uri-template",
  "uuid",
]);

/** Constraints that are dropped: they run a regular expression, fetch, or take quadratic time. */
const UNSAFE = new Set([
  "$dynamicRef",
  "$recursiveRef",
  "$ref",
  "dependencies",
  "format",
  "pattern",
  "patternProperties",
  "uniqueItems",
]);

/** Keywords that could reject a valid value once a constraint beneath or beside them is dropped. */
const NEEDS_EXACT_SCHEMA = ["not", "if", "maxContains", "unevaluatedItems", "unevaluatedProperties"];

/** A copy of a client's schema that is safe to evaluate. It accepts all that the original accepts. */
export function safeSchema(
  schema: JsonObject,
  { checksUniqueness }: { checksUniqueness: boolean },
): JsonObject {
  const isKept = (keyword: string, value: unknown): boolean => {
    if (keyword === "$ref") return typeof value === "string" && value.startsWith("#");
    if (keyword === "format") return CHEAP_FORMATS.has(value);
    if (keyword === "uniqueItems") return checksUniqueness;
    // Draft 4 wrote these as booleans.
    if (keyword.startsWith("exclusive")) return CHEAP.has(keyword) && typeof value === "number";
    return CHEAP.has(keyword) || (holdsSubschemas(keyword) && !UNSAFE.has(keyword));
  };

  let isExact = true;
  const pointers = new Set<string>();
  const keepSafe = (node: JsonObject): JsonObject => {
    const kept = Object.fromEntries(
      Object.entries(node).filter(([keyword, value]) => isKept(keyword, value)),
    );
    if (Object.keys(node).some((keyword) => UNSAFE.has(keyword) && !(keyword in kept))) isExact = false;
    if (isPointer(node.$ref)) pointers.add(node.$ref);
    if (node.format === "url") kept.format = "uri";
    if ("patternProperties" in node) delete kept.additionalProperties;
    if (node.nullable === true && "type" in kept) kept.type = [kept.type, "null"].flat();
    return mapSubschemas(kept, keepSafe);
  };

  const safe = keepSafe(schema);
  // A reference into what has been dropped constrains nothing.
  isExact &&= [...pointers].every((pointer) => resolve(safe, pointer) !== undefined);
  return isExact ? safe : loosen(safe);
}

function loosen(node: JsonObject): JsonObject {
  const { oneOf, ...loose } = mapSubschemas(node, loosen);
  for (const keyword of NEEDS_EXACT_SCHEMA) delete loose[keyword];
  // Branches that only a dropped constraint told apart now match together.
  return oneOf ? { anyOf: oneOf, ...loose } : loose;
}
