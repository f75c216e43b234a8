import type { ToolContext } from "@b4run/sdk";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { toJson } from "../tools/to-json.ts";
import type { Turn } from "./turn.ts";

const LIMITS = { maxBytes: 16 * 1024, maxDepth: 32 };
/** A run keeps its events, so past a first burst only the latest update of each interval is sent. */
const BURST = 100;
const INTERVAL_MS = 100;

/** One call's progress. `close` sends the last update, and later ones are dropped. */
export function openProgress(
  { run, emit, logger }: Turn,
  toolCallId: string,
): { report: ToolContext["progress"]; close: () => void } {
  let count = 0;
  let unsent: JsonObject | undefined;
  let timer: NodeJS.Timeout | undefined;
  let isClosed = false;
  let hasWarned = false;

  function send(): void {
    clearTimeout(timer);
    if (unsent) emit({ type: "progress", toolCallId, value: unsent });
    timer = unsent = undefined;
  }

  return {
    // It never throws: tools call it from listeners, where that would end the process.
    report(update) {
      if (isClosed) return;
      try {
        const value = toJson(update, LIMITS);
        if (!isJsonObject(value)) throw new TypeError("is not an object");
        unsent = value;
      } catch (err) {
        if (!hasWarned)
          logger.warn({ threadId: run.threadId, toolCallId, err }, "A tool's progress was left out");
        hasWarned = true;
        return;
      }
      if (++count <= BURST) send();
      else timer ??= setTimeout(send, INTERVAL_MS);
    },
    close() {
      isClosed = true;
      send();
    },
  };
}
