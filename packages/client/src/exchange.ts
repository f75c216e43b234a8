// The two requests of a thread. Each is answered with a run's events, if there is a run, and then the stored thread.
import { failure, isPassing, toError } from "./error.ts";
import { readEvents, request, unreachable } from "./http.ts";
import type { Entry } from "./outbox.ts";
import { statusOfResult } from "./results.ts";
import type { Session } from "./session.ts";
import { toDefinitions, withToolNames } from "./tools.ts";
import type { Failure } from "./types.ts";
import { PATH } from "./wire.ts";

interface Exchange {
  signal: AbortSignal;
  onChange: () => void;
}

/** Waits up to `waitMs` for the thread to differ from the mirror, and follows its run if it has one. */
export async function watch(session: Session, waitMs: number, exchange: Exchange): Promise<void> {
  const { id: threadId, mirror, isFresh } = session;
  const { version, turn, runId } = mirror.standing;
  const body = { threadId, version: isFresh && turn !== "running" ? version : undefined, waitMs };
  const response = await request(session.client, withCursor(session, "watch"), {
    body,
    signal: exchange.signal,
  });
  const runFailure = await read(session, response, exchange);
  // The thread has moved on from whatever went wrong.
  if (!runFailure && mirror.standing.runId !== runId) session.problem = undefined;
}

/** Rejects only if the entry should be sent again as it is. */
export async function deliver(session: Session, entry: Entry, exchange: Exchange): Promise<void> {
  const { mirror, outbox } = session;
  const keep = (left: Entry, error: Failure): void => {
    session.problem = { code: error.code, message: error.message };
    outbox.mark(left, { error: session.problem, isSent: false });
  };

  let response: Response;
  try {
    response = await startRun(session, entry, exchange.signal);
  } catch (thrown) {
    const error = toError(thrown);
    if (isPassing(error)) throw error;
    keep(entry, { code: error.code, message: withToolNames(error.message, session.options.tools) });
    return;
  }

  outbox.mark(entry, { isSent: true });
  const runFailure = await read(session, response, exchange, entry);
  const result = entry.kind === "result" ? mirror.resultOf(entry.id) : undefined;
  const left = outbox.entries.find(({ runId }) => runId === entry.runId);
  if (left) keep(left, runFailure ?? outbox.whyLeft(entry));
  else if (result && statusOfResult(result) === "abandoned") session.problem = failure("answer_too_late");
}

function startRun(session: Session, entry: Entry, signal: AbortSignal): Promise<Response> {
  const { id: threadId, options, outbox } = session;
  const { known, ...input } = outbox.toInput(entry);
  const route = encodeURIComponent(options.route.replace(/^\/(?=.)/, ""));
  const body = {
    ...input,
    threadId,
    runId: entry.runId,
    state: entry.state,
    tools: toDefinitions(options.tools),
    context: options.context,
    forwardedProps: { ...options.props, knownMessageIds: known },
  };
  options.onRequest?.({ path: `${PATH}/run/${route}`, body });
  return request(session.client, withCursor(session, `run/${route}`), { body, signal });
}

function withCursor({ mirror: { cursor } }: Session, path: string): string {
  return `${PATH}/${path}${cursor ? `?length=${cursor.length}&hash=${cursor.hash}` : ""}`;
}

/** Resolves to why the run failed, if it did. */
async function read(
  session: Session,
  response: Response,
  { onChange }: Exchange,
  own?: Entry,
): Promise<Failure | undefined> {
  const { mirror, outbox } = session;
  let runFailure: Failure | undefined;
  for await (const events of readEvents(response)) {
    session.outage = undefined;
    for (const event of events) {
      session.options.onEvent?.(event);
      mirror.take(event);
      if (event.type === "RUN_STARTED") {
        session.isFresh = false;
        session.hasSpoken = own !== undefined;
      }
      if (event.type === "RUN_ERROR") runFailure = { code: event.code, message: event.message };
      if (event.type !== "CUSTOM") continue;
      session.isLoaded = true;
      session.handlers.endClosed();
      // A hook may have rewritten it, so only its commit tells that an edit is in.
      if (event.name === "b4.step" && own?.kind === "edit" && event.value.some(({ id }) => id === own.id))
        outbox.remove(own.id);
      if (event.name !== "b4.standing") continue;
      settle(session, runFailure);
      return runFailure;
    }
    onChange();
  }
  return unreachable();
}

function settle(session: Session, runFailure: Failure | undefined): void {
  const { mirror, outbox, handlers, failures } = session;
  const { runId = "", turn } = mirror.standing;
  session.isFresh = true;
  for (const { id } of failures.read()) if (id !== runId || !session.isUnfinished) failures.remove(id);
  if (runFailure && session.isUnfinished) failures.put({ ...runFailure, id: runId });
  if (runFailure && turn !== "running" && turn !== "resuming") session.problem = runFailure;
  outbox.reconcile();
  handlers.review(session.hasSpoken);
}
