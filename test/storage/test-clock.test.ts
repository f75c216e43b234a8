import { testClock } from "@b4run/testing";
import { expect, test } from "vitest";
import { insert, outstanding, startRun } from "./contract/fixtures.ts";

test("the test clock ages the records that are committed and read, from when they are written", async () => {
  const clock = testClock();
  const stores = await clock.storage.open();
  const lease = await startRun(stores);
  const record = { ...outstanding("a"), issuedAt: 5000, expiresAt: 6000 };
  await clock.advance(70);
  await stores.threads.commit(lease, { records: [insert(record)] });
  await clock.advance(1000);

  const aged = { ...record, issuedAt: 4000, expiresAt: 5000 };
  const stored = await stores.threads.read("t");
  expect([await stored.unsettledRecords(), await stored.findRecord("a")]).toEqual([[aged], aged]);

  const settled = { ...aged, status: "voided", settledAt: 5000 };
  await stores.threads.commit(lease, { records: [{ record: settled, was: "outstanding" }] });
  await clock.advance(1000);
  expect(await stores.calls.get("t", "a")).toMatchObject({ issuedAt: 3000, settledAt: 4000 });
});
