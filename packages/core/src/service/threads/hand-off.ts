// A person takes a thread over from the model.
import { NOT_RUN_RESULT } from "@b4run/toolloop/internal";
import { z } from "zod";
import { abandonDetached, closeCalls } from "../../decide/close-calls.ts";
import { B4Error, fromStorage } from "../../errors.ts";
import { MAX_ID_LENGTH } from "../../limits.ts";
import { errorResult, type StoredToolMessage } from "../../thread/messages.ts";
import { HeldThread } from "../../turn/held-thread.ts";
import { waitsOf } from "../../turn/next-step.ts";
import { checked, id } from "../operate/operator-input.ts";
import { RunKeeper } from "../queue/run-keeper.ts";
import { keepAlongside } from "../run/alongside.ts";
import type { Runtime } from "../runtime.ts";
import { rearmWork } from "../wake/stored-work.ts";
import { underLease } from "./manage-threads.ts";

/** What a person writes in the model's place. */
export interface PersonsMessage {
  /** The name that clients show and the model reads. */
  author: string;
  content: string;
}

const text = z.string().regex(/\S/, "expected some text");
const personsMessage = z.strictObject({ author: text.max(MAX_ID_LENGTH), content: text });

/** Ends the turn, as a reply does. It waits for a run in flight as long as a dead one could hold the thread. */
export async function appendMessage(
  runtime: Runtime,
  threadId: string,
  given: PersonsMessage,
): Promise<{ id: string }> {
  const { leaseMs, agui } = runtime.config.server;
  const { author, content } = checked("The message", personsMessage, given);
  if (Buffer.byteLength(content) > agui.limits.bodyBytes) {
    const message = "The message is too large. Send less, or raise server.agui.limits.bodyBytes.";
    throw new B4Error("payload_too_large", { message });
  }

  return underLease(
    runtime,
    checked("The thread's id", id, threadId),
    async (lease) => {
      const stored = await fromStorage(runtime.stores.threads.read(threadId));
      if (!stored.info) throw new B4Error("thread_not_found");
      const held = new HeldThread(lease, stored, runtime);
      if (held.thread.liveCalls.length > 0) await held.loadRecords();
      // It takes effect once the lease is free. After the commit, a failure would have the message sent twice.
      await rearmWork(runtime, threadId);

      const { routeId = "" } = stored.info;
      const message = { role: "assistant", id: crypto.randomUUID(), routeId, author, content } as const;
      // The message ends a queued run that is under way, as a user's does.
      keepAlongside(runtime, held, [new RunKeeper(stored, {}, "starts-turn")]);
      await held.commit({
        messages: [...closesOf(held), ...abandonDetached(held.thread, held.records), message],
        info: { ...stored.info, updatedAt: Date.now(), isInterrupted: undefined, hasFailed: undefined },
      });
      return { id: message.id };
    },
    { patienceMs: leaseMs },
  );
}

/** Answers stay, waits for the world go on, and no tool runs. An open approval is not one that was denied. */
function closesOf({ thread, records }: HeldThread): StoredToolMessage[] {
  // One inside a subagent guards a call of its own, and the subagent may have done much before it.
  const undecided = waitsOf(thread, records).flatMap(({ kind, call, record }) =>
    kind === "approval" && call && !record.within ? [call] : [],
  );
  const notRun = new Map(undecided.map((call) => [call.id, errorResult(call, NOT_RUN_RESULT)]));
  const { closes } = closeCalls(thread, records, { runsApproved: false, unused: [] });
  return closes.map((close) => notRun.get(close.toolCallId) ?? close);
}

/** Needs no lease, so a tool can hand its own thread over. A run in flight goes on to its end. */
export async function setPaused(runtime: Runtime, threadId: string, isPaused: boolean): Promise<void> {
  const edited = await fromStorage(
    runtime.stores.threads.editThread(checked("The thread's id", id, threadId), (current) =>
      Boolean(current.isPaused) === isPaused ? {} : { isPaused, updatedAt: Date.now() },
    ),
  );
  if (!edited) throw new B4Error("thread_not_found");
  if (!isPaused) await rearmWork(runtime, threadId);
}
