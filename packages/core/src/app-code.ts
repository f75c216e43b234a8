// Calls into an app's own code, which may throw at once, never settle, or return anything.
import { RunRefused } from "@b4run/sdk";
import { z } from "zod";
import { B4Error } from "./errors.ts";

/** `name` says what hung. With a `signal`, it stops waiting when that aborts. */
export async function withinLimit<Result>(
  name: string,
  limitMs: number,
  work: () => Result | Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  signal?.throwIfAborted();
  const { promise: cutOff, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(
    () => reject(new Error(`${name} took longer than server.agui.limits.hookMs, ${limitMs} ms.`)),
    limitMs,
  );
  const abort = (): void => reject(signal?.reason);
  signal?.addEventListener("abort", abort);
  try {
    return await Promise.race([work(), cutOff]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

interface AppCall<Result> {
  /** As its author knows it, such as "The hook beforeModel of /chat". */
  name: string;
  returns: z.ZodType<Result>;
  limitMs: number;
  signal?: AbortSignal;
}

/** Calls a function of the run or a hook, and fails closed: as `refused` if it says so, else as `internal_error`. */
export async function callApp<Result>(
  { name, returns, limitMs, signal }: AppCall<Result>,
  work: () => unknown,
): Promise<Result> {
  let returned: unknown;
  try {
    returned = await withinLimit(name, limitMs, work, signal);
  } catch (cause) {
    if (RunRefused.is(cause)) throw new B4Error("refused", { message: cause.message });
    signal?.throwIfAborted();
    throw new B4Error("internal_error", { cause: new Error(`${name} failed`, { cause }) });
  }

  const { data, error } = returns.safeParse(returned);
  if (!error) return data;
  // Zod's messages quote no value.
  const cause = new Error(
    `${name} returned the wrong shape. ${z.prettifyError(error).replaceAll(/\s+/g, " ")}`,
  );
  throw new B4Error("internal_error", { cause });
}
