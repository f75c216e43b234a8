// What each kind of wake-up sets in motion. A key is its kind, then a colon and a name if a thread can have several.
import type { StoredWakeUp } from "@b4run/sdk/storage";
import { notify } from "./answer/notify.ts";
import { sendWebhook } from "./queue/send-webhook.ts";
import { discardThread } from "./queue/temporary-threads.ts";
import { cancelErased, workQueue } from "./queue/work-queue.ts";
import type { RunHost } from "./run/start-run.ts";
import type { Runtime } from "./runtime.ts";
import type { Handled } from "./scheduler.ts";
import { wakeTurn } from "./wake/wake-turn.ts";

export interface Waker {
  runtime: Runtime;
  host: RunHost;
}

const HANDLERS: Record<string, (waker: Waker, wakeUp: StoredWakeUp) => Promise<Handled>> = {
  turn: wakeTurn,
  origin: wakeTurn,
  call: wakeTurn,
  notify,
  queue: workQueue,
  run: cancelErased,
  webhook: sendWebhook,
  discard: discardThread,
};

export async function handleWakeUp(waker: Waker, wakeUp: StoredWakeUp): Promise<Handled> {
  const [kind = ""] = wakeUp.key.split(":", 1);
  const handle = HANDLERS[kind];
  // During a deploy, a newer replica may have written it, and will take it.
  if (!handle) throw new Error(`This version of b4 knows no work of the kind ${JSON.stringify(kind)}`);
  return handle(waker, wakeUp);
}
