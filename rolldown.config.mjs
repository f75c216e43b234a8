// Joins a package's modules into a file for each export. Node spends most of a cold start finding and linking modules.
import { readFileSync } from "node:fs";

/** @type {{ exports: Record<string, { default: string }> }} */
const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.values(exports).map((it) => it.default.slice("./dist/".length, -".js".length));

/** It is 44 modules, and is made to be in a process many times over: its copies meet in a global. */
const INLINED = "@opentelemetry/api";
const NOTICE = `/*! Includes ${INLINED}. Copyright The OpenTelemetry Authors. SPDX-License-Identifier: Apache-2.0 */`;

/** @type {import("rolldown").RolldownOptions} */
export default {
  input: Object.fromEntries(entries.map((entry) => [entry, `src/${entry}.ts`])),
  external: (id, importer) => !id.endsWith(".ts") && !id.includes(INLINED) && !importer?.includes(INLINED),
  resolve: { conditionNames: ["module", "import", "default"] },
  platform: "node",
  output: {
    dir: "dist",
    cleanDir: true,
    chunkFileNames: "shared-[name].js",
    minifyInternalExports: false,
    banner: ({ moduleIds }) => (moduleIds.some((id) => id.includes(INLINED)) ? NOTICE : ""),
  },
};
