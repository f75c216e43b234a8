// A run's frames as server-sent events, which a reader can take up again by number.
import { B4Error, type Run, type ThreadView } from "@b4run/core/service";
import type { Context } from "hono";
import type { SignedIn } from "../http/sign-in.ts";
import { type Frame, RunFrames } from "./frames.ts";
import { oneOf } from "./options.ts";
import { isPage, withStoredTranscript } from "./pages.ts";
import { toInterrupts, toValues } from "./thread-shapes.ts";

export const STREAM_MODES = ["values", "updates", "messages-tuple", "custom", "tools"] as const;
export type StreamMode = (typeof STREAM_MODES)[number];

const MODE_OF: Partial<Record<Frame["event"], StreamMode>> = {
  values: "values",
  updates: "updates",
  messages: "messages-tuple",
  custom: "custom",
  tools: "tools",
};

/** The last frame has no number: after a crash, a reader may have counted past all that was stored. */
const LAST_ID = "end";
const WRITE_CHARS = 64 * 1024;

export function readModes(asked: readonly unknown[], fallback: readonly StreamMode[]): StreamMode[] {
  const modes = asked.map((mode) => oneOf("stream_mode", mode, STREAM_MODES));
  return [...new Set(modes.length > 0 ? modes : fallback)];
}

/** The number of the last frame that the reader has. */
export function readLastEventId(header: string | undefined): number {
  if (!header) return -1;
  if (header === LAST_ID) return Infinity;
  if (/^(-1|\d{1,15})$/.test(header)) return Number(header);
  throw new B4Error("invalid_envelope", {
    message: "Last-Event-ID is not the id of an event. Send the last one that you got, or leave it out.",
  });
}

/**
 * Frames are counted before any is filtered out, so an id means the same to every reader on every replica. Those
 * that differ between readers have none: progress, and all that follows a wait for the world.
 */
export async function* encodeRun(
  c: Context<SignedIn>,
  given: Run,
  modes: readonly StreamMode[],
  lastSeen = -1,
): AsyncGenerator<string[]> {
  if (lastSeen === Infinity) return;
  const run = isPage(c) ? withStoredTranscript(c.var.caller, given) : given;
  const frames = new RunFrames(run, isPage(c));
  let count = 0;
  let hasWaited = false;

  function encodeIfWanted({ event: name, data, isExtra }: Frame): string {
    if (name === "end" || name === "error") {
      // After a crash, the run that took the turn up counts from 0 again.
      const isBehind = name === "end" && lastSeen >= count && !hasWaited && modes.includes("values");
      return (isBehind ? encode("values", frames.values) : "") + encode(name, data(), LAST_ID);
    }
    const isNew = hasWaited || count > lastSeen;
    const number = hasWaited || isExtra ? undefined : count++;
    const mode = MODE_OF[name];
    return isNew && (!mode || modes.includes(mode)) ? encode(name, data(), number) : "";
  }

  for await (const batch of run.events()) {
    let text = "";
    for (const event of batch) {
      hasWaited ||= event.type === "waiting" && event.waits.length > 0;
      for (const frame of frames.take(event)) text += encodeIfWanted(frame);
      // Each `values` frame holds the whole thread, so a backlog is never encoded all at once.
      if (text.length < WRITE_CHARS) continue;
      yield [text];
      text = "";
    }
    yield [text];
  }
}

/** Stands in for a run whose events are gone, in any mode. */
export function encodeSnapshot(thread: ThreadView, runId: string): string[] {
  const interrupts = toInterrupts(thread.interrupts);
  const values = { ...toValues(thread), ...(interrupts.length > 0 && { __interrupt__: interrupts }) };
  return [encode("metadata", { run_id: runId, thread_id: thread.id }), encode("values", values)];
}

export function encodeError(error: unknown): string {
  return encode("error", error, LAST_ID);
}

function encode(event: Frame["event"], data: unknown, id?: number | string): string {
  return `event: ${event}\ndata: ${JSON.stringify(data)}\n${id === undefined ? "" : `id: ${id}\n`}\n`;
}
