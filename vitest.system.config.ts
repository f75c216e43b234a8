import { defineConfig } from "vitest/config";
import base from "./vitest.config.ts";

/** The tests that need other programs, such as PgBouncer or a browser. */
export default defineConfig({
  test: {
    ...base.test,
    include: ["test/system/**/*.test.ts"],
    exclude: ["**/node_modules/**"],
    // A browser or a bundler fills a core by itself.
    maxWorkers: "100%",
  },
});
