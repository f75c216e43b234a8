import { setTimeout as sleep } from "node:timers/promises";

/** Makes storage take no writes, and resolves to the way back. */
export type Outage = () => Promise<() => Promise<void> | void>;

/** How long `/readyz` may take to follow. */
export interface Allowance {
  noticeMs: number;
  healMs: number;
}

/** As a load balancer sees it: silence is no yes. */
async function isReady(url: string): Promise<boolean> {
  try {
    const response = await fetch(`${url}/readyz`, { signal: AbortSignal.timeout(1000) });
    await response.text();
    return response.ok;
  } catch {
    return false;
  }
}

/** Brings the outage about, and resolves to the lies that the servers' `/readyz` told of it. */
export async function watchOutage(
  outage: Outage,
  urls: readonly string[],
  { noticeMs, healMs }: Allowance,
): Promise<string[]> {
  const ofEach = async (findLie: (url: string) => Promise<string | undefined>): Promise<string[]> =>
    (await Promise.all(urls.map(findLie))).filter((lie) => lie !== undefined);

  const end = await outage();
  await sleep(noticeMs);
  const during = await ofEach(async (url) => {
    // More than once, since each may be served by another connection of the pool.
    const answers = await Promise.all([isReady(url), isReady(url), isReady(url)]);
    return answers.includes(true) ? `/readyz was still 200 after ${noticeMs} ms` : undefined;
  });

  await end();
  const deadline = Date.now() + healMs;
  const after = await ofEach(async (url) => {
    while (!(await isReady(url))) {
      if (Date.now() > deadline) return `/readyz was not 200 again ${healMs} ms after its end`;
      await sleep(50);
    }
    return undefined;
  });
  return [...during, ...after];
}
