import { z } from "zod";

/** Each has an entry in docs/errors.md. */
export const PROBLEM = {
  reservedToolName: "B4_E1001",
  invalidToolName: "B4_E1002",
  invalidTool: "B4_E1003",
  duplicateTool: "B4_E1004",
  unknownTool: "B4_E1005",
  noRoutes: "B4_E2001",
  invalidRoute: "B4_E2002",
  duplicateRoute: "B4_E2003",
  invalidConfig: "B4_E3001",
  listedRouteMissing: "B4_E3002",
  listedRouteUnsupported: "B4_E3003",
  idlePermission: "B4_E3004",
  unloadableFile: "B4_E4001",
  modelSetup: "B4_E4002",
  invalidAccessFile: "B4_E4003",
} as const;

export interface Problem {
  code: (typeof PROBLEM)[keyof typeof PROBLEM];
  /** Relative to the app, with forward slashes. For an app in code, the route or the option. */
  file: string;
  message: string;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The value, if it fits `schema`. If not, each fault goes to `report`. `subject` names the whole value. */
export function checkValue<Value>(
  value: unknown,
  schema: z.ZodType<Value>,
  subject: string,
  report: (message: string) => void,
): Value | undefined {
  const { data, error } = schema.safeParse(value, { error: listKnownKeys });
  for (const message of error?.issues.flatMap((issue) => describeIssue(issue, subject)) ?? [])
    report(message);
  return data;
}

function listKnownKeys({ code, inst }: z.core.$ZodRawIssue): string | undefined {
  if (code !== "unrecognized_keys" || !(inst instanceof z.ZodObject)) return undefined;
  // `agent` and `tool` add `kind` themselves.
  return Object.keys(inst.shape)
    .filter((key) => key !== "kind")
    .join(", ");
}

function describeIssue(issue: z.core.$ZodIssue, subject: string): string[] {
  const at = (...keys: PropertyKey[]): string => [...issue.path, ...keys].map(String).join(".");
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => `Unknown key \`${at(key)}\`. Remove it, or use one of: ${issue.message}.`);
  }
  // Of a value that may also be a function, only the first form says anything of use.
  if (issue.code === "invalid_union" && issue.errors[0]) {
    return issue.errors[0].flatMap((inner) =>
      describeIssue({ ...inner, path: [...issue.path, ...inner.path] }, subject),
    );
  }
  const message = issue.message.replace(/^Invalid (input|option): /, "");
  return [issue.path.length > 0 ? `\`${at()}\`: ${message}.` : `${subject} is wrong: ${message}.`];
}
