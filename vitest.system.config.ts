import { defineConfig } from "vitest/config";
import { common, wholeRun } from "./vitest.config.ts";

/** The tests that need other programs, such as PgBouncer or a browser. */
export default defineConfig({
  test: {
    ...common,
    ...wholeRun,
    include: ["test/system/**/*.test.ts"],
    // A browser or a bundler fills a core by itself.
    maxWorkers: "100%",
  },
});
