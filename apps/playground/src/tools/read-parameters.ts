import { z } from "zod";
import { parseJson } from "../json.ts";

const TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"];
const NOT_A_SCHEMA = 'must be a schema, such as { "type": "string" }';

/** A bare `true` or `false` is a schema too. */
const subschema: z.ZodType = z.lazy(() =>
  z.preprocess((it) => (typeof it === "boolean" ? {} : it), keywords),
);
const list = z.array(subschema, "must be a list of schemas");
const byName = z.record(z.string(), subschema, "must be an object with a schema for each name");
const number = z.number("must be a number");

/** The common keywords of JSON Schema. Any other is passed on as it is. */
const keywords = z
  .object(
    {
      type: z.custom(
        (type) => [type].flat().every((it) => typeof it === "string" && TYPES.includes(it)),
        `must be one of ${TYPES.join(", ")}`,
      ),
      description: z.string("must be text"),
      properties: byName,
      $defs: byName,
      required: z.array(z.string("must be a name"), "must be a list of names"),
      enum: z.array(z.unknown(), "must be a list"),
      items: subschema,
      additionalProperties: subschema,
      anyOf: list,
      oneOf: list,
      allOf: list,
      minimum: number,
      maximum: number,
      minLength: number,
      maxLength: number,
    },
    NOT_A_SCHEMA,
  )
  .partial();

/** The JSON Schema that the user has typed, or a sentence on what is wrong with it. */
export function readParameters(text: string): Record<string, unknown> | string {
  const { data } = z.record(z.string(), z.unknown()).safeParse(parseJson(text.trim() || "{}"));
  if (!data) return "The parameters must be a valid JSON object. Check the quotes and commas.";
  if (![data.type ?? "object"].flat().includes("object"))
    return 'In the parameters, "type" must be "object", since a call has named arguments.';
  const [issue] = keywords.safeParse(data).error?.issues ?? [];
  return issue ? `In the parameters, "${issue.path.join(".")}" ${issue.message}.` : data;
}
