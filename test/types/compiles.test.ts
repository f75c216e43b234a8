import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

test("what the type tests expect to compile does, and the rest does not", () => {
  const tsc = join(import.meta.dirname, "../../node_modules/.bin/tsc");
  const { stdout, status } = spawnSync(tsc, ["-p", import.meta.dirname], { encoding: "utf8" });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});
