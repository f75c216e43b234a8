// An errand is a call to a durable tool. Its key ends in a script, such as `errand:step+hook&sleep`:
// stages that follow each other (+), of acts that happen together (&).
import { z } from "zod";

const kindSchema = z.enum([
  "step",
  "idempotent",
  "ask",
  "page",
  // Three of `waitFor`: the bank answers later, before `start` has returned, or never.
  "hook",
  "early",
  "timeout",
  "sleep",
]);
export type ActKind = z.infer<typeof kindSchema>;

export interface Act {
  kind: ActKind;
  /** Unique in its errand. */
  name: string;
  /** Unique in the run. */
  key: string;
}

/** How long a sleep lasts, and a wait that nobody will answer. */
export const SHORT_WAIT_MS = 300;
/** Shorter than an outage, so that some answers race their timeouts. */
export const BANK_WAIT_MS = 3000;
export const MANAGER = "manager";

export function toolOf(key: string): string {
  return /([a-z]+):[^/]*$/.exec(key)?.[1] ?? "";
}

export function stagesOf(key: string): Act[][] {
  const script = key.slice(key.lastIndexOf(":") + 1);
  return script.split("+").map((stage, first) =>
    stage.split("&").map((kind, second) => {
      const name = `${kind}-${first}-${second}`;
      return { kind: kindSchema.parse(kind), name, key: `${key}#${name}` };
    }),
  );
}

export const resultOf = (key: string, values: readonly string[]): string => `${key} saw ${values.join(", ")}`;
