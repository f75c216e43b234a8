import type { RunContext } from "@b4run/sdk";
import type { ThreadInfo } from "@b4run/sdk/storage";
import type { Turn } from "./turn.ts";

/** A turn, or as much of one as there is before a run holds its thread. */
interface Source extends Pick<Turn, "run" | "signal"> {
  held: { info: ThreadInfo | undefined; thread: { state: unknown } };
}

/** The run as the app's code sees it. Each caller gets its own, so none can change what another reads. */
export function contextOf(
  { run, held, signal }: Source,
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
