import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../lib/child.mjs";
import { pnpm } from "../lib/toolchain.mjs";
import { PACKAGES, readManifest } from "./packages.mjs";

/**
 * Packs what is built, as it would be published. pnpm adds the root's licence, and turns `workspace:` and `catalog:`
 * into versions.
 * @param {string} dir an absolute path
 * @returns {Promise<void>}
 */
export function writeTarballs(dir) {
  return pnpm("--filter", "./packages/*", "--silent", "pack", "--pack-destination", dir);
}

/**
 * Packs tarballs that name each other by file.
 * @param {string} dir an absolute path
 * @returns {Promise<void>}
 */
export async function writeLinkedTarballs(dir) {
  await writeTarballs(dir);
  for (const { tarball } of PACKAGES) {
    const cwd = mkdtempSync(join(dir, "unpacked-"));
    await run("tar", ["-xzf", `../${tarball}`], { cwd });
    linkPackages(join(cwd, "package"), (other) => `file:${other.tarball}`);
    await run("tar", ["-czf", `../${tarball}`, "package"], { cwd });
    rmSync(cwd, { recursive: true });
  }
}

/**
 * Leaves no mention of b4's packages in a manifest that npm would look up on the registry, where a stranger could
 * take their names. It looks a version up even when it has been given that package's file.
 * @param {string} dir an unpacked package
 * @param {(other: (typeof PACKAGES)[number]) => string} specifierOf
 * @returns {void}
 */
export function linkPackages(dir, specifierOf) {
  /** @type {ReturnType<typeof readManifest> & Partial<Record<`peerDependencies${"" | "Meta"}`, Record<string, unknown>>>} */
  const manifest = readManifest(dir);
  // npm installs a linked folder's devDependencies, and ours include the unpublished playground.
  delete manifest.devDependencies;
  for (const other of PACKAGES) {
    const { name } = other.manifest;
    if (manifest.dependencies?.[name]) manifest.dependencies[name] = specifierOf(other);
    // They are optional, and npm looks those up too.
    delete manifest.peerDependencies?.[name];
    delete manifest.peerDependenciesMeta?.[name];
  }
  writeFileSync(join(dir, "package.json"), JSON.stringify(manifest, null, 2));
}
