// The entry of every root command. It has no dependencies, because it is what installs them.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { run } from "./lib/child.mjs";
import { pnpm, preparePostgres, prepareToolchain, ROOT } from "./lib/toolchain.mjs";
import { printWhatToTry } from "./lib/what-to-try.mjs";
import { writeLinkedTarballs } from "./pack/tarballs.mjs";

const [task = "", ...args] = process.argv.slice(2);
const EXAMPLE = ["--filter", "b4-example..."];

/** @returns {Promise<void>} */
async function build() {
  // For commands that run side by side: a second build would replace files that the other is reading.
  if (process.env.B4_ALREADY_BUILT) return;
  await pnpm("install", "--frozen-lockfile");
  await pnpm("exec", "turbo", "run", "build");
}

/** @type {Record<string, () => Promise<void>>} */
const TASKS = {
  build,

  async start() {
    // A filtered install brings all of the root's linters and test tools, unless told which to take.
    // Then it removes the others, so a checkout that has them is not told.
    const rootTools = existsSync(join(ROOT, "node_modules/vitest"))
      ? []
      : ["--filter", "b4-monorepo>typescript"];
    await pnpm("install", "--frozen-lockfile", ...EXAMPLE, ...rootTools);
    await pnpm(...EXAMPLE, "--reporter=silent", "run", "build");
    await run("node", [join(ROOT, "packages/cli/bin/b4.js"), "dev", ...args], {
      cwd: join(ROOT, "apps/example"),
      onOutput: printWhatToTry(),
    });
  },

  async test() {
    await preparePostgres();
    await build();
    await pnpm("exec", "vitest", "run", ...args);
  },

  async "test:mutation"() {
    await build();
    await pnpm("exec", "stryker", "run", ...args);
  },

  async "test:system"() {
    await build();
    await pnpm("--dir", "apps/copilotkit", "install", "--frozen-lockfile");
    await pnpm("--dir", "apps/copilotkit", "run", "build");
    await run("node", ["scripts/docs/check-samples.mjs", "--copilotkit"], { cwd: ROOT });
    await pnpm("exec", "vitest", "run", "--config", "vitest.system.config.ts", ...args);
  },

  async chaos() {
    await preparePostgres();
    await build();
    await run("node", [join(ROOT, "scripts/chaos/main.ts"), ...args]);
  },

  async check() {
    await build();
    await pnpm("exec", "oxfmt", "--check");
    await pnpm("exec", "oxlint", "--type-aware", "--deny-warnings");
    // Without types, because its packages are installed only for the system tests.
    await pnpm("exec", "oxlint", "--deny-warnings", "-c", "apps/copilotkit/oxlint.json", "apps/copilotkit");
    await pnpm("exec", "tsc");
    await pnpm("exec", "tsc", "-p", "apps/playground");
    // By itself, because it registers its own type of principal.
    await pnpm("exec", "tsc", "-p", "examples/support-copilot");
    for (const script of ["check-samples", "check-links"]) {
      await run("node", [`scripts/docs/${script}.mjs`], { cwd: ROOT });
    }
    await pnpm("exec", "depcruise", "packages");
    await pnpm("exec", "knip");
    for (const script of ["root-dependencies", "api-reports", "lint-tarballs"]) {
      await run("node", [`scripts/pack/${script}.mjs`], { cwd: ROOT });
    }
  },

  async bench() {
    const [first = ""] = args;
    const script = ["faults", "scale"].includes(first) ? args.shift() : "compare";
    const cwd = join(ROOT, "scripts/bench");
    await build();
    // The peers are large, so nothing else installs them.
    if (script !== "scale" && !existsSync(join(cwd, "peers/node_modules"))) {
      await run("npm", ["install", "--no-package-lock", "--loglevel=error"], { cwd: join(cwd, "peers") });
    }
    await run("node", ["--no-warnings", `${script}.ts`, ...args], { cwd });
  },

  async pack() {
    const [folder] = args;
    if (!folder || folder.startsWith("-") || args.length > 1) {
      console.error("Usage: npm run pack -- <dir>");
      process.exit(1);
    }
    // npm moves to the root before it runs a script, and says in INIT_CWD where the user was.
    const dir = resolve(process.env.INIT_CWD ?? ".", folder);
    await build();
    await writeLinkedTarballs(dir);
    console.log(`The tarballs are in ${dir}`);
  },

  async sync() {
    await run("node", ["scripts/pack/root-dependencies.mjs", "--write"], { cwd: ROOT });
    await pnpm("install", "--no-frozen-lockfile");
    await build();
    await run("node", ["scripts/pack/api-reports.mjs", "--write"], { cwd: ROOT });
  },

  async fixtures() {
    await build();
    await pnpm("exec", "jiti", "test/fixtures/write.ts", ...args);
  },

  async changeset() {
    await pnpm("install", "--frozen-lockfile");
    await pnpm("exec", "changeset", ...args);
  },

  async release() {
    await build();
    // Only pnpm has a dry run, and only changesets makes the tags.
    if (args.includes("--dry-run"))
      await pnpm("--filter", "./packages/*", "publish", "--no-git-checks", ...args);
    else await pnpm("exec", "changeset", "publish", ...args);
  },

  async format() {
    await pnpm("install", "--frozen-lockfile");
    await pnpm("exec", "oxfmt");
  },
};

const runTask = TASKS[task];
if (!runTask) {
  console.error(`Usage: node scripts/run.mjs <${Object.keys(TASKS).join(" | ")}>`);
  process.exit(1);
}
await prepareToolchain();
await runTask();
