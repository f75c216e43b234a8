import type { RunContext } from "@b4run/sdk";
import type { Turn } from "./turn.ts";

/** The run as the app's code sees it. Each caller gets its own, so none can change what another reads. */
export function contextOf(
  { run, held, signal }: Pick<Turn, "run" | "held" | "signal">,
  readState: () => unknown = () => structuredClone(held.thread.state),
): RunContext {
  const { threadId, runId, routeId, principal, tenantId } = run;
  return {
    threadId,
    runId,
    routeId,
    principal,
    tenantId,
    signal,
    params: { ...run.params },
    get props() {
      return structuredClone(run.props);
    },
    get metadata() {
      return structuredClone(held.info?.metadata ?? {});
    },
    get state() {
      return readState();
    },
  };
}
