import { dereference, type Schema, validate } from "@cfworker/json-schema";
import type { JsonObject } from "@b4run/toolloop/internal";
import { safeSchema } from "./safe-schema.ts";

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
