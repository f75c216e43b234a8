import { rmSync } from "node:fs";
import { newCluster } from "../../scripts/postgres/cluster.ts";
import { findProgram } from "../../scripts/postgres/programs.ts";

/** Runs `initdb` once, for every file that starts a Postgres to copy. */
export default async function setUp() {
  if (!findProgram("initdb")) return;
  const cluster = await newCluster();
  process.env.B4_TEST_CLUSTER = cluster;
  // Vitest runs no teardown when it is interrupted.
  process.once("exit", () => rmSync(cluster, { recursive: true }));
}
