import type { Thread } from "../thread/thread.ts";
import { waitsOf } from "../turn/next-step.ts";
import type { Records } from "../waits/records.ts";
import type { Run } from "./events.ts";
import { publicTranscript } from "./messages.ts";
import { RunOutput } from "./run-output.ts";

/** A run that only says what the thread waits for. */
export function emptyRun(
  { threadId, runId }: Pick<Run, "threadId" | "runId">,
  thread: Thread,
  records: Records,
): Run {
  const output = new RunOutput({ thread, records });
  output.send(output.lastEvents({ messages: [] }, { kind: "done", waits: waitsOf(thread, records) }, []));
  return {
    threadId,
    runId,
    before: () => ({ messages: publicTranscript(thread, records), state: thread.state }),
    events: () => output.log.read(),
  };
}
