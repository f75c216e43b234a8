import type { Run } from "@b4run/core/service";
import type { Context } from "hono";
import type { SignedIn } from "./sign-in.ts";

/** Keeps the response open while the turn waits for the world, unless `Prefer` (RFC 7240) asks for less. */
export function follow(c: Context<SignedIn>, run: Run, runsCallsAtOnce?: boolean): Run {
  const forMs = patienceOf(c);
  return c.get("caller").follow(run, { signal: c.req.raw.signal, forMs, runsCallsAtOnce });
}

export function patienceOf(c: Context): number | undefined {
  const preferences = c.req
    .header("prefer")
    ?.split(",")
    .map((it) => it.trim().toLowerCase());
  if (!preferences) return undefined;
  const seconds = preferences.map((it) => /^wait=(\d+)$/.exec(it)?.[1]).find(Boolean);
  if (seconds !== undefined) return Number(seconds) * 1000;
  return preferences.includes("respond-async") ? 0 : undefined;
}
