// Joins a package's modules into a file for each export. Node spends most of a cold start finding and linking modules.
import { readFileSync } from "node:fs";

/** @type {{ exports: Record<string, { default: string }> }} */
const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.values(exports).map((it) => it.default.slice("./dist/".length, -".js".length));

/** @type {import("rolldown").RolldownOptions} */
export default {
  input: Object.fromEntries(entries.map((entry) => [entry, `src/${entry}.ts`])),
  external: (id) => !id.endsWith(".ts"),
  platform: "node",
  output: { dir: "dist", cleanDir: true, chunkFileNames: "shared-[name].js", minifyInternalExports: false },
};
