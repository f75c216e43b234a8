// A stand-in for another company's service. It lives in this process, so a restart makes it forget a booking.
import { setTimeout as sleep } from "node:timers/promises";

const PRINT_MS = 500;
const DRIVE_MS = 3000;

export async function printLabel(): Promise<string> {
  await sleep(PRINT_MS);
  return `LABEL-${crypto.randomUUID()}`;
}

/** Returns at once, and posts to the webhook when it has the parcel. */
export function bookPickUp(label: string, webhook: string): void {
  const headers = { "content-type": "application/json" };
  sleep(DRIVE_MS, undefined, { ref: false })
    .then(() =>
      fetch(webhook, { method: "POST", headers, body: JSON.stringify({ label, collectedAt: Date.now() }) }),
    )
    .catch(() => console.error("The courier could not reach b4."));
}
