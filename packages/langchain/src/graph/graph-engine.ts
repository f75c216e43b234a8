import {
  B4Error,
  type Engine,
  type GraphRows,
  type TurnThread,
  type OpenCall,
  runTools,
  type Turn,
} from "@b4run/core/turn";
import { withNoConfig } from "../ambient-config.ts";
import { GraphRun } from "./graph-run.ts";
import type { OwnGraph } from "./inspect-graph.ts";
import { takeAnswers } from "./interrupts.ts";
import { Progress } from "./progress.ts";
import { closeCalls, closeOwnCalls, ownCalls } from "./transcript-writer.ts";

/** Serves an app's own graph. To the turn, all that it does between two waits is one model step. */
export function createGraphEngine(graph: OwnGraph): Engine {
  const loaded = new WeakMap<TurnThread, GraphRows>();

  async function rowsOf({ held, run }: Turn): Promise<GraphRows> {
    const rows = loaded.get(held) ?? (await held.loadGraphRows(run.routeId));
    loaded.set(held, rows);
    return rows;
  }

  async function runGraph(turn: Turn): Promise<boolean> {
    const { held } = turn;
    const rows = await rowsOf(turn);
    const progress = Progress.load(rows, held.thread) ?? new Progress();
    const answers = takeAnswers(turn);
    for (const [id, value] of answers?.values ?? []) progress.answers.set(id, value);
    if (!answers?.isCancelled)
      return withNoConfig(() => new GraphRun(turn, graph, rows, progress).run(answers !== undefined));

    // A retry raises the interrupt again, but would go past a breakpoint.
    if (answers.isBreakpoint) progress.drop();
    closeOwnCalls(turn, progress);
    progress.save(rows);
    held.stage({ graphRows: rows.takeChanges() });
    return false;
  }

  return {
    // A graph that goes on from its checkpoint has the messages that were saved there.
    defersEnds: true,

    async callModel(turn) {
      // Storage has lost a result. The graph would park for it again, and again.
      if (!turn.agenda.input && turn.held.thread.openCalls.some(({ isKept }) => !isKept))
        throw new B4Error("INTERRUPT_RECONCILIATION_ERROR");
      return runGraph(turn);
    },

    async runTools(turn, calls) {
      const progress = Progress.load(await rowsOf(turn), turn.held.thread);
      const own = new Set(ownCalls(turn, progress ?? new Progress()).map(({ id }) => id));
      // A crash came before the graph had got to these, or while it ran them itself.
      const mayYetHandOver = ({ id, name }: OpenCall): boolean =>
        own.has(id) && progress !== undefined && turn.toolbox.serverTool(name) !== undefined;
      closeCalls(
        turn,
        calls.filter((call) => own.has(call.id) && !mayYetHandOver(call)),
      );

      const handedOver = calls.filter(({ id }) => !own.has(id));
      if (handedOver.length > 0) {
        await runTools(turn, handedOver);
      } else if (calls.some(mayYetHandOver)) {
        // As before any step: no node runs until the request, and with it the lease, is stored.
        await turn.held.commit();
        await runGraph(turn);
      }
    },
  };
}
