/** Less than the time that the thread's next request waits for the lease. */
const CANCEL_GRACE_MS = 1000;

export type Ending<Value> =
  | { kind: "returned"; value: Value }
  | { kind: "threw"; error: unknown }
  | { kind: "timed-out" }
  /** It outlasted the grace that follows a cancellation. */
  | { kind: "abandoned" };

/** Runs an app's code, which may never end and may ignore its signal. Never rejects. */
export async function withinTime<Value>(
  timeoutMs: number,
  cancel: AbortSignal,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Ending<Value>> {
  const { promise: ending, resolve: end } = Promise.withResolvers<Ending<Value>>();
  const timeout = new AbortController();
  const timers = [
    setTimeout(() => {
      end({ kind: "timed-out" });
      timeout.abort(new DOMException(`The tool took longer than ${timeoutMs} ms.`, "TimeoutError"));
    }, timeoutMs),
  ];
  const startGrace = (): void => void timers.push(setTimeout(end, CANCEL_GRACE_MS, { kind: "abandoned" }));
  if (cancel.aborted) startGrace();
  cancel.addEventListener("abort", startGrace);

  void new Promise<Value>((resolve) => resolve(work(AbortSignal.any([cancel, timeout.signal])))).then(
    (value) => end({ kind: "returned", value }),
    (error: unknown) => end({ kind: "threw", error }),
  );
  try {
    return await ending;
  } finally {
    cancel.removeEventListener("abort", startGrace);
    for (const timer of timers) clearTimeout(timer);
  }
}
