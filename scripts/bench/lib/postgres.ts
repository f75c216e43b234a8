import { startRelay } from "../../postgres/relay.ts";
import { NO_POSTGRES, startPostgres } from "../../postgres/server.ts";
import { roundTrip } from "./client.ts";
import { measure } from "./measure.ts";
import { type Server, start } from "./processes.ts";
import { B4 } from "./targets.ts";

const SAMPLE = 200;

export async function withPostgres<Result>(
  work: (newUrl: () => Promise<string>) => Promise<Result>,
): Promise<Result> {
  const postgres = await startPostgres();
  if (!postgres) throw new Error(NO_POSTGRES);
  return work(() => postgres.createDatabase()).finally(() => postgres.close());
}

/** Counts them on the wire, so that none can be missed. The server's background work counts too. */
export async function waitsPerRoundTrip(model: Server, databaseUrl: string): Promise<number> {
  const relay = await startRelay(databaseUrl);
  const server = await start({ ...B4, env: { ...B4.env, B4_DATABASE_URL: relay.url } }, model);
  // Opens the pool's connections, whose handshakes are waits too.
  await measure(server, { count: 40, seconds: 20, clients: 8 }, roundTrip);

  const before = relay.waits();
  const { latenciesMs, failures } = await measure(server, { count: SAMPLE, seconds: 60 }, roundTrip);
  const waits = relay.waits() - before;
  await server.stop();
  await relay.close();
  return waits / (latenciesMs.length + failures);
}
