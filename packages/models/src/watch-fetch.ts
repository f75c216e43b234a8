// A provider's package holds an endless line or error body in memory, and shows its caller nothing of it.
// Node's `fetch` reports each chunk that it receives, which is the one place to see that from outside.
import { AsyncLocalStorage } from "node:async_hooks";
import { subscribe } from "node:diagnostics_channel";
import { isJsonObject } from "@b4run/toolloop/internal";
import type { ReplyBuilder } from "./reply-builder.ts";

/** It must not throw. */
export type OnBytes = (bytes: number) => void;

const scope = new AsyncLocalStorage<() => OnBytes | undefined>();
const listeners = new WeakMap<object, OnBytes>();
let isSubscribed = false;

/** Asks `listen`, as `work` makes each POST, who is to hear of the size of its response. */
export function watchFetch<Result>(listen: () => OnBytes | undefined, work: () => Result): Result {
  if (!isSubscribed) {
    subscribe("undici:request:create", onRequest);
    subscribe("undici:request:bodyChunkReceived", onChunk);
    isSubscribed = true;
  }
  return scope.run(listen, work);
}

function onRequest(message: unknown): void {
  if (!isJsonObject(message) || !isJsonObject(message.request) || message.request.method !== "POST") return;
  const onBytes = scope.getStore()?.();
  if (onBytes) listeners.set(message.request, onBytes);
}

function onChunk(message: unknown): void {
  if (isJsonObject(message) && isJsonObject(message.request) && message.chunk instanceof Uint8Array)
    listeners.get(message.request)?.(message.chunk.length);
}

/** Runs a package's call, which is aborted if it receives more than `reply` can account for, or fails. */
export async function boundedCall(
  reply: ReplyBuilder,
  signal: AbortSignal,
  work: (signal: AbortSignal, onBytes: OnBytes) => Promise<void>,
): Promise<void> {
  const call = new AbortController();
  const onBytes: OnBytes = (bytes) => {
    try {
      reply.meter.receive(bytes);
    } catch (error) {
      // `fetch` is in the middle of the chunk, and cannot be aborted from there.
      queueMicrotask(() => call.abort(error));
    }
  };
  try {
    await work(AbortSignal.any([signal, call.signal]), onBytes);
    call.signal.throwIfAborted();
  } catch (error) {
    // A package reports an abort in its own words, so the first reason is the one to give.
    call.abort(error);
    throw call.signal.reason;
  }
}
