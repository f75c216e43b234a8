import type { UsageDimension, UsageTotal } from "@b4run/core/setup";
import { escapeControls } from "@b4run/toolloop/internal";
import { UserError } from "../problems.ts";
import { formatJson, formatTable } from "./format.ts";
import { type OutputOptions, printFromStorage } from "./with-operator.ts";

export interface UsageOptions extends OutputOptions {
  by: string[];
  since?: string;
  until?: string;
}

const DIMENSIONS: readonly UsageDimension[] = ["principal", "tenant", "route", "model"];

export function usage({ by: flags, since, until, json }: UsageOptions): Promise<void> {
  const by = [...new Set(flags.flatMap((flag) => flag.split(",")).map(toDimension))];
  return printFromStorage(async (operator) => {
    const totals = await operator.usage({ by, since, until }).catch((error: unknown) => {
      // It names the query's fields, which here are flags.
      throw error instanceof TypeError
        ? new UserError(error.message.replaceAll(/`?\b(since|until)\b`?/g, "--$1"))
        : error;
    });
    if (json) return formatJson(totals);
    return totals.length > 0 ? formatUsage(by, totals) : "There is no usage.";
  });
}

function toDimension(name: string): UsageDimension {
  const found = DIMENSIONS.find((dimension) => dimension === name.trim());
  if (found) return found;
  throw new UserError(`--by takes one or more of ${DIMENSIONS.join(", ")}, not "${escapeControls(name)}".`);
}

function formatUsage(by: readonly UsageDimension[], totals: readonly UsageTotal[]): string {
  const rows = totals.map(
    ({ group, calls, inputTokens, outputTokens, cachedInputTokens, estimatedCalls = 0 }) => [
      ...by.map((dimension) => (typeof group === "string" ? group : (group?.[dimension] ?? "-"))),
      ...[calls, inputTokens, outputTokens, cachedInputTokens, estimatedCalls].map(String),
    ],
  );
  const counts = ["CALLS", "INPUT", "OUTPUT", "CACHED INPUT", "ESTIMATED CALLS"];
  return formatTable([...by.map((dimension) => dimension.toUpperCase()), ...counts], rows);
}
