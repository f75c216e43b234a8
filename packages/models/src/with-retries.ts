import { setTimeout as sleep } from "node:timers/promises";
import type { ChatClient, ChatOptions, ChatRequest, ChatResponse } from "@b4run/toolloop";
import { ModelError } from "./model-error.ts";

const DEFAULT_TIMEOUT_MS = 120_000;
const RETRY_DELAYS_MS = [250, 1000];
const MAX_RETRY_AFTER_MS = 10_000;

/**
 * Adds a timeout and a few retries. Once a token has arrived nothing is retried: the client has seen
 * it. The result rejects only with a `ModelError`, or with the signal's reason.
 */
export function withRetries(client: ChatClient, timeoutMs: number = DEFAULT_TIMEOUT_MS): ChatClient {
  return {
    async complete(request, { signal, onDelta }) {
      let hasStarted = false;
      const options: ChatOptions = {
        signal,
        onDelta(delta) {
          hasStarted = true;
          onDelta?.(delta);
        },
      };

      for (let attempt = 0; ; attempt++) {
        try {
          return await completeInTime(client, request, options, timeoutMs);
        } catch (cause) {
          signal.throwIfAborted();
          const error = ModelError.from(cause);
          const delayMs = RETRY_DELAYS_MS[attempt];
          const waitMs = error.retryAfterMs ?? (delayMs ?? 0) * (1 + Math.random() / 2);
          if (hasStarted || !error.isTransient || delayMs === undefined || waitMs > MAX_RETRY_AFTER_MS)
            throw error;
          await sleep(waitMs, undefined, { signal });
        }
      }
    },
  };
}

/** Times silence rather than the whole reply, and returns on time even if the client ignores its signal. */
async function completeInTime(
  client: ChatClient,
  request: ChatRequest,
  { signal, onDelta }: ChatOptions,
  timeoutMs: number,
): Promise<ChatResponse> {
  signal.throwIfAborted();
  const attempt = new AbortController();
  const stopped = Promise.withResolvers<never>();
  const stop = (reason: unknown): void => {
    stopped.reject(reason);
    attempt.abort(reason);
  };
  const cancel = (): void => stop(signal.reason);
  const silence = setTimeout(() => stop(new ModelError("timeout")), timeoutMs);
  signal.addEventListener("abort", cancel);

  try {
    const completing = client.complete(request, {
      signal: attempt.signal,
      onDelta(delta) {
        if (attempt.signal.aborted) return;
        silence.refresh();
        onDelta?.(delta);
      },
    });
    return await Promise.race([stopped.promise, completing]);
  } finally {
    clearTimeout(silence);
    signal.removeEventListener("abort", cancel);
  }
}
