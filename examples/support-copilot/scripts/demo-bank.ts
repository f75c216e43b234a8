import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { json } from "node:stream/consumers";
import { z } from "zod";

const payoutSchema = z.object({ order: z.string(), usd: z.number(), callback: z.url() });

export type Payout = z.infer<typeof payoutSchema>;

/** Stands in for the bank's API. It takes each payout, and leaves the webhook to its caller. */
export async function openDemoBank(port: number, onPayout: (payout: Payout) => void): Promise<Server> {
  const server = createServer((request, response) => {
    void json(request)
      .then((body) => onPayout(payoutSchema.parse(body)))
      .then(
        () => response.writeHead(202).end(),
        () => response.writeHead(400).end(),
      );
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return server;
}
