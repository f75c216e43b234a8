import { askForTool, checkText, newThread, result, roundTrip, run } from "../lib/client.ts";
import { type Block, measure, perSecond } from "../lib/measure.ts";
import { waitsPerRoundTrip, withPostgres } from "../lib/postgres.ts";
import { startB4, type Study } from "./study.ts";

export const postgresLoad: Study = (model) =>
  withPostgres(async (newUrl) => {
    const url = await newUrl();
    const waits = await waitsPerRoundTrip(model, url);
    const first = await startB4(model, { env: { B4_DATABASE_URL: url } });
    const second = await startB4(model, { env: { B4_DATABASE_URL: url } });

    const load = { count: 3000, seconds: 3, clients: 32 };
    const one: Block[] = [];
    const two: Block[] = [];
    for (let round = 0; round < 3; round++) {
      one.push(await measure(first, load, roundTrip));
      two.push(
        await measure(first, load, async () => {
          const thread = newThread();
          checkText(await run(second, thread, result(await askForTool(first, thread))), 20);
        }),
      );
    }
    for (const server of [first, second]) await server.stop();
    return [
      ["Waits for Postgres in a round trip", waits],
      ["Round trips a second, one replica", perSecond(one)],
      ["Two replicas, each call answered on the other", perSecond(two)],
    ];
  });
