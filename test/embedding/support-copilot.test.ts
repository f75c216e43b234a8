import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/app.ts";

function node(args: string[], env = {}) {
  const cwd = join(ROOT, "examples/support-copilot");
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    encoding: "utf8",
  });
  return { status, output: stdout + stderr };
}

// A whole suite, so one test's limit is too short on a busy machine.
test("the support copilot passes its own tests", { timeout: 300_000 }, () => {
  const { status, output } = node(["--run", "test"]);
  expect(output).toMatch(/pass [1-9]\d*\n. fail 0\n/);
  expect(status).toBe(0);
});

test("the support copilot does not load with an empty or a short secret", () => {
  for (const JWT_SECRET of ["", "secret"]) {
    const { status, output } = node([join(ROOT, "packages/cli/bin/b4.js"), "check"], { JWT_SECRET });
    expect([status, output]).toEqual([1, expect.stringContaining("Set JWT_SECRET")]);
  }
});
