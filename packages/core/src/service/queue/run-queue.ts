import { setTimeout as sleep } from "node:timers/promises";
import type { Asker } from "../access.ts";
import type { Waker } from "../wake-up-handlers.ts";
import { takeUp } from "../wake/wake-turn.ts";
import type { WebhookEncoder } from "./send-webhook.ts";
import { startNext } from "./work-queue.ts";

const BUSY_PAUSE_MS = 250;

/** A queue that a request is working through. */
interface Drive {
  isAskedAgain: boolean;
}

/** What one process holds for the queues. All else is in storage. */
export class RunQueue {
  /** Set by the protocol that takes webhooks. Until then, they wait. */
  encodeWebhook: WebhookEncoder | undefined;
  readonly #waker: () => Waker;
  readonly #driven = new Map<string, Drive>();

  constructor(waker: () => Waker) {
    this.#waker = waker;
  }

  /** In an app with sign-in and no `restore`, only its requester's own request can start a queued run. */
  lend(asker: Asker, threadId: string): void {
    const waker = this.#waker();
    if (!asker.principal || waker.runtime.restore) return;
    const key = JSON.stringify([threadId, asker.principal.id, asker.tenantId]);
    const driven = this.#driven.get(key);
    if (driven) {
      driven.isAskedAgain = true;
      return;
    }
    const drive = { isAskedAgain: true };
    this.#driven.set(key, drive);
    void workThrough(waker, asker, threadId, drive).finally(() => this.#driven.delete(key));
  }
}

async function workThrough(waker: Waker, asker: Asker, threadId: string, drive: Drive): Promise<void> {
  const { scheduler, runs } = waker.host;
  while (drive.isAskedAgain && !runs.closing.aborted) {
    drive.isAskedAgain = false;
    let pauseMs = 0;
    await scheduler.inSlot(async () => {
      const woken = await takeUp(waker, asker, threadId);
      await woken?.ended;
      const progress = woken ? "moved" : await startNext(waker, threadId, { atHand: asker });
      if (progress === "busy") pauseMs = BUSY_PAUSE_MS;
      drive.isAskedAgain ||= progress === "moved" || progress === "busy";
    });
    if (pauseMs > 0) await sleep(pauseMs, undefined, { ref: false });
  }
}
