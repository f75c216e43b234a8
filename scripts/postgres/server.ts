import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import postgres from "postgres";
import { newCluster, serverProgram } from "./cluster.ts";
import { findProgram, freePort, type Program, startProgram } from "./programs.ts";
import { startRelay } from "./relay.ts";
import type { SmallDisk } from "./small-disk.ts";

interface Instance {
  url: string;
  /** Crashes a server that was started here. Any other is only cut off, by a relay. */
  stop(): Promise<void>;
  start(): Promise<void>;
  /** It answers nothing until the function that this returns is called. Only a local one then catches up. */
  freeze(): () => void;
  close(): Promise<void>;
}

export interface PostgresServer extends Instance {
  /** Resolves to the URL of an empty database, which is dropped on `close`. */
  createDatabase(settings?: string): Promise<string>;
  /** The same, with its tables on `disk`, which must outlive the server. Its log is not, or it would crash. */
  createDatabaseOn(disk: SmallDisk): Promise<string>;
  /**
   * Drops the connections to the databases that were created here, and makes new ones read-only. Resolves
   * to the way back, after which those connections stay read-only, as they do to a former primary.
   */
  failOver(): Promise<() => Promise<void>>;
}

export const NO_POSTGRES =
  "No Postgres was found. Set B4_TEST_POSTGRES_URL, install Postgres (for its initdb), or start Docker.";

const newName = (): string => `b4_test_${crypto.randomUUID().replaceAll("-", "")}`;

/** Undefined on a machine that has no way to get one. */
export async function startPostgres(): Promise<PostgresServer | undefined> {
  const instance = await startInstance();
  if (!instance) return undefined;
  const databases: string[] = [];

  const createDatabase = async (settings = ""): Promise<string> => {
    const name = newName();
    await runSql(instance.url, `CREATE DATABASE ${name} ${settings}`);
    databases.push(name);
    return Object.assign(new URL(instance.url), { pathname: name }).href;
  };
  const setReadOnly = (value: "on" | "off"): Promise<unknown> =>
    runSql(
      instance.url,
      databases
        .map((name) => `ALTER DATABASE ${name} SET default_transaction_read_only = ${value};`)
        .join(""),
    );

  return {
    ...instance,
    createDatabase,
    async createDatabaseOn({ dir }) {
      const name = newName();
      await runSql(instance.url, `CREATE TABLESPACE ${name} LOCATION '${dir}'`);
      return createDatabase(`TABLESPACE ${name}`);
    },
    async failOver() {
      await setReadOnly("on");
      await runSql(
        instance.url,
        `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = ANY ('{${databases.join()}}')`,
      );
      return async () => {
        await setReadOnly("off");
      };
    },
    async close() {
      // Only a server that was lent outlives its databases.
      for (const name of process.env.B4_TEST_POSTGRES_URL ? databases : []) {
        await runSql(instance.url, `DROP DATABASE ${name} WITH (FORCE)`);
      }
      await instance.close();
    },
  };
}

export async function runSql(url: string, statement: string): Promise<postgres.Row[]> {
  const sql = postgres(url, { max: 1, onnotice: () => {} });
  try {
    return [...(await sql.unsafe(statement))];
  } finally {
    await sql.end();
  }
}

async function startInstance(): Promise<Instance | undefined> {
  const { B4_TEST_POSTGRES_URL: url } = process.env;
  if (url) return behindRelay(url, async () => {});

  // Before Docker, because only a server of our own can be crashed.
  if (findProgram("initdb")) return startLocalPostgres();

  if (spawnSync("docker", ["info"]).status !== 0) return undefined;
  const { PostgreSqlContainer } = await import("@testcontainers/postgresql");
  const container = await new PostgreSqlContainer("postgres:17-alpine").start();
  return behindRelay(container.getConnectionUri(), () => container.stop());
}

async function behindRelay(url: string, dispose: () => Promise<unknown>): Promise<Instance> {
  const relay = await startRelay(url);
  return {
    url: relay.url,
    stop: async () => relay.set("cut"),
    start: async () => relay.set("open"),
    freeze() {
      relay.set("silent");
      return () => relay.set("open");
    },
    async close() {
      await relay.close();
      await dispose();
    },
  };
}

/** `settings` are those of postgresql.conf. */
export async function startLocalPostgres(settings: Record<string, string> = {}): Promise<Instance> {
  const dir = await newCluster();
  const port = await freePort();
  // Without fsync, a commit survives the server's crash but not the machine's.
  const command = [serverProgram("postgres"), "-D", dir, "-h", "127.0.0.1", "-p", `${port}`, "-k", "", "-F"];
  command.push(...Object.entries(settings).map(([name, value]) => `--${name}=${value}`));
  const launch = (): Promise<Program> => startProgram(command, dir, "ready to accept connections");
  let program = await launch();

  return {
    url: `postgres://b4@127.0.0.1:${port}/postgres`,
    stop: () => program.quit(),
    start: async () => void (program = await launch()),
    freeze: () => program.freeze(),
    async close() {
      await program.quit();
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
