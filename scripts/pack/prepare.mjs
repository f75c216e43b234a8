// npm runs this when it installs the repository from git. The root package then carries every package in
// .bundle/, where its `file:` dependencies point.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { run } from "../lib/child.mjs";
import { ROOT } from "../lib/toolchain.mjs";
import { PACKAGES } from "./packages.mjs";
import { linkPackages } from "./tarballs.mjs";

// pnpm runs it too, on every install, including the one that `pack` starts below.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  const bundle = join(ROOT, ".bundle");
  rmSync(bundle, { recursive: true, force: true });
  await run(process.execPath, [join(ROOT, "scripts/run.mjs"), "pack", bundle]);

  for (const { name, tarball } of PACKAGES) {
    const dir = join(bundle, name);
    mkdirSync(dir);
    await run("tar", ["-xzf", tarball, "-C", name, "--strip-components=1"], { cwd: bundle });
    rmSync(join(bundle, tarball));
    linkPackages(dir, (other) => `file:../${other.name}`);
  }
}
