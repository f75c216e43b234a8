import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** With no earlier run to go by, Vitest takes a small file for a quick one, and would end on these alone. */
const LONG = /\/(same-guarantees|contract|chaos|busy-thread|stored-data|pgbouncer|copilotkit|next|install)\./;

class LongFilesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification): number => Number(LONG.test(moduleId));
    // oxlint-disable-next-line unicorn/no-array-sort -- This is the sequencer's method, not an array's.
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts", "packages/*/test/**/*.test.ts"],
    exclude: ["**/node_modules/**", "test/system/**"],
    globalSetup: "test/support/global-setup.ts",
    // Many tests start real servers. The limits only catch a hang.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Tests often wait for a lease or a timer, and the extra worker uses the core meanwhile.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: LongFilesFirst },
    // Node loads the built packages itself, as it does for a user.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    env: {
      COPILOTKIT_TELEMETRY_DISABLED: "true",
      DO_NOT_TRACK: "1",
      // Each file has a process of its own, which would compile the same libraries again.
      NODE_COMPILE_CACHE: join(import.meta.dirname, "node_modules/.cache/node"),
    },
    allowOnly: false,
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 25 } },
  },
});
