import { Driver } from "./driver.ts";
import { ClientError, failure, toError } from "./error.ts";
import { type ClientOptions, request } from "./http.ts";
import { newId } from "./ids.ts";
import type { Action } from "./outbox.ts";
import type { Thread, ThreadActions, ThreadOptions } from "./thread-api.ts";
import { toOutcome } from "./tools.ts";
import type { Content, Snapshot } from "./types.ts";
import type { WireMessage } from "./wire.ts";

/** The server repeats these failures for a request that it has seen. */
const NEEDS_NEW_RUN = new Set<unknown>(["max_iterations", "malformed_tool_input", "invalid_output"]);

export function createThread(client: ClientOptions, options: ThreadOptions): Thread {
  const driver = new Driver(client, options, (next) => Object.assign(thread, (snapshot = next)));
  const { session, listeners, wake } = driver;
  let snapshot = session.snapshot();

  const thread: Thread = {
    ...snapshot,
    ...createActions(driver),
    getSnapshot: () => snapshot,

    subscribe(listener) {
      const notify = (): void => {
        if (listeners.has(notify)) listener(snapshot);
      };
      listeners.add(notify);
      wake();
      return () => {
        listeners.delete(notify);
        wake();
      };
    },

    configure(settings) {
      const { running } = session.handlers;
      session.options = Object.assign({ ...session.options }, settings);
      if (session.isFresh) session.handlers.review(session.hasSpoken);
      if (session.handlers.running.length !== running.length) wake();
    },

    close() {
      session.closer.abort();
      listeners.clear();
      driver.publish();
    },
  };
  return thread;
}

function createActions(driver: Driver): ThreadActions {
  const { session } = driver;
  const { mirror, outbox, handlers } = session;

  function act(
    change: () => void | Promise<void>,
    until: "loaded" | "at rest" = "at rest",
  ): Promise<Snapshot> {
    async function run(): Promise<Snapshot> {
      if (session.closer.signal.aborted) throw new ClientError(failure("closed"));
      session.problem = undefined;
      try {
        const changing = change();
        // Otherwise the page shows the change before the action returns.
        if (changing) await changing;
      } catch (thrown) {
        const error = (session.problem = toError(thrown));
        driver.publish();
        throw error;
      }
      return driver.wait(until);
    }
    const promise = run();
    // A page reads the snapshot's `error`, and need not catch.
    promise.catch(() => {});
    return promise;
  }

  function found<Value>(value: Value | false | undefined): Value {
    if (value) return value;
    throw new ClientError(failure("not_found"));
  }

  /** The first answer stands, as a second click must not change it. A refused one may be replaced. */
  function addAnswer(action: Action, isOpen: boolean): void {
    const earlier = outbox.find(action.id);
    if (!earlier || earlier.error) session.add(found(isOpen && action));
  }

  function fork(kind: "edit" | "again", { id, content = "" }: WireMessage, runId = newId()): void {
    session.add({ kind, id, content, known: outbox.knownFrom(id) }, { runId });
  }

  function say(content: Content, id = newId()): void {
    const { interrupts, pendingCalls } = mirror.standing;
    const closes = [...interrupts.map((it) => it.id), ...pendingCalls.map((it) => it.toolCallId)];
    session.add({ kind: "message", id, content, closes });
  }

  return {
    load: () => act(() => driver.refresh(), "loaded"),
    send: (content) => act(() => say(content)),
    resolve: (id, payload) =>
      act(() => addAnswer({ kind: "decision", id, status: "resolved", payload }, mirror.isAsking(id))),
    dismiss: (id) => act(() => addAnswer({ kind: "decision", id, status: "cancelled" }, mirror.isAsking(id))),
    answer: (id, result) =>
      act(() => addAnswer({ kind: "result", id, ...toOutcome(result) }, mirror.isPending(id))),
    takeOver: (id) => act(() => void found(handlers.takeOver(id))),

    edit: (id, content) =>
      act(() => {
        if (outbox.find(id)?.kind === "message" && !mirror.find(id)) say(content, id);
        else fork("edit", { ...found(mirror.find(id)?.role === "user" && mirror.find(id)), content });
      }),

    regenerate: (id) => act(() => fork("again", found(mirror.questionOf(id)))),

    retry: () =>
      act(() => {
        const refused = outbox.entries.filter(({ error }) => error);
        for (const entry of refused) outbox.mark(entry, { error: undefined });
        handlers.reset();
        if (session.isFresh) handlers.review(true);
        const question = session.isUnfinished && !session.isWorking && mirror.questionOf();
        // Under an id that the thread has seen, a turn that has ended meanwhile is not regenerated.
        const runId = NEEDS_NEW_RUN.has(session.runFailure?.code) ? newId() : mirror.standing.runId;
        if (question) fork("again", question, runId);
      }),

    stop: () =>
      act(async () => {
        handlers.stop();
        await driver.whenSent;
        for (const entry of outbox.entries)
          if (!entry.isSent && !entry.error) outbox.mark(entry, { error: failure("stopped") });
        await request(session.client, `/threads/${encodeURIComponent(session.id)}/cancel`, {
          body: {},
        }).catch((error: unknown) => {
          if (toError(error).code !== "thread_not_found") throw error;
        });
        driver.refresh();
      }),

    discard(id) {
      outbox.remove(id);
      session.problem = undefined;
      driver.wake();
    },

    setState(state) {
      session.newState = state;
      driver.publish();
    },
  };
}
