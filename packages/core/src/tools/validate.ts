import type { InputSchema } from "@b4run/sdk";
import { hasMethods } from "@b4run/toolloop/internal";
import type { z } from "zod";

type Validated<Value> = Awaited<ReturnType<InputSchema<Value>["~standard"]["validate"]>>;

/**
 * Checks a value against an app's schema. Zod's standard entry tries an async check synchronously first, and drops
 * that promise: the check would run twice, and its rejection would end the process.
 */
export async function validate<Value>(schema: InputSchema<Value>, value: unknown): Promise<Validated<Value>> {
  if (!isZod(schema)) return schema["~standard"].validate(value);
  const parsed = await schema.safeParseAsync(value);
  return parsed.success ? { value: parsed.data } : { issues: parsed.error.issues };
}

function isZod<Value>(
  schema: InputSchema<Value>,
): schema is InputSchema<Value> & Pick<z.ZodType<Value>, "safeParseAsync"> {
  return schema["~standard"].vendor === "zod" && hasMethods(schema, ["safeParseAsync"]);
}
