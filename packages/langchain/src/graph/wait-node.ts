import {
  pendingApprovals,
  pendingCallIds,
  readyServerCalls,
  recordedResults,
  type RunScope,
  type StoredMessage,
} from "@b4run/core/engine";
import { GraphInterrupt } from "@langchain/langgraph";

/** The interrupt only suspends. Answers come from the records, so running this again is harmless. */
export function awaitAnswers(scope: RunScope): StoredMessage[] {
  // What `interrupt()` throws. That function needs the ambient config, which these nodes do not set.
  if (isWaiting(scope)) throw new GraphInterrupt();
  return recordedResults(scope.thread, scope.recorder.records);
}

/** The recorded results of the last step, once nothing else of it is left to run or to wait for. */
export function completeAnswers(scope: RunScope): StoredMessage[] {
  const { thread, recorder } = scope;
  const isComplete = !isWaiting(scope) && readyServerCalls(thread, recorder.records).length === 0;
  return isComplete ? recordedResults(thread, recorder.records) : [];
}

function isWaiting({ thread, recorder: { records } }: RunScope): boolean {
  return pendingCallIds(thread, records).length + pendingApprovals(thread, records).length > 0;
}
