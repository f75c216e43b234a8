import { memoryStorage } from "@b4run/sdk";
import { expect, test } from "vitest";
import { failingWhile, hang, repliesIn, World } from "./support.ts";

/** A world whose every commit waits for `check`, which may throw. */
function worldThatChecksCommits(check) {
  const memory = memoryStorage();
  async function open() {
    const stores = await memory.open();
    async function commit(lease, writes) {
      await check(writes, () => stores.leases.release(lease));
      return stores.threads.commit(lease, writes);
    }
    return { ...stores, threads: { ...stores.threads, commit } };
  }
  return new World({ storage: { kind: "storage", open } });
}

const queueRun = (page) =>
  page.request("POST", "/threads/t/runs", {
    assistant_id: "/chat",
    input: { messages: [{ role: "user", content: "Hi" }] },
    if_not_exists: "create",
  });

test("a background run whose database stalls is taken up again, and does not end in error", async () => {
  const memory = memoryStorage();
  let isStalled = true;
  // The lease is granted for long, and no word of its renewal comes back.
  async function open(options) {
    const { leases, ...stores } = await memory.open(options);
    const acquire = (lease) => leases.acquire(lease, 60_000);
    const renew = (lease) => (isStalled ? hang() : leases.renew(lease, 60_000));
    return { ...stores, leases: { ...leases, acquire, renew } };
  }
  const world = new World({ storage: { kind: "storage", open } });
  const page = (await world.serve({ server: { leaseMs: 300 } })).client();
  world.model.script(hang, "Done.");
  const { run_id } = await queueRun(page);
  await expect
    .poll(() => world.logs)
    .toContainEqual(expect.objectContaining({ outcome: "storage_unavailable" }));
  isStalled = false;

  await expect
    .poll(() => page.request("GET", `/threads/t/runs/${run_id}`))
    .toMatchObject({ status: "success" });
  expect(await repliesIn(page)).toEqual(["Done."]);
});

test("a queued run keeps its place if its lease lapses before its first commit", async () => {
  let hasStalled = false;
  const world = worldThatChecksCommits(async ({ entry }, lapse) => {
    if (entry && !hasStalled) await lapse();
    hasStalled ||= entry !== undefined;
  });
  const page = (await world.serve()).client();
  world.model.script("Done.");
  const { run_id } = await queueRun(page);

  await expect
    .poll(async () => (await page.request("GET", `/threads/t/runs/${run_id}`)).status)
    .not.toMatch(/pending|running/);
  expect(hasStalled).toBe(true);
  expect(await repliesIn(page)).toEqual(["Done."]);
});

test("a disk that takes claims and refuses commits does not count against a turn", async () => {
  let isFull = false;
  const world = worldThatChecksCommits(({ entry }) => {
    if (isFull && entry) throw new Error("No space left");
  });
  const first = await world.serve();
  world.model.script(hang, ...Array.from({ length: 50 }, () => "Done."));
  await world.begin(first.client());
  await first.crash();

  isFull = true;
  const next = await world.serve({ server: { leaseMs: 100 } });
  await expect.poll(() => world.model.requests.length).toBeGreaterThan(5);
  isFull = false;
  await expect.poll(() => repliesIn(next.client())).toEqual(["Done."]);
});

test("outages do not count against a turn, however many come in a row", async () => {
  let isDown = false;
  const memory = memoryStorage();
  const open = async () => failingWhile(() => isDown, "Connection refused", await memory.open());
  const world = new World({ storage: { kind: "storage", open } });
  const first = await world.serve();
  world.model.script(...Array.from({ length: 6 }, () => hang), "Done.");
  await world.begin(first.client());
  await first.crash();

  const next = await world.serve({ server: { leaseMs: 300 } });
  const failures = () => world.logs.filter(({ outcome }) => outcome).length;
  for (let outages = 1; outages <= 5; outages++) {
    await world.untilModelCalls(1 + outages);
    const before = failures();
    isDown = true;
    await expect.poll(failures).toBeGreaterThan(before);
    isDown = false;
  }
  await expect.poll(() => repliesIn(next.client())).toEqual(["Done."]);
});
