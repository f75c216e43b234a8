// An operator's calls come from the app's own code, with values that no protocol has checked.
import { z } from "zod";
import { B4Error } from "../../errors.ts";

export const id: z.ZodString = z.string().min(1, "expected an id, not an empty string");

export function checked<Value>(what: string, schema: z.ZodType<Value>, given: unknown): Value {
  const { success, data, error } = schema.safeParse(given);
  if (success) return data;
  const problems = error.issues.map(({ path, message }) => [...path, message].join(": "));
  throw new B4Error("invalid_envelope", { message: `${what} is not valid. ${problems.join("; ")}` });
}
