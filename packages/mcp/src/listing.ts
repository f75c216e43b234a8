// A server's list of tools. The official client refuses a whole list for one bad tool, so each is judged here.
import type { Limits } from "@b4run/sdk";
import type { Client, RequestOptions } from "@modelcontextprotocol/client";
import { z } from "zod";

const MAX_TOOLS = 2000;
const MAX_PAGES = 100;

type JsonObject = Record<string, unknown>;

export type DefinitionLimits = Pick<Limits, "definitionChars" | "schemaDepth">;

export type Listed = { name: string } & ({ description: string; parameters: JsonObject } | { fault: string });

const pageSchema = z.object({ tools: z.array(z.unknown()), nextCursor: z.string().nullish() });

export async function fetchTools(client: Client, options: RequestOptions): Promise<unknown[]> {
  if (!client.getServerCapabilities()?.tools) return [];
  let tools: unknown[] = [];
  let cursor: string | null | undefined;
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const params = cursor ? { cursor } : {};
    const page = await client.request({ method: "tools/list", params }, pageSchema, options);
    tools = tools.concat(page.tools);
    cursor = page.nextCursor;
    if (tools.length > MAX_TOOLS) throw new Error(`The server lists more than ${MAX_TOOLS} tools`);
    if (!cursor) return tools;
  }
  throw new Error(`The server's list of tools has more than ${MAX_PAGES} pages`);
}

const typeName = z.enum(["object", "array", "string", "number", "integer", "boolean", "null"]);
const subschema: z.ZodType = z.lazy(() => z.union([z.boolean(), keywords]));
const each = (names: string, schema: z.ZodType): Record<string, z.ZodType> =>
  Object.fromEntries(names.split(" ").map((name) => [name, schema]));

/** A provider refuses the whole request for one tool whose keywords have the wrong form. */
const keywords: z.ZodType = z
  .looseObject({
    type: z.union([typeName, z.array(typeName)]),
    required: z.array(z.string()),
    enum: z.array(z.unknown()),
    items: z.union([subschema, z.array(subschema)]),
    $ref: z.string().startsWith("#"),
    ...each("title description pattern format", z.string()),
    ...each("minimum maximum multipleOf minLength maxLength minItems maxItems", z.number()),
    ...each("additionalProperties propertyNames contains not if then else", subschema),
    ...each("allOf anyOf oneOf prefixItems", z.array(subschema)),
    ...each("properties patternProperties $defs definitions", z.record(z.string(), subschema)),
  })
  .partial();

const toolSchema = z.object({
  description: z.string().nullish(),
  inputSchema: z.record(z.string(), z.unknown()),
  execution: z.object({ taskSupport: z.string().optional() }).nullish(),
});

export function readTool(given: unknown, { definitionChars, schemaDepth }: DefinitionLimits): Listed {
  const name = z.object({ name: z.string().min(1) }).safeParse(given).data?.name;
  if (name === undefined) return { name: "", fault: "it has no name" };
  const { data, error } = toolSchema.safeParse(given);
  if (!data) return { name, fault: `its ${String(error.issues[0]?.path[0])} has the wrong form` };

  const description = data.description ?? "";
  const parameters = data.inputSchema;
  const faulty = (fault: string): Listed => ({ name, fault });
  if (data.execution?.taskSupport === "required") return faulty("it runs only as an MCP task");
  if (isDeeperThan(schemaDepth, parameters))
    return faulty(`its inputSchema nests deeper than server.agui.limits.schemaDepth, ${schemaDepth}`);
  if (description.length + JSON.stringify(parameters).length > definitionChars)
    return faulty(`its definition is longer than server.agui.limits.definitionChars, ${definitionChars}`);
  if ((parameters.type ?? "object") !== "object")
    return faulty("its inputSchema does not describe an object");
  const [issue] = keywords.safeParse(parameters).error?.issues ?? [];
  if (issue) return faulty(`its inputSchema is not valid at /${issue.path.join("/").slice(0, 200)}`);
  return { name, description, parameters };
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}
