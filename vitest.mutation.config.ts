import { readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { warmPool } from "./scripts/lib/warm-pool.ts";

/** A mutant's run ends at its first failure. A unit test fails at once where a whole turn would spin. */
class UnitTestsFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const servesApp = ({ moduleId }: TestSpecification): number =>
      Number(readFileSync(moduleId, "utf8").includes('"./app.ts"'));
    // oxlint-disable-next-line unicorn/no-array-sort -- This is the sequencer's method, not an array's.
    return (await super.sort(files)).toSorted((a, b) => servesApp(a) - servesApp(b));
  }
}

export default defineConfig({
  plugins: [warmPool],
  test: {
    // Only tests that import the source can see a mutant. The others run dist/ in a child process.
    include: ["packages/{core,permissions,toolloop}/test/**/*.test.ts"],
    // Built packages hold no mutants, so they are loaded once.
    server: { deps: { external: [/\/dist\//] } },
    sequence: { sequencer: UnitTestsFirst },
    // Instrumented code is slow, and Stryker has a limit of its own for a mutant that spins.
    testTimeout: 30_000,
    expect: { requireAssertions: true },
  },
});
