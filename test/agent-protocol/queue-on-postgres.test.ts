import { postgresStorage } from "@b4run/postgres-storage";
import { expect, test } from "vitest";
import { emptyDatabase } from "../support/postgres.ts";
import { echo, queueApp, receiver } from "./queue-app.ts";
import { lines, say } from "./support.ts";

test("on Postgres, runs that race for a thread's queue on two replicas each run once, in the order listed", async () => {
  const hooks = await receiver();
  const storage = postgresStorage({ url: await emptyDatabase() });
  const { client, model, replica } = await queueApp({
    storage,
    server: { webhooks: { allow: [hooks.origin] } },
  });
  const clients = [client, (await replica()).client];
  const numbers = [...Array(12).keys()];
  model.script(...numbers.map(() => echo));

  const options = { multitaskStrategy: "enqueue", ifNotExists: "create", webhook: hooks.origin };
  await Promise.all(
    numbers.map((n) => clients[n % 2].runs.create("t", "chat", say(`${n}`, { ...options, metadata: { n } }))),
  );
  const runs = await client.runs.list("t", { limit: 100 });
  const values = await client.runs.join("t", runs[0].run_id);

  expect(runs).toHaveLength(12);
  expect(lines(values)).toEqual(
    runs.toReversed().flatMap(({ metadata: { n } }) => [`human: ${n}`, `ai: Re: ${n}`]),
  );
  await expect.poll(() => hooks.got).toHaveLength(12);
});
