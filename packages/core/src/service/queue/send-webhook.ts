// Tells an allowed address how a run ended, at least once.
import type { StoredWakeUp } from "@b4run/sdk/storage";
import type { Run } from "../../public/events.ts";
import type { Handled } from "../scheduler.ts";
import type { Waker } from "../wake-up-handlers.ts";
import type { RunRecord } from "./run-records.ts";
import { endedRun, type RunView, viewRun } from "./run-view.ts";
import { allowedAddress } from "./webhook-address.ts";

const TIMEOUT_MS = 15_000;
/** The pause doubles after each attempt, and all of them take about a day. */
const PAUSE_MS = { first: 1000, longest: 3_600_000 };
const MAX_ATTEMPTS = 36;
/** By the Standard Webhooks specification, the receiver wants no more. */
const GONE = 410;

/** Gives a webhook's body. It is handed nothing but the public view. */
export type WebhookEncoder = (view: RunView, run: Run) => Promise<unknown>;

const parseRun: (body: string) => RunRecord = JSON.parse;

export async function sendWebhook({ runtime, host }: Waker, wakeUp: StoredWakeUp): Promise<Handled> {
  const { allow, secret } = runtime.config.server.webhooks;
  const { attempts, threadId } = wakeUp;
  const run = parseRun(wakeUp.body);
  const { webhook = "", end } = run.data;
  // A path or a query may hold the receiver's own secret.
  const fields = { threadId, runId: run.runId, origin: URL.parse(webhook)?.origin, attempts };

  const address = allowedAddress(webhook, allow);
  if (address === undefined || !end) {
    runtime.logger.warn(fields, "Dropped a webhook whose address server.webhooks.allow no longer has");
    return "finished";
  }
  const { encodeWebhook } = host.queue;
  if (!encodeWebhook) return { retryInMs: PAUSE_MS.first };

  const body = JSON.stringify(await encodeWebhook(viewRun(run), await endedRun(runtime, run, end)));
  const headers = await headersFor(`msg_${run.runId}`, body, secret);
  const answer = await post(address, { headers, body }, host.runs.outOfGrace);
  if (answer.ok) return "finished";

  const { status, err } = answer;
  if (status === GONE || attempts >= MAX_ATTEMPTS) {
    runtime.logger.error({ ...fields, status, err }, "Gave up on a webhook");
    return "finished";
  }
  const retryInMs = Math.min(PAUSE_MS.first * 2 ** (attempts - 1), PAUSE_MS.longest);
  runtime.logger.warn({ ...fields, status, err, retryInMs }, "A webhook was not taken, and is sent again");
  return { retryInMs };
}

/** The id is the same at each attempt, so that a receiver can tell a repeat. */
async function headersFor(id: string, body: string, secret: string | undefined): Promise<Headers> {
  const now = new Date();
  const headers = new Headers({
    "content-type": "application/json",
    "webhook-id": id,
    "webhook-timestamp": `${Math.floor(now.getTime() / 1000)}`,
  });
  if (secret !== undefined) {
    const { Webhook } = await import("standardwebhooks");
    headers.set("webhook-signature", new Webhook(secret).sign(id, now, body));
  }
  return headers;
}

async function post(
  address: string,
  request: Pick<RequestInit, "headers" | "body">,
  shutdown: AbortSignal,
): Promise<{ ok: boolean; status?: number; err?: unknown }> {
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const signal = AbortSignal.any([shutdown, timeout]);
    // A redirect could lead anywhere, so it is an answer like any other that is not 2xx.
    const { ok, status, body } = await fetch(address, {
      ...request,
      method: "POST",
      redirect: "manual",
      signal,
    });
    await body?.cancel();
    return { ok, status };
  } catch (err) {
    return { ok: false, err: timeout.aborted ? timeout.reason : err };
  }
}
