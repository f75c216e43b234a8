import { setTimeout as sleep } from "node:timers/promises";
import type { ChatClient, ChatOptions, ChatRequest, ChatResponse } from "@b4run/toolloop";
import { ReplyMeter } from "@b4run/toolloop/internal";
import { newLessons } from "./lessons.ts";
import { ModelError } from "./model-error.ts";
import type { Model } from "./model.ts";

const DEFAULT_TIMEOUT_MS = 120_000;
/** Signs of life stretch the wait for a token to this many timeouts. */
const PATIENCE = 5;
const MAX_TIMER_MS = 2 ** 31 - 1;
const RETRY_DELAYS_MS = [250, 1000];
const MAX_RETRY_AFTER_MS = 10_000;
const REST_MS = { usual: 30_000, most: 300_000 };

/** When each account that had an outage is next worth a try. */
const restsUntil = newLessons<number>();

/** The order in which to try a list. A model that has just had an outage goes to the back. */
export function lineUp(models: readonly Model[]): readonly Model[] {
  const now = Date.now();
  const rests = ({ account }: Model): number => Number((restsUntil.get(account) ?? 0) > now);
  return models.toSorted((a, b) => rests(a) - rests(b));
}

export interface CallOptions extends ChatOptions {
  timeoutMs?: number;
  /** Then it is quicker to move on than to retry. */
  hasFallback?: boolean;
}

/**
 * Calls a model, with a timeout and a few retries. Once a token has arrived nothing is retried: the client
 * has seen it. Rejects only with a `ModelError`, or with the signal's reason.
 */
export async function completeWithRetries(
  { client, account }: Model,
  request: ChatRequest,
  { signal, onDelta, limits, timeoutMs = DEFAULT_TIMEOUT_MS, hasFallback }: CallOptions,
): Promise<ChatResponse> {
  let hasStarted = false;
  const options: ChatOptions = {
    signal,
    limits,
    onDelta(delta) {
      hasStarted = true;
      onDelta?.(delta);
    },
  };

  for (let attempt = 0; ; attempt++) {
    try {
      const response = await completeInTime(client, request, options, timeoutMs);
      restsUntil.delete(account);
      return response;
    } catch (cause) {
      signal.throwIfAborted();
      const error = ModelError.from(cause);
      const { isOutage, isTransient, retryAfterMs } = error;
      if (isOutage)
        restsUntil.set(account, Date.now() + Math.min(retryAfterMs || REST_MS.usual, REST_MS.most));

      const delayMs = hasStarted || hasFallback || !isTransient ? undefined : RETRY_DELAYS_MS[attempt];
      if (delayMs === undefined || (retryAfterMs ?? 0) > MAX_RETRY_AFTER_MS) throw error;
      await sleep(retryAfterMs ?? delayMs * (1 + Math.random() / 2), undefined, { signal });
    }
  }
}

/** Times silence rather than the whole reply. It ends on time and within the limits even if the client ignores both. */
async function completeInTime(
  client: ChatClient,
  request: ChatRequest,
  { signal, onDelta, limits }: ChatOptions,
  timeoutMs: number,
): Promise<ChatResponse> {
  signal.throwIfAborted();
  const meter = new ReplyMeter(limits);
  const attempt = new AbortController();
  const outcome = Promise.withResolvers<ChatResponse>();
  const stop = (reason: unknown): void => {
    outcome.reject(reason);
    attempt.abort(reason);
  };
  const cancel = (): void => stop(signal.reason);
  const timeOut = (): void => stop(new ModelError("timeout"));
  const silence = setTimeout(timeOut, timeoutMs);
  /** Only a token restarts it. */
  let patience: NodeJS.Timeout | undefined;
  signal.addEventListener("abort", cancel);

  try {
    const completing = client.complete(request, {
      signal: attempt.signal,
      limits,
      onDelta(delta) {
        if (attempt.signal.aborted) return;
        silence.refresh();
        patience?.refresh();
        // Not thrown at the client, which may be in an event handler.
        try {
          meter.addPiece(delta.text);
          onDelta?.(delta);
        } catch (error) {
          stop(error);
        }
      },
      onAlive() {
        if (attempt.signal.aborted) return;
        silence.refresh();
        patience ??= setTimeout(timeOut, Math.min(timeoutMs * PATIENCE, MAX_TIMER_MS)).unref();
      },
    });
    Promise.resolve(completing).then(outcome.resolve, outcome.reject);
    const response = await outcome.promise;
    meter.checkWhole(response.message);
    return response;
  } finally {
    clearTimeout(silence);
    clearTimeout(patience);
    signal.removeEventListener("abort", cancel);
  }
}
