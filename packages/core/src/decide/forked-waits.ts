// A fork changes the transcript, and not the world: a call that waits for it goes on, and the model must know.
import { isQuestion } from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";
import { inProgressNote, isLongLived, toldAsInProgress } from "../waits/detached.ts";
import type { Records } from "../waits/records.ts";
import { abandonDetached, closeCall } from "./close-calls.ts";
import type { Fork } from "./forks.ts";

/** Tells the new branch of each call that goes on, and of the end of each that it has as in progress. */
export function withLiveCalls(thread: Thread, records: Records, fork: Fork): Fork {
  const told = toldAsInProgress([...thread.messages.slice(0, fork.keep), ...fork.messages]);
  const abandoned = fork.said.length > 0 ? abandonDetached(thread, records) : [];
  const notes = thread.liveCalls
    .filter((call) => isLongLived(call, records) && !told.has(call.id))
    .filter((call) => call.isDetached ?? closeCall(call, records).inProgress)
    .map(inProgressNote);
  const ends = [...told].flatMap((id) => {
    const end = thread.endOf(id);
    return end ? [{ ...end, takesTurn: undefined }] : [];
  });

  const at = fork.messages.findLastIndex((it) => !isQuestion(it)) + 1;
  return { ...fork, messages: fork.messages.toSpliced(at, 0, ...notes, ...ends, ...abandoned) };
}
