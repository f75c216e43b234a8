import { isPassing, toError } from "./error.ts";
import { type ClientOptions, requestJson } from "./http.ts";
import { backOffMs, pause } from "./timing.ts";
import { PATH } from "./wire.ts";

/** On the shelf from before the server is asked, so that a reloaded page knows it for its own. */
export interface Claim {
  /** The call's. */
  id: string;
  claimant: string;
}

/** `held` is a claim that this claimant had won already. */
export type ClaimOutcome = "won" | "held" | "lost";

/** Asks until the server answers. */
export async function claimCall(
  client: ClientOptions,
  threadId: string,
  { id: toolCallId, claimant }: Claim,
  signal: AbortSignal,
): Promise<ClaimOutcome> {
  const sent = { body: { threadId, toolCallId, claimant }, signal };
  for (let failures = 0; !signal.aborted; failures++) {
    try {
      return (await requestJson<{ outcome: ClaimOutcome }>(client, `${PATH}/claim`, sent)).outcome;
    } catch (thrown) {
      if (!isPassing(toError(thrown))) throw thrown;
      await pause(backOffMs(failures), signal);
    }
  }
  return "lost";
}

/**
 * A duplicated tab has a copy of the shelf, and would take a claim there for one that a reload cut off. The browser
 * frees this lock only once the claim's own tab is done or dead. A page served over plain HTTP has no locks.
 */
export async function withLock(
  { claimant }: Claim,
  onBusy: () => void,
  work: () => Promise<void>,
): Promise<void> {
  const locks = globalThis.navigator?.locks;
  const name = `b4:${claimant}`;
  const whenFree = (): Promise<void> => {
    onBusy();
    return locks.request(name, work);
  };
  await (locks?.request(name, { ifAvailable: true }, (lock) => (lock ? work() : whenFree())) ?? work());
}
