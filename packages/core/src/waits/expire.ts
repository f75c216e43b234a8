import type { StoredRecord } from "@b4run/sdk/storage";
import { timedOutDecision } from "./approvals.ts";
import { answered } from "./records.ts";
import type { Wait } from "./wait.ts";

/** A wait's record once its time is up: a call that nobody decided is denied, and any other takes no answer. */
export function expired({ kind, record }: Wait): StoredRecord {
  const isDecision = kind === "approval" || kind === "review";
  return isDecision ? answered(record, timedOutDecision(record)) : { ...record, status: "voided" };
}
