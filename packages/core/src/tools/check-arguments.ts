import type { JsonObject } from "@b4run/toolloop/internal";
import { dereference, type OutputUnit, type Schema, validate } from "@cfworker/json-schema";
import { safeSchema } from "./safe-schema.ts";

const BASE_BUDGET_MICROS = 50_000;
const MICROS_PER_CHARACTER = 5;
const UNIQUENESS_MAX_CHARACTERS = 4096;
const UNCHECKABLE = "the schema is invalid or too complex to check";

/**
 * What is wrong with a client call's arguments. The schema is a stranger's, so it is stripped of
 * what is unsafe and evaluated on a CPU budget that is linear in the arguments.
 */
export function checkArguments(schema: JsonObject, input: unknown): string[] {
  try {
    const size = JSON.stringify(input).length;
    const safe: Schema = safeSchema(schema, { checksUniqueness: size <= UNIQUENESS_MAX_CHARACTERS });
    const subschemas = dereference(safe);
    const guards = guardBranches(subschemas);
    meter([...Object.values(subschemas), ...guards], BASE_BUDGET_MICROS + size * MICROS_PER_CHARACTER);

    // A reference to nothing constrains nothing.
    const lookup = new Proxy(subschemas, { get: (known, uri: string) => known[uri] ?? true });
    const { errors } = validate(input, safe, "2020-12", lookup, false);
    return causesFirst(errors).map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`);
  } catch {
    return [UNCHECKABLE];
  }
}

/**
 * The validator descends into every branch of a union, even one whose tag has failed, which in a recursive
 * schema is exponential. So each branch is entered only if its tags and required keys fit. That keeps
 * the meaning, and is done after `dereference`, so that references keep their targets. Returns the guards.
 */
function guardBranches(subschemas: Record<string, Schema | boolean>): Schema[] {
  const guards: Schema[] = [];
  const guard = (branch: Schema): Schema => {
    // oxlint-disable-next-line no-underscore-dangle -- where `dereference` notes a reference's target
    const target = subschemas[branch.__absolute_ref__ ?? ""] ?? branch;
    if (typeof target === "boolean" || !target.properties) return branch;
    const tags = Object.entries(target.properties).filter(
      ([, property]) => typeof property === "object" && ("const" in property || "enum" in property),
    );
    const gate: Schema = { required: target.required, properties: Object.fromEntries(tags) };
    guards.push(gate);
    // oxlint-disable-next-line unicorn/no-thenable -- JSON Schema's keyword
    return { if: gate, then: branch, else: gate };
  };

  for (const schema of new Set(Object.values(subschemas))) {
    if (typeof schema === "boolean") continue;
    if (schema.anyOf) schema.anyOf = schema.anyOf.map(guard);
    if (schema.oneOf) schema.oneOf = schema.oneOf.map(guard);
  }
  return guards;
}

/** These only say that something beneath them failed. */
const SUMMARIES = new Set(["$ref", "allOf", "anyOf", "if", "items", "oneOf", "prefixItems", "properties"]);

/** The model is shown the first few, and a branch that it did not mean tells it least. */
function causesFirst(errors: readonly OutputUnit[]): OutputUnit[] {
  const rank = ({ keyword, keywordLocation }: OutputUnit): number =>
    SUMMARIES.has(keyword) ? 2 : Number(keywordLocation.includes("/else/"));
  return [0, 1, 2].flatMap((place) => errors.filter((error) => rank(error) === place));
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
