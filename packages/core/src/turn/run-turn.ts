// The turn: from a user's message to the model's last reply, in as many runs as it takes.
//
// A first run, a resume, a retry and a recovery all enter this loop at the top. A step stages its changes in
// `held`, and they are committed before anything else is set in motion: a model call, a tool, a client's
// handler. So a crash loses only work that nobody has relied on, and the client's retry does it again.
//
// A thread is a transcript and its records. A record is the row of one call or approval, and takes one answer.
// The run service stages a request's answers in their records before this loop starts, and responds only once
// they are committed. A dead run's lease lapses, and the next request finds the answers there; `decide` ignores
// a repeated one, and puts them ahead of any new message in `agenda.input`.
import { B4Error } from "../errors.ts";
import { expired } from "../waits/expire.ts";
import { nextStep, waitsOf } from "./next-step.ts";
import type { Engine, Outcome, Turn } from "./turn.ts";

/** Never rejects. The last step is left staged, so that it commits together with the lease's release. */
export async function runTurn(turn: Turn, engine: Engine): Promise<Outcome> {
  const { held, agenda, signal } = turn;
  agenda.defersEnds = engine.defersEnds;
  try {
    for (;;) {
      const step = nextStep(held.thread, held.records, Date.now(), agenda);
      switch (step.kind) {
        case "append":
          held.stage(step);
          agenda.input = undefined;
          if (step.takesTurn) Object.assign(agenda, { isBystander: false, mayCallModel: true });
          break;
        case "expire":
          // If an answer has come in meanwhile, the commit takes that instead.
          await held.commit({ records: step.waits.map(expired) });
          break;
        case "run-tools":
          await engine.runTools(turn, step.calls);
          break;
        case "call-model":
          await held.commit();
          signal.throwIfAborted();
          agenda.mayCallModel = await engine.callModel(turn);
          break;
        case "wait":
          signal.throwIfAborted();
          return { kind: "done", waits: step.on };
        case "fail":
          throw step.error;
        case "finish":
          if (step.stoppedBy) throw new B4Error(step.stoppedBy);
          return { kind: "done", waits: waitsOf(held.thread, held.records) };
      }
    }
  } catch (error) {
    if (error instanceof B4Error || !signal.aborted) return { kind: "failed", error: B4Error.from(error) };
    // A lost lease aborts the signal too, with an error as its reason.
    return signal.reason instanceof B4Error
      ? { kind: "failed", error: signal.reason }
      : { kind: "cancelled" };
  }
}
