import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { run } from "./child.mjs";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const NODE_HOME = join(ROOT, ".toolchain", "node");

/**
 * Puts a new enough Node and pnpm on the PATH of every later command, and switches telemetry off.
 * @returns {Promise<void>}
 */
export async function prepareToolchain() {
  const bin = isSupported(process.versions.node) ? dirname(process.execPath) : await installNode();
  process.env.PATH = `${bin}${delimiter}${process.env.PATH}`;
  process.env.PATH = await pathWithPnpm();
  Object.assign(process.env, { TURBO_TELEMETRY_DISABLED: "1", DO_NOT_TRACK: "1" });
}

/**
 * Installs Postgres from conda-forge on a machine that has none. Without `micromamba`, the tests try Docker.
 * @returns {Promise<void>}
 */
export async function preparePostgres() {
  const home = join(ROOT, ".toolchain", "postgres");
  process.env.PATH = `${process.env.PATH}${delimiter}${join(home, "bin")}`;
  const isThere = process.env.B4_TEST_POSTGRES_URL || hasDebiansPostgres() || runs("initdb");
  if (isThere || !runs("micromamba")) return;
  console.log("The tests need Postgres. Installing it from conda-forge into .toolchain/.");
  await installFromCondaForge(home, "postgresql");
}

/**
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export function pnpm(...args) {
  return run("pnpm", args, { cwd: ROOT });
}

/**
 * Fetches the pnpm version that package.json names. It is then started directly, because `npm exec`
 * puts a shell in between that does not pass signals on.
 * @returns {Promise<string>} a PATH that leads to it
 */
async function pathWithPnpm() {
  /** @type {{ packageManager: string }} */
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const npmFlags = ["--yes", "--prefer-offline", "--loglevel=error", `--package=${packageManager}`];
  let path = "";
  await run("npm", ["exec", ...npmFlags, "--", "node", "-p", "process.env.PATH"], {
    cwd: ROOT,
    onOutput: (text) => (path += text),
  });
  return path.trim();
}

/**
 * @param {string} version
 * @returns {boolean}
 */
function isSupported(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major > 22 || (major === 22 && minor >= 22);
}

/** @returns {Promise<string>} the folder that holds the installed `node` */
async function installNode() {
  const bin = join(NODE_HOME, "bin");
  if (existsSync(join(bin, "npm"))) return bin;

  const tooOld = `b4 needs Node 22.22 or newer, and this is Node ${process.versions.node}.`;
  if (!runs("micromamba")) {
    console.error(`${tooOld} Install a current one from https://nodejs.org, then run this again.`);
    process.exit(1);
  }
  console.log(`${tooOld} Installing Node 24 from conda-forge into .toolchain/.`);
  await installFromCondaForge(NODE_HOME, "nodejs=24");
  return bin;
}

/**
 * @param {string} prefix
 * @param {string} spec
 * @returns {Promise<void>}
 */
function installFromCondaForge(prefix, spec) {
  rmSync(prefix, { recursive: true, force: true });
  return run("micromamba", [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    "--channel",
    "conda-forge",
    spec,
  ]);
}

/**
 * @param {string} program
 * @returns {boolean}
 */
function runs(program) {
  return spawnSync(program, ["--version"]).status === 0;
}

/** @returns {boolean} whether the server is there: Debian's client has the same folder */
function hasDebiansPostgres() {
  const root = "/usr/lib/postgresql";
  return existsSync(root) && readdirSync(root).some((it) => existsSync(join(root, it, "bin/initdb")));
}
