import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";

/** One from zod 3 or 4, Valibot or ArkType, or any Standard Schema that describes itself as JSON Schema. */
export interface InputSchema<Input = unknown> {
  readonly "~standard": StandardSchemaV1.Props<unknown, Input> & {
    readonly jsonSchema?: StandardJSONSchemaV1.Converter;
  };
}
