// Ends work that no run is doing: it was cancelled, its requester is gone, or it keeps killing its process.
import type { WakeUp } from "@b4run/sdk/storage";
import { cancelCalls } from "../../decide/close-calls.ts";
import type { B4Error } from "../../errors.ts";
import type { HeldThread } from "../../turn/held-thread.ts";
import { RunKeeper } from "../queue/run-keeper.ts";
import { keepAlongside } from "../run/alongside.ts";
import type { Runtime } from "../runtime.ts";
import { callIdOf, isOfCurrentTurn, keyOfCall, PARKED_TURN, TURN } from "./origin.ts";

/** Closes the calls that these wake-ups stand for, and frees the thread. One of the current turn ends that turn. */
export async function endWork(
  runtime: Runtime,
  held: HeldThread,
  wakeUps: readonly WakeUp[],
  failure?: B4Error,
): Promise<void> {
  const { thread, info } = held;
  const named = new Set(wakeUps.flatMap((wakeUp) => callIdOf(wakeUp) ?? []));
  const openIds = thread.openCalls.map(({ id }) => id);
  const endsTurn = wakeUps.some((it) => isOfCurrentTurn(it, thread)) || openIds.some((id) => named.has(id));
  const callIds = new Set([...named, ...(endsTurn ? openIds : [])]);
  const remove = [...[...callIds].map(keyOfCall), ...(endsTurn ? [TURN, PARKED_TURN] : [])];

  const queued = new RunKeeper(held.source, {}, endsTurn ? "goes-on" : "none");
  queued.ending = failure
    ? { kind: "failed", code: failure.code, message: failure.message }
    : { kind: "cancelled" };
  keepAlongside(runtime, held, [{ extrasFor: () => ({ wakeUps: { remove } }) }, queued]);
  held.stage(cancelCalls(thread, held.records, ({ id }) => callIds.has(id)));
  const hasFailed = failure ? true : info?.hasFailed;
  // Followers go by `updatedAt`.
  if (info) held.stage({ info: { ...info, updatedAt: Date.now(), hasFailed } });
  // It fails if a wait that stays open has been answered meanwhile.
  while (!(await held.release(() => [])));
}
