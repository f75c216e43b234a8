import { afterAll, expect, test } from "vitest";
import { runChaos } from "../../scripts/chaos/run-chaos.ts";
import { mountSmallDisk } from "../../scripts/postgres/small-disk.ts";

const disk = mountSmallDisk(32);
afterAll(() => disk.close());

test(
  "two servers lose nothing to a full disk, and say when they are ready",
  { timeout: 300_000 },
  async () => {
    const options = {
      disk,
      kinds: ["full-disk"],
      faults: 1,
      seed: "disk",
      roundTrips: 20,
      users: 4,
    } as const;
    const { violations, faults } = await runChaos(options);
    expect(violations).toEqual([]);
    expect(faults).toEqual({ "full-disk": 1 });
  },
);
