import type { Agent, ClientTool, Graph, RunContext, Tool } from "@b4run/sdk";
import type { ModelSettings } from "@b4run/toolloop";
import { hasMethods, isJsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";
import { YEAR_MS } from "../limits.ts";
import type { ToolLists } from "../tools/select-tools.ts";
import { hooksSchema } from "../turn/hook-schemas.ts";
import { type McpServers, mcpServersSchema } from "./mcp-schema.ts";

/** A Standard Schema can be a function (ArkType), and inherits its marker (zod). */
function standardOf(value: unknown): unknown {
  return (
    (typeof value === "object" || typeof value === "function") && value && Reflect.get(value, "~standard")
  );
}

function standardSchema<Schema>(): z.ZodType<Schema> {
  return z.custom<Schema>(
    (value) => hasMethods(standardOf(value), ["validate"]),
    "expected a schema, such as z.object({ ... }) from zod 3.24 or newer",
  );
}

function madeBy<Output>(
  helpers: ["agent", "graph"] | ["tool", "clientTool"],
  schema: z.ZodType<Output>,
): z.ZodType<Output> {
  const [usual, other] = helpers;
  const usage = `${usual}({ ... })`;
  return z
    .unknown()
    .refine((value) => z.object({ kind: z.literal(helpers) }).safeParse(value).success, {
      error: `expected ${usage}, from "@b4run/sdk"${other ? `, or its ${other}(...)` : ""}`,
    })
    .pipe(schema);
}

export function callback<Callback>(): z.ZodType<Callback> {
  return z.custom<Callback>((value) => typeof value === "function", "expected a function");
}

const names = z.array(z.string()).optional();

const TOOLS_GO_ELSEWHERE =
  'it takes lists of names, such as { approve: ["refund"] }. Put each tool in a file of the route\'s `tools` folder, or with createServer in { agent, tools: { refund } }';

/** As other SDKs take them: in a list, or by name. */
function holdsTools(given: unknown): boolean {
  return Array.isArray(given) || (isJsonObject(given) && Object.values(given).some(isJsonObject));
}

type FixedModel = Exclude<Agent["model"], (run: never) => unknown>;

interface FixedForms {
  model: z.ZodType<FixedModel>;
  modelSettings: z.ZodType<ModelSettings>;
  systemPrompt: z.ZodType<string>;
  tools: z.ZodType<ToolLists>;
  mcp: z.ZodType<McpServers>;
}

/** What an agent has under each key that may also be a function of the run, and what that function returns. */
export const FIXED_FORMS: FixedForms = {
  model: z.custom<FixedModel>(
    (given) => [given].flat().length > 0 && [given].flat().every(Boolean),
    'expected a model, such as "openai:gpt-4o-mini", or a list of models',
  ),
  modelSettings: z.strictObject({
    temperature: z.number().min(0).optional(),
    topP: z.number().min(0).max(1).optional(),
    maxOutputTokens: z.int().positive().optional(),
    reasoningEffort: z.enum(["none", "minimal", "low", "medium", "high", "xhigh", "max"]).optional(),
  }),
  systemPrompt: z.string(),
  tools: z
    .unknown()
    .refine((given) => !holdsTools(given), TOOLS_GO_ELSEWHERE)
    .pipe(z.strictObject({ allow: names, deny: names, approve: names })),
  mcp: mcpServersSchema,
};

function perRun<Value>(fixed: z.ZodType<Value>): z.ZodType<Value | ((run: RunContext) => Value)> {
  return z.union([fixed, callback<(run: RunContext) => Value>()]);
}

export const routeSchema: z.ZodType<Agent | Graph> = madeBy(
  ["agent", "graph"],
  z.discriminatedUnion("kind", [
    z.strictObject({
      kind: z.literal("agent"),
      model: perRun(FIXED_FORMS.model),
      systemPrompt: perRun(FIXED_FORMS.systemPrompt).optional(),
      modelSettings: perRun(FIXED_FORMS.modelSettings).optional(),
      description: z.string().optional(),
      suggestedPrompts: z.array(z.string().trim().min(1)).optional(),
      maxIterations: z.int().positive().optional(),
      modelTimeoutMs: z.int32().positive().optional(),
      tools: perRun(FIXED_FORMS.tools).optional(),
      mcp: perRun(FIXED_FORMS.mcp).optional(),
      subagents: z
        .record(
          z.string(),
          z.string('expected a route\'s path, such as "/research"'),
          'expected routes by name, such as { research: "/research" }',
        )
        .optional(),
      expose: z.boolean().optional(),
      hooks: hooksSchema.optional(),
      output: standardSchema<Agent["output"]>().optional(),
      history: z
        .strictObject({ summariseAboveTokens: z.int().positive(), model: FIXED_FORMS.model.optional() })
        .optional(),
    }),
    z.strictObject({
      kind: z.literal("graph"),
      graph: z.custom<Graph["graph"]>(Boolean, "expected a compiled graph"),
      tools: FIXED_FORMS.tools.optional(),
      expose: z.boolean().optional(),
      suggestedPrompts: z.array(z.string().trim().min(1)).optional(),
      description: z.string().optional(),
    }),
  ]),
);

type ApprovalRule = NonNullable<Tool["approval"]>;

const anyTool = z.strictObject({
  description: z.string(),
  inputSchema: standardSchema<Tool["inputSchema"]>().optional(),
  outputSchema: standardSchema<Tool["outputSchema"]>().optional(),
  streamArguments: z.boolean().optional(),
});

const serverTool = anyTool.extend({
  kind: z.literal("tool"),
  clientOutput: callback<Tool["clientOutput"]>().optional(),
  durable: z.boolean().optional(),
  idempotent: z.boolean().optional(),
  timeoutMs: z.int32().positive().optional(),
  approval: z
    .strictObject({
      when: callback<ApprovalRule["when"]>().optional(),
      message: callback<ApprovalRule["message"]>().optional(),
      by: callback<ApprovalRule["by"]>().optional(),
      timeoutMs: z.int().positive().max(YEAR_MS).optional(),
      remember: z.boolean().optional(),
    })
    .optional(),
  run: callback<Tool["run"]>(),
});

export const toolSchema: z.ZodType<Tool | ClientTool> = madeBy(
  ["tool", "clientTool"],
  z.discriminatedUnion("kind", [serverTool, anyTool.extend({ kind: z.literal("clientTool") })]),
);
