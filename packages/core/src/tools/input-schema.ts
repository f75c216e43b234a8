// The one place where a tool's schema becomes the JSON Schema that a model is shown.
/* oxlint-disable no-underscore-dangle -- `_zod` and `_def` are what zod gives libraries to read */
import type { InputSchema } from "@b4run/sdk";
import { ConfigError } from "@b4run/toolloop";
import type { JsonObject } from "@b4run/toolloop/internal";
import type { ConversionConfig } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";
import { z } from "zod";
import type * as z3 from "zod/v3";

const target = "draft-2020-12";

/** Rejects with what to change, if no model could satisfy the schema. */
export async function toJsonSchema(schema: InputSchema): Promise<JsonObject> {
  const converted = await describeForModel(schema, "inputSchema");
  if ((converted.type ?? "object") === "object") return converted;
  throw new Error("`inputSchema` must describe an object. Wrap it: z.object({ value: ... }).");
}

/** `option` is the schema's name to its author. */
export function describeForModel(schema: InputSchema, option: string): Promise<JsonObject> {
  return describeSchema(schema).catch((cause: unknown) => {
    const reason = cause instanceof Error ? cause.message : String(cause);
    const message = `\`${option}\` cannot be shown to a model: ${reason}. Use only types that JSON has, or one that converts from them, such as z.coerce.date().`;
    throw new ConfigError(message, { cause });
  });
}

/** A refinement that JSON Schema cannot express is left out. The schema itself still enforces it. */
export async function describeSchema(schema: InputSchema): Promise<JsonObject> {
  if (isZod4(schema)) return fromZod4(schema);
  if (isZod3(schema)) return fromZod3(schema);
  if (isValibot(schema)) {
    const { toJsonSchema: fromValibot } = await import("@valibot/to-json-schema");
    return { ...fromValibot(schema, { target, typeMode: "input", ...VALIBOT_OPTIONS }) };
  }
  const { vendor, jsonSchema } = schema["~standard"];
  if (!jsonSchema) throw new Error(`this version of ${vendor} does not implement Standard JSON Schema`);
  return jsonSchema.input({ target, libraryOptions: LIBRARY_OPTIONS[vendor] });
}

const VALIBOT_OPTIONS: ConversionConfig = { overrideAction: ({ jsonSchema }) => jsonSchema };

const LIBRARY_OPTIONS: Record<string, JsonObject> = {
  arktype: { fallback: { predicate: ({ base }: { base: JsonObject }) => base } },
  valibot: { ...VALIBOT_OPTIONS },
};

const isZod4 = (schema: object): schema is z.core.$ZodType => "_zod" in schema;
const isZod3 = (schema: InputSchema): schema is z3.ZodType => schema["~standard"].vendor === "zod";
const isValibot = (schema: InputSchema): schema is GenericSchema => "~run" in schema;

/** How a model writes the types that a schema can coerce from JSON. */
const COERCED: Record<string, JsonObject> = {
  date: { type: "string", format: "date-time" },
  bigint: { type: "string", pattern: "^-?\\d+$" },
};
const NOT_IN_JSON = new Set(["bigint", "date", "function", "map", "nan", "set", "symbol"]);

function fromZod4(schema: InputSchema & z.core.$ZodType): JsonObject {
  const foreign = new Set<z.core.$ZodType>();
  const preprocessed = new Set<z.core.$ZodType>();
  const options: z.core.ToJSONSchemaParams = {
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      const { def } = zodSchema._zod;
      Object.assign(jsonSchema, COERCED[def.type]);
      if (def.type === "pipe") preprocessed.add(def.out);
      if (NOT_IN_JSON.has(def.type) && !("coerce" in def && def.coerce)) foreign.add(zodSchema);
    },
  };
  // zod/mini, and zod before 4.2, bring no converter.
  const converted =
    schema["~standard"].jsonSchema?.input({ target, libraryOptions: { ...options } }) ??
    z.toJSONSchema(schema, { ...options, target, io: "input" });

  const unreachable = [...foreign].find((it) => !preprocessed.has(it));
  if (unreachable) throw new Error(`JSON has no ${unreachable._zod.def.type}`);
  return converted;
}

async function fromZod3(schema: z3.ZodType): Promise<JsonObject> {
  const { ignoreOverride, zodToJsonSchema } = await import("zod-to-json-schema");
  const preprocessed = new Set<unknown>();
  return zodToJsonSchema(schema, {
    pipeStrategy: "input",
    override(
      def: z3.ZodTypeDef & { typeName?: string; coerce?: boolean; schema?: z3.ZodType; effect?: JsonObject },
    ) {
      const type = def.typeName?.slice("Zod".length).toLowerCase() ?? "";
      if (def.effect?.type === "preprocess") preprocessed.add(def.schema?._def);
      if (NOT_IN_JSON.has(type) && !def.coerce && !preprocessed.has(def))
        throw new Error(`JSON has no ${type}`);
      return ignoreOverride;
    },
  });
}
