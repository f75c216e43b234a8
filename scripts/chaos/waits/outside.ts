// The other servers of the world: a bank that answers `waitFor`, and a receiver of runs' webhooks.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Webhook } from "standardwebhooks";
import { z } from "zod";
import { freePort } from "../../postgres/programs.ts";
import type { Act } from "../app/src/acts.ts";
import { Link, type World } from "../link.ts";
import { Random } from "../random.ts";
import type { Promises } from "./story.ts";

const parseOrder: (json: string) => Act & { token: string } = JSON.parse;
const headersSchema = z.record(z.string(), z.string());
const runSchema = z.object({ run_id: z.string() });

export interface Outside {
  /** What the app must be told of it. */
  env: { CHAOS_BANK_URL: string; CHAOS_WEBHOOK_URL: string; CHAOS_WEBHOOK_SECRET: string };
  /** The runs whose webhook was taken. */
  delivered: ReadonlySet<string>;
  violations: readonly string[];
  /** Resolves once the bank has nothing more to send. */
  idle(): Promise<unknown>;
  close(): void;
}

export async function startOutside(world: World, { answers }: Promises): Promise<Outside> {
  const luck = new Random("outside");
  const link = new Link(world, "bank", luck);
  const secret = `whsec_${randomBytes(32).toString("base64")}`;
  const seen = new Set<string>();
  const delivered = new Set<string>();
  const violations: string[] = [];
  const payments: Promise<unknown>[] = [];

  /** An acknowledged answer is followed by another, which must be ignored. */
  async function pay(key: string, token: string): Promise<void> {
    const send = async (value: string): Promise<number> =>
      (await link.insist(`/waits/${token}`, value, [404, 410])).status;
    const status = await send(`answer ${key}`);
    if (status === 404) throw new Error(`The token of ${key} was unknown`);
    answers.set(key, status === 410 ? "timeout" : `answer ${key}`);
    const again = await send(`repeat ${key}`);
    if (again !== (status === 410 ? 410 : 200)) throw new Error(`${key} got ${status}, and then ${again}`);
  }

  async function bank(body: string): Promise<number> {
    const { kind, key, token } = parseOrder(body);
    if (kind === "timeout") return 204;
    const payment = sleep(kind === "early" ? 0 : luck.below(300))
      .then(() => pay(key, token))
      .catch((error: unknown) => violations.push(String(error)));
    payments.push(payment);
    if (kind === "early") await payment;
    return 204;
  }

  /** It fails one first delivery in four. */
  function receive(body: string, { headers }: IncomingMessage): number {
    const { run_id: runId } = runSchema.parse(new Webhook(secret).verify(body, headersSchema.parse(headers)));
    const isFirst = !seen.has(runId);
    seen.add(runId);
    if (isFirst && luck.oneIn(4)) return 503;
    delivered.add(runId);
    return 204;
  }

  const server = createServer((request, response) => {
    const serve = async (body: string): Promise<void> =>
      void response.writeHead(request.url === "/bank" ? await bank(body) : receive(body, request)).end();
    // A server that is killed may leave its request unfinished.
    text(request)
      .then(serve, () => {})
      .catch((error: unknown) => violations.push(`A request to ${request.url} was bad: ${String(error)}`));
  });
  const port = await freePort();
  await once(server.listen(port, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${port}`;
  return {
    env: { CHAOS_BANK_URL: `${url}/bank`, CHAOS_WEBHOOK_URL: `${url}/runs`, CHAOS_WEBHOOK_SECRET: secret },
    delivered,
    violations,
    idle: () => Promise.all(payments),
    close: () => server.close().closeAllConnections(),
  };
}
