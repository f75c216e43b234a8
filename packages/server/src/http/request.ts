import { ResumeEntrySchema } from "@ag-ui/core/schemas";
import {
  B4Error,
  type Caller,
  MAX_ID_LENGTH,
  MAX_NESTING,
  nestsDeeperThan,
  type ThreadView,
} from "@b4run/core/service";
import type { Context } from "hono";
import { z } from "zod";

/** Without this, a list of a million bad items costs gigabytes of issues. */
export const FIRST_ISSUE_ONLY: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** Reads a JSON body and checks it against `schema`. */
export async function readBody<Body>(c: Context, schema: z.ZodType<Body>): Promise<Body> {
  // A page on another origin can post any other type without asking first.
  if (!/^application\/json\s*(;|$)/i.test(c.req.header("content-type") ?? "")) {
    throw new B4Error("unsupported_media_type");
  }
  const json = await c.req.json().catch(() => {
    throw new B4Error("invalid_json");
  });

  // Client tools have a lower limit, and an error of their own.
  if (typeof json === "object" && nestsDeeperThan({ ...json, tools: undefined }, MAX_NESTING)) {
    throw new B4Error("invalid_envelope", {
      message: `The body nests deeper than ${MAX_NESTING} levels. Flatten it.`,
    });
  }
  const { data, error } = schema.safeParse(json, FIRST_ISSUE_ONLY);
  if (error) throw new B4Error("invalid_envelope", { message: describe(error.issues[0]) });
  return data;
}

/** Paths hold only positions and the schema's own keys, and zod's messages quote no input. */
function describe(issue: z.core.$ZodIssue | undefined, above: PropertyKey[] = []): string {
  const keys = [...above, ...(issue?.path ?? [])];
  // Of a union's branches, one that failed further down is the one that was meant.
  const inner = issue?.code === "invalid_union" && issue.errors.flat().find(({ path }) => path.length > 0);
  if (inner) return describe(inner, keys);
  const path = keys.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  return `The request is not valid at body${path}. ${issue?.message}.`;
}

export const id = z.string().min(1).max(MAX_ID_LENGTH);
export const resumeEntry = ResumeEntrySchema.extend({ payload: z.unknown().optional() });

/** `chat`, `chat/`, `/chat` and `/chat#agent` all name `/chat`. */
export function toRoutePath(routeId: string): string {
  return `/${routeId.replace(/#agent$/, "").replaceAll(/^\/|\/$/g, "")}`;
}

/** A page names its thread before the first run, so a missing one is no error. Another's looks the same. */
export function findThread(caller: Caller, threadId: string): Promise<ThreadView | undefined> {
  return caller.getThread(threadId).catch(ignoreMissingThread);
}

export function ignoreMissingThread(error: unknown): undefined {
  if (error instanceof B4Error && error.code === "thread_not_found") return undefined;
  throw error;
}
