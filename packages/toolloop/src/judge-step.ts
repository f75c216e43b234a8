import type { PlannedCall } from "./plan-calls.ts";

export const DEFAULT_MAX_ITERATIONS = 25;

/** What a run has used up so far. */
export interface Progress {
  iterations: number;
  malformedSteps: number;
}

export const NO_PROGRESS: Progress = { iterations: 0, malformedSteps: 0 };

type Verdict = "final_answer" | "execute" | "max_iterations" | "malformed_tool_input";

/** Says what follows a model call, before any of its calls run. */
export function judgeStep(
  calls: readonly PlannedCall<unknown>[],
  before: Progress,
  maxIterations: number,
): { verdict: Verdict; progress: Progress } {
  const isMalformed = calls.some(({ kind }) => kind === "malformed");
  const progress = {
    iterations: before.iterations + 1,
    malformedSteps: before.malformedSteps + (isMalformed ? 1 : 0),
  };

  if (calls.length === 0) return { verdict: "final_answer", progress };
  if (progress.malformedSteps > 1) return { verdict: "malformed_tool_input", progress };
  if (progress.iterations >= maxIterations) return { verdict: "max_iterations", progress };
  return { verdict: "execute", progress };
}
