// A thread's runs as server-sent events. The hook has two streams, and opens each anew at any time, so an event has
// the same id on every stream and replica.
import { isDeepStrictEqual } from "node:util";
import type { PublicMessage, Run, ThreadView, WatchedRun } from "@b4run/core/service";
import { type Notice, RunNotices } from "./run-notices.ts";

const WRITE_CHARS = 64 * 1024;

interface Reader {
  channels: ReadonlySet<string>;
  /** Whether the run's calls are this reader's to run. */
  owns: (runId: string) => boolean;
  /** It may know a better source of a run's events. */
  fullest: (run: Run) => Run;
}

export async function* encodeThread(
  watched: AsyncIterable<WatchedRun>,
  { channels, owns, fullest }: Reader,
): AsyncGenerator<string[]> {
  // Some proxies hold the headers until the body begins.
  yield [": open\n\n"];
  let shown: ThreadView | undefined;

  for await (const { run: found, settled } of watched) {
    const run = shown ? found : fullest(found);
    const notices = new RunNotices(run, owns(run.runId));
    let encode = encoderFor(run.runId, 0, channels);
    let isSilent = true;
    let text = "";

    for await (const batch of run.events()) {
      for (const event of batch) {
        if (event.type === "started") encode = encoderFor(run.runId, event.at ?? 0, channels);
        else if (event.type !== "ended") isSilent = false;
        text += encode(notices.take(event));
        if (event.type === "ended") {
          const thread = await settled();
          const stale = thread ? staleMessages(thread, shown, run, isSilent) : [];
          text += encode(notices.end(event.ending, thread, stale));
          shown = thread ?? shown;
        }
        // Each `values` event holds the whole thread, so a backlog is never encoded all at once.
        if (text.length < WRITE_CHARS) continue;
        yield [text];
        text = "";
      }
      yield [text];
      text = "";
    }
  }
}

/** A run that is taken up after a crash keeps its id, so its start tells the two apart. It also orders runs. */
function encoderFor(
  runId: string,
  startedAt: number,
  channels: ReadonlySet<string>,
): (notices: Notice[]) => string {
  let count = 0;

  function encode({ channel, data, name }: Notice): string {
    const seq = startedAt * 1000 + (name === undefined ? count++ : count);
    const isCustom = channel.startsWith("custom:");
    if (!channels.has(channel) && !(isCustom && channels.has("custom"))) return "";
    const method = isCustom ? "custom" : channel === "input" ? "input.requested" : channel;
    const params = { namespace: [], timestamp: Date.now(), data: data() };
    const event = { type: "event", event_id: `${runId}:${startedAt}:${name ?? count}`, seq, method, params };
    return `event: ${method}\ndata: ${JSON.stringify(event)}\n\n`;
  }
  return (notices) => notices.map(encode).join("");
}

/** Those that a hook rewrote or another tab edited, and a reply that a broken stream may have left in half. */
function staleMessages(
  thread: ThreadView,
  shown: ThreadView | undefined,
  run: Run,
  isSilent: boolean,
): string[] {
  const { originalSizes } = thread;
  const messages = thread.messages.filter(({ subagent }) => !subagent);
  const known = new Map((shown ?? run.before()).messages.map((it) => [it.id, it]));
  const isStale = (message: PublicMessage): boolean => {
    const copy = known.get(message.id);
    return copy ? !isDeepStrictEqual(copy.content, message.content) : originalSizes.has(message.id);
  };
  const cutOff = isSilent && !shown ? messages.findLast(({ role }) => role === "assistant") : undefined;
  return messages.filter((it) => it === cutOff || (it.role === "user" && isStale(it))).map(({ id }) => id);
}
