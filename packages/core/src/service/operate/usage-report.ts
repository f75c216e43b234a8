import type { UsageDimension, UsageTotal as StoredTotal } from "@b4run/sdk/storage";
import { z } from "zod";
import { fromStorage } from "../../errors.ts";
import type { Runtime } from "../runtime.ts";

export type { UsageDimension };

/** A `Date`, milliseconds since the epoch, or ISO 8601 text. Text with no offset is in UTC. */
type Time = Date | number | string;

export interface UsageQuery {
  by: UsageDimension | readonly UsageDimension[];
  /** Calls from this time on. */
  since?: Time;
  /** Calls before this time. */
  until?: Time;
  /** Only this tenant's calls. */
  tenantId?: string;
  /** Only the calls of principals with this id, in any tenant unless one is named. */
  principalId?: string;
}

export interface UsageTotal {
  /** The value, or an object of values if `by` names several. Null stands for none, or for one that was erased. */
  group: string | null | Partial<Record<UsageDimension, string | null>>;
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** A part of `inputTokens`. */
  cachedInputTokens: number;
  /** How many of the calls have estimated tokens, if any do. */
  estimatedCalls?: number;
}

const DIMENSIONS = "expected principal, tenant, route or model";
const TIMES = "expected a date such as 2026-01-31, or a time such as 2026-01-31T12:00:00Z";

const time = z.union(
  [
    z.date().transform(Number),
    z.int(),
    z.union([z.iso.date(), z.iso.datetime({ offset: true })]).transform(Date.parse),
    z.iso.datetime({ local: true }).transform((text) => Date.parse(text.replace(/Z?$/, "Z"))),
  ],
  TIMES,
);

/** One that is undefined by mistake would show everyone's usage. */
const id = z.string("expected an id").min(1, "expected an id").exactOptional();

const querySchema = z
  .strictObject({
    by: z.preprocess(
      (given) => [...new Set([given].flat())],
      z.array(z.enum(["principal", "tenant", "route", "model"], DIMENSIONS)).min(1, DIMENSIONS),
    ),
    since: time.optional(),
    until: time.optional(),
    tenantId: id,
    principalId: id,
  })
  .refine(({ since = -Infinity, until = Infinity }) => since <= until, {
    path: ["until"],
    error: "expected a time that is not before `since`",
  });

/** Sorted by group. Throws a `TypeError` that names what is wrong with the query. */
export async function reportUsage({ stores }: Runtime, given: UsageQuery): Promise<UsageTotal[]> {
  const { data: query, error } = querySchema.safeParse(given);
  if (error) {
    const problems = error.issues.map(
      ({ path: [field = "query"], message }) => `${String(field)}: ${message}`,
    );
    throw new TypeError(`The usage query is not valid. ${[...new Set(problems)].join("; ")}.`);
  }

  const totals = await fromStorage(stores.usage.query(query));
  return totals.toSorted(inOrderOf(query.by)).map((total) => present(total, query.by));
}

function inOrderOf(by: readonly UsageDimension[]): (a: StoredTotal, b: StoredTotal) => number {
  return ({ group: a }, { group: b }) => {
    const first = by.find((dimension) => a[dimension] !== b[dimension]);
    if (!first) return 0;
    return (a[first] ?? "") < (b[first] ?? "") ? -1 : 1;
  };
}

function present(total: StoredTotal, by: readonly UsageDimension[]): UsageTotal {
  const { calls, inputTokens, outputTokens, cachedInputTokens, estimatedCalls } = total;
  const values = by.map((dimension) => [dimension, total.group[dimension] ?? null] as const);
  return {
    group: values.length > 1 ? Object.fromEntries(values) : (values[0]?.[1] ?? null),
    calls,
    inputTokens,
    outputTokens,
    cachedInputTokens,
    ...(estimatedCalls > 0 && { estimatedCalls }),
  };
}
