import { holdsSubschemas, mapSubschemas } from "@b4run/models";
import type { JsonObject } from "@b4run/toolloop/internal";
import { dereference, type Schema, validate } from "@cfworker/json-schema";

const BASE_BUDGET_MICROS = 50_000;
const MICROS_PER_CHARACTER = 5;
const UNIQUENESS_MAX_CHARACTERS = 4096;
const UNCHECKABLE = "the schema is invalid or too complex to check";

/**
 * What is wrong with a client call's arguments. The schema is a stranger's, so it is stripped of
 * what is unsafe and evaluated on a CPU budget that is linear in the arguments.
 */
export function checkArguments(schema: JsonObject, input: JsonObject): string[] {
  try {
    const size = JSON.stringify(input).length;
    const safe: Schema = safeSchema(schema, { checksUniqueness: size <= UNIQUENESS_MAX_CHARACTERS });
    const subschemas = dereference(safe);
    meter(Object.values(subschemas), BASE_BUDGET_MICROS + size * MICROS_PER_CHARACTER);

    // A reference to nothing constrains nothing.
    const lookup = new Proxy(subschemas, { get: (known, uri: string) => known[uri] ?? true });
    const { errors } = validate(input, safe, "2020-12", lookup, false);
    return errors.map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`);
  } catch {
    return [UNCHECKABLE];
  }
}

/**
 * References can make a small schema exponential. The validator reads `type` on each visit to a
 * subschema, so a getter there can stop it.
 */
function meter(subschemas: readonly (Schema | boolean)[], budgetMicros: number): void {
  const start = process.threadCpuUsage();
  let visits = 0;

  for (const subschema of subschemas) {
    if (typeof subschema === "boolean") continue;
    const { type } = subschema;
    Object.defineProperty(subschema, "type", {
      configurable: true,
      get() {
        if (++visits % 16 !== 0) return type;
        const { user, system } = process.threadCpuUsage(start);
        if (user + system > budgetMicros) throw new RangeError(UNCHECKABLE);
        return type;
      },
    });
  }
}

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
function safeSchema(schema: JsonObject, { checksUniqueness }: { checksUniqueness: boolean }): JsonObject {
  const isKept = (keyword: string, value: unknown): boolean => {
    if (keyword === "$ref") return typeof value === "string" && value.startsWith("#");
    if (keyword === "uniqueItems") return checksUniqueness;
    // Draft 4 wrote these as booleans.
    if (keyword.startsWith("exclusive")) return CHEAP.has(keyword) && typeof value === "number";
    return CHEAP.has(keyword) || (holdsSubschemas(keyword) && !UNSAFE.has(keyword));
  };

  let isExact = true;
  const keepSafe = (node: JsonObject): JsonObject => {
    const kept = Object.fromEntries(
      Object.entries(node).filter(([keyword, value]) => isKept(keyword, value)),
    );
    if (Object.keys(node).some((keyword) => UNSAFE.has(keyword) && !(keyword in kept))) isExact = false;
    if ("patternProperties" in node) delete kept.additionalProperties;
    if (node.nullable === true && "type" in kept) kept.type = [kept.type, "null"].flat();
    return mapSubschemas(kept, keepSafe);
  };

  const safe = keepSafe(schema);
  return isExact ? safe : loosen(safe);
}

function loosen(node: JsonObject): JsonObject {
  const { oneOf, ...loose } = mapSubschemas(node, loosen);
  for (const keyword of NEEDS_EXACT_SCHEMA) delete loose[keyword];
  // Branches that only a dropped constraint told apart now match together.
  return oneOf ? { anyOf: oneOf, ...loose } : loose;
}
