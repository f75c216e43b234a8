// Compiles the code samples of the manual, or of the given pages. Each block is a module, and a first line
// such as `// src/tools/add.ts` names it, so that the other blocks of its page can import it.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../lib/toolchain.mjs";
import { readPages } from "./pages.mjs";

/** @type {Record<string, string>} */
const EXTENSIONS = { ts: "ts", typescript: "ts", tsx: "tsx", js: "js", javascript: "js", jsx: "jsx" };
const PATH_COMMENT = /^\/\/ ((?:[\w[\]()-]+\/)*[\w.-]+\.[jt]sx?)\n/;
const TSCONFIG = {
  extends: join(ROOT, "tsconfig.base.json"),
  compilerOptions: {
    noEmit: true,
    declaration: false,
    checkJs: true,
    rootDir: ".",
    lib: ["es2024", "dom"],
    jsx: "react-jsx",
  },
  include: ["."],
};

const { values, positionals } = parseArgs({
  options: { copilotkit: { type: "boolean", default: false } },
  allowPositionals: true,
});

/** @type {Map<string, { page: string, code: string }>} */
const samples = new Map();
for (const [index, { name, tokens }] of readPages(positionals).entries()) {
  for (const { type, info, content, map } of tokens) {
    const extension = type === "fence" && EXTENSIONS[info.trim().split(" ")[0] ?? ""];
    // CopilotKit's React package is large, so only its example app installs it.
    if (!extension || content.includes("@copilotkit/react-") !== values.copilotkit) continue;
    const line = (map?.[0] ?? 0) + 1;
    const file = posix.join(`page-${index}`, PATH_COMMENT.exec(content)?.[1] ?? `${line}.${extension}`);
    // The blank lines make tsc's line numbers the page's.
    const sample = { page: name, code: "\n".repeat(line) + content };
    samples.set(samples.has(file) ? file.replace(/\.\w+$/, `.${line}$&`) : file, sample);
  }
}

const scratch = join(ROOT, values.copilotkit ? "apps/copilotkit" : ".", ".tmp");
mkdirSync(scratch, { recursive: true });
const tsc = join(ROOT, "node_modules/typescript/bin/tsc");

// A block that fills in `Register` does so for its whole program, so its page is compiled apart.
const apart = new Set(
  [...samples.values()].flatMap(({ page, code }) => (code.includes("declare module") ? [page] : [])),
);
for (const program of Map.groupBy(samples, ([, { page }]) => apart.has(page) && page).values()) {
  const cwd = mkdtempSync(join(scratch, "samples-"));
  writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify(TSCONFIG));
  for (const [file, { code }] of program) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), code);
  }
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc], { cwd, encoding: "utf8" });
  rmSync(cwd, { recursive: true });
  if (status === 0) continue;
  console.error(
    stdout.replaceAll(/^page-.+?(?=\(\d+,)/gm, (file) => samples.get(file)?.page ?? file) + stderr,
  );
  process.exitCode = 1;
}

if (!process.exitCode) console.log(`Samples that compile: ${samples.size}`);
