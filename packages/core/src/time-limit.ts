/** Calls the app's own code, which may throw at once or never settle. `name` says what hung. */
export async function withinLimit<Result>(
  name: string,
  limitMs: number,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  const { promise: timedOut, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(
    () => reject(new Error(`${name} took longer than server.agui.limits.hookMs, ${limitMs} ms.`)),
    limitMs,
  );
  try {
    return await Promise.race([work(), timedOut]);
  } finally {
    clearTimeout(timer);
  }
}
