// Answers that wait for a queued run. Their headers have been sent by then, so a failure goes in the body.
import { B4Error, type QueuedRun } from "@b4run/core/service";
import type { JsonObject } from "@b4run/toolloop/internal";
import type { Context } from "hono";
import { follow } from "../http/follow.ts";
import type { SignedIn } from "../http/sign-in.ts";
import { encodeError, encodeRun, type StreamMode } from "./encode-run.ts";
import { readToEnd } from "./frames.ts";

interface Reading {
  /** Whoever made the run has all of it now, so a temporary thread can go. */
  discards?: boolean;
}

export async function valuesOfQueued(
  c: Context<SignedIn>,
  queued: QueuedRun,
  { discards }: Reading = {},
): Promise<JsonObject> {
  try {
    const run = await queued.ended(c.req.raw.signal);
    if (!run) return {};
    const { values } = await readToEnd(run);
    if (discards) await queued.discard();
    return values;
  } catch (thrown) {
    return { __error__: toError(c, thrown) };
  }
}

export async function* framesOfQueued(
  c: Context<SignedIn>,
  queued: QueuedRun,
  { modes, lastSeen, discards }: Reading & { modes: readonly StreamMode[]; lastSeen?: number },
): AsyncGenerator<string[]> {
  try {
    const run = await queued.begun(c.req.raw.signal);
    if (!run) return;
    yield* encodeRun(c, follow(c, run), modes, lastSeen);
    if (discards) await queued.discard();
  } catch (thrown) {
    yield [encodeError(toError(c, thrown))];
  }
}

/** As with any response, hanging up during a wait for the world cancels nothing. */
export function cancelOnDisconnect(c: Context<SignedIn>, ids: { threadId: string; runId: string }): void {
  const { caller, runService } = c.var;
  const { signal } = c.req.raw;
  const { threadId, runId } = ids;

  async function cancel(): Promise<void> {
    try {
      const { goesOn } = await caller.getThread(threadId);
      if (!goesOn || (await caller.runs().get(threadId, runId)).status === "pending")
        await caller.runs().cancel(threadId, runId);
    } catch (err) {
      runService.logger.warn({ threadId, runId, err }, "Could not cancel a run whose client hung up");
    }
  }
  if (signal.aborted) void cancel();
  else signal.addEventListener("abort", () => void cancel());
}

function toError(c: Context<SignedIn>, thrown: unknown): JsonObject {
  const { code, message, cause: err } = B4Error.from(thrown);
  if (err !== undefined) c.var.runService.logger.error({ code, err }, "Request failed");
  return { error: code, message };
}
