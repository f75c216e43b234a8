import { NO_PROGRESS } from "@b4run/toolloop/internal";
import { modelNameOf } from "../client-tools/model-name.ts";
import { failAs } from "../errors.ts";
import type { RunOutput } from "../public/run-output.ts";
import { grantFor } from "../records/approvals.ts";
import { graphRowsOf } from "../thread/graph-rows.ts";
import type { PreparedRun } from "./prepare-run.ts";
import type { RunScope } from "./run-scope.ts";
import { Toolbox } from "./toolbox.ts";

export function createScope(prepared: PreparedRun, output: RunOutput, signal: AbortSignal): RunScope {
  const { runtime, request, identity, route, clientTools, log, recorder } = prepared;
  const { thread } = log;
  const { permissions } = runtime.config;
  const forced = clientTools.find(({ name }) => name === request.toolChoice);

  return {
    identity,
    thread,
    graphRows: graphRowsOf(runtime.stores.graphs, prepared.lease, route.id),
    toolbox: new Toolbox({ serverTools: route.serverTools, clientTools, thread, recorder, permissions }),
    toolChoice: forced && { type: "tool", name: modelNameOf(forced.name) },
    context: request.context,
    recorder,
    permissions,
    signal,
    logger: runtime.logger,
    usage: { inputTokens: 0, outputTokens: 0 },
    progress: NO_PROGRESS,
    confirmLease: prepared.lease.confirm,
    isGranted: (tool) =>
      failAs("storage_unavailable", () => runtime.stores.threads.hasGrant(grantFor(identity, tool))),
    beginReply: () => output.beginReply(),
    withdrawReplies: () => output.withdrawReplies(),
    async commit(commit) {
      if (commit.messages.length === 0 && commit.state === undefined) return;
      await log.commit(commit);
      output.committed(commit);
    },
  };
}
