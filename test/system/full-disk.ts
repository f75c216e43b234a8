import { afterAll, expect, onTestFinished, test } from "vitest";
import { mountSmallDisk, type SmallDisk } from "../../scripts/postgres/small-disk.ts";
import { noise } from "../storage/contract/fixtures.ts";
import { serve } from "../storage/echo-server.ts";
import type { Recipe } from "../storage/targets.ts";

export function fullDiskContract(recipeOn: (disk: SmallDisk) => Recipe | Promise<Recipe>) {
  let disk: SmallDisk;
  afterAll(() => disk?.close());

  test("b4 is not ready from the first write that a full disk refuses, and is as soon as there is room", async () => {
    disk = mountSmallDisk(32);
    const { say, readiness } = await serve(recipeOn(disk));
    expect([await say("Before", "t"), await readiness()]).toEqual(["Before", 200]);

    const free = disk.fill();
    onTestFinished(free);
    await expect.poll(() => say(noise(20_000)), { interval: 1 }).toBe("storage_unavailable");
    expect([await readiness(), await readiness(), await readiness()]).toEqual([503, 503, 503]);

    free();
    expect([await readiness(), await say("After", "t")]).toEqual([200, "After"]);
  });
}
