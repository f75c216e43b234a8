// A run that is given no thread gets one for as long as it needs it.
import type { StoredWakeUp } from "@b4run/sdk/storage";
import { fromStorage } from "../../errors.ts";
import { findThread } from "../access.ts";
import type { Runtime } from "../runtime.ts";
import type { Handled } from "../scheduler.ts";
import { removeThread } from "../threads/manage-threads.ts";
import type { Waker } from "../wake-up-handlers.ts";
import { TEMPORARY_MS } from "./run-records.ts";

export async function discardThread({ runtime }: Waker, { threadId }: StoredWakeUp): Promise<Handled> {
  return (await discardIfDone(runtime, threadId)) ? "finished" : { retryInMs: TEMPORARY_MS, attempts: 0 };
}

/** Resolves to false if the thread has work coming, such as a webhook, which would be deleted with it. */
export async function discardIfDone(runtime: Runtime, threadId: string): Promise<boolean> {
  const info = await findThread(runtime, threadId);
  const wakeUps = await fromStorage(runtime.stores.wakeUps.list(threadId));
  if (wakeUps.some(({ key }) => key !== "discard" && key !== "queue")) return false;
  // Without its wake-up, this is another thread under the same id.
  if (info && wakeUps.some(({ key }) => key === "discard")) await removeThread(runtime, info);
  return true;
}
