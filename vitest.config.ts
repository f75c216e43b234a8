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

/** These mock a module, or change what a whole process shares: globals, the environment, a tracer. */
const NEED_OWN_PROCESS = [
  "test/{client,clients,embedding,http,inbox,mcp,per-run,properties,usage}/*.test.ts",
  "test/graphs/{langsmith,same-guarantees,saver,use-stream}.test.ts",
  "test/{traces,cli/project,operating/open-tabs,providers/openai-options,storage/postgres-tls}.test.ts",
  "packages/core/test/model-calls.test.ts",
];

/** What the system tests have too. */
export const common = {
  // Many tests start real servers. The limits only catch a hang.
  testTimeout: 60_000,
  hookTimeout: 60_000,
  // Node loads the built packages itself, as it does for a user.
  server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  env: {
    COPILOTKIT_TELEMETRY_DISABLED: "true",
    DO_NOT_TRACK: "1",
    // Each process would compile the same libraries again.
    NODE_COMPILE_CACHE: join(import.meta.dirname, "node_modules/.cache/node"),
  },
  allowOnly: false,
  // A report has a failure's message and not its diff.
  chaiConfig: { truncateThreshold: 600 },
  expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 25 } },
};

export const wholeRun = {
  globalSetup: "test/support/global-setup.ts",
  sequence: { sequencer: LongFilesFirst },
};

export default defineConfig({
  test: {
    ...wholeRun,
    // Tests often wait for a lease or a timer, and the extra worker uses the core meanwhile.
    maxWorkers: availableParallelism() + 1,
    projects: [
      { test: { ...common, name: "alone", include: NEED_OWN_PROCESS } },
      {
        test: {
          ...common,
          name: "shared",
          include: ["test/**/*.test.ts", "packages/*/test/**/*.test.ts"],
          exclude: ["**/node_modules/**", "test/system/**", ...NEED_OWN_PROCESS],
          // Libraries are then loaded once for each worker, and not for each file.
          isolate: false,
          setupFiles: "test/support/fresh-start.ts",
        },
      },
    ],
  },
});
