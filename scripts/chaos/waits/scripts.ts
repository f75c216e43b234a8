import type { ActKind } from "../app/src/acts.ts";
import type { Plan } from "../plan.ts";
import type { Random } from "../random.ts";

const TOOLS = ["errand", "errand", "errand", "errand", "approved", "approved", "denied", "ignored"];
export const WITH_NO_USER: ActKind[] = [
  "step",
  "step",
  "idempotent",
  "hook",
  "hook",
  "early",
  "timeout",
  "sleep",
];

/** The errands of one turn, which its model asks for in one step. */
export function someErrands(random: Random, kinds: readonly ActKind[]): string[] {
  const stage = (): string => (random.oneIn(4) ? random.some(3, act).join("&") : act());
  const act = (): string => random.pick(kinds);
  const errand = (): string => `${random.pick(TOOLS)}:${random.some(4, stage).join("+")}`;
  return random.oneIn(4) ? [errand(), errand()] : [errand()];
}

export function newPlan(threadId: string, errands: string[]): Plan {
  const turn = `${threadId}.${crypto.randomUUID().slice(0, 8)}`;
  return { turn, steps: errands.length > 0 ? [errands] : [] };
}

export function messageOf(plan: Plan): object {
  return { id: plan.turn, role: "user", content: JSON.stringify(plan) };
}
