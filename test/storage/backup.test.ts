import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { runSql } from "../../scripts/postgres/server.ts";
import { post, user } from "../support/agui.ts";
import { ROOT, TestApp } from "../support/app.ts";
import { postgres } from "../support/postgres.ts";
import { agentFile, configFile } from "../support/sources.ts";
import { createRoles, DEFAULT_GRANTS, openToApi } from "./contract/hosted.ts";
import { serve } from "./echo-server.ts";
import { documentedSteps } from "./manual.ts";
import { postgresRecipe, sqliteRecipe } from "./targets.ts";

const ECHO = `{ complete: async ({ messages }) => ({ message: { role: "assistant", content: messages.at(-1).content } }) }`;
const FILES = { "src/app/chat/index.ts": agentFile({}, ECHO), "b4.config.ts": configFile({}) };

/** Runs a block of the manual in the app's folder. */
function follow(words: string, { dir }: TestApp, env = {}) {
  const script = `b4() { "$NODE" "$B4" "$@"; }\n${documentedSteps(words)}`;
  const paths = { PATH: process.env.PATH, NODE: process.execPath, B4: join(ROOT, "packages/cli/bin/b4.js") };
  return promisify(execFile)("sh", ["-ec", script], { cwd: dir, env: { ...paths, ...env } });
}

async function transcript(server, threadId: string) {
  const { values } = await (await server.request(`/threads/${threadId}/state`)).json();
  return values?.messages.map(({ content }) => content);
}

function inspect(file: string, sql: string) {
  using database = new DatabaseSync(file);
  return Object.values(database.prepare(sql).get())[0];
}

test("SQLite is backed up while a user chats, and restored after kill -9", async () => {
  await using app = new TestApp(FILES);
  const running = await app.serve();
  const say = async (threadId, text) =>
    expect((await post(`${running.url}/agui/chat`, { threadId, messages: [user(text)] })).text).toBe(text);
  await say("t", "Before");
  inspect(
    join(app.dir, ".b4/threads.sqlite"),
    "INSERT INTO b4_graph_rows VALUES ('t', 'bulk', hex(zeroblob(10000000))) RETURNING row_key",
  );

  const backup = { isDone: false };
  const backingUp = follow("b4 backup", app).finally(() => (backup.isDone = true));
  for (let turn = 0; !backup.isDone; turn++) await say(`busy ${turn}`, "Meanwhile");
  await backingUp;
  expect(statSync(join(app.dir, ".b4/threads.sqlite-wal")).size).toBeLessThan(5_000_000);
  expect(statSync(join(app.dir, "threads.backup")).mode & 0o777).toBe(0o600);

  await say("t", "After");
  await running.crash();
  expect(statSync(join(app.dir, ".b4/threads.sqlite-wal")).size).toBeGreaterThan(0);
  await follow("cp threads.backup", app);

  expect(inspect(join(app.dir, ".b4/threads.sqlite"), "PRAGMA integrity_check")).toBe("ok");
  const restored = await serve(sqliteRecipe(join(app.dir, ".b4")));
  await restored.say("Again", "t");
  expect(await transcript(restored.server, "t")).toEqual(["Before", "Before", "Again", "Again"]);
  expect(await transcript(restored.server, "busy%200")).toEqual(["Meanwhile", "Meanwhile"]);
});

test("b4 backup migrates nothing, replaces no file, and says when there is nothing to copy", async () => {
  await using app = new TestApp(FILES);
  const refusal = async (file, env?) => {
    const { code, output } = await app.run(["backup", file], env);
    return `${code} ${output}`;
  };
  expect(await refusal("copy")).toMatch(/^1 No backup was made. There is no database at/);
  expect(existsSync(join(app.dir, ".b4"))).toBe(false);

  cpSync(join(ROOT, "test/fixtures/0.1.0/sqlite/threads.sqlite"), join(app.dir, ".b4/threads.sqlite"));
  const before = readFileSync(join(app.dir, ".b4/threads.sqlite"));
  expect(await refusal(".b4/threads.sqlite")).toMatch(/^1 .* already exists/);
  expect(await refusal("copy", { B4_DATABASE_URL: postgres.url })).toMatch(/^1 .*pg_dump/);
  expect((await app.run(["backup", "copy"])).code).toBe(0);
  expect(inspect(join(app.dir, "copy"), "SELECT max(version) FROM b4_migrations")).toBe(1);
  expect(readFileSync(join(app.dir, ".b4/threads.sqlite")).equals(before)).toBe(true);
  expect(readdirSync(app.dir).filter((name) => name.startsWith("copy"))).toEqual(["copy"]);
});

test("Postgres is dumped with b4's own URL, and restored out of the reach of default grants", async () => {
  await using app = new TestApp({});
  const url = `${await postgres.createDatabase()}?max=20&pgbouncer=true`;
  const { say } = await serve(postgresRecipe(url));
  await say("Before", "t");
  await follow("pg_dump", app, { B4_DATABASE_URL: url });
  await say("After", "t");

  const newUrl = await postgres.createDatabase();
  await createRoles();
  await runSql(newUrl, DEFAULT_GRANTS);
  await follow("pg_restore", app, { NEW_DATABASE_URL: newUrl });

  expect(await openToApi(newUrl)).toEqual([]);
  const restored = await serve(postgresRecipe(newUrl));
  await restored.say("Again", "t");
  expect(await transcript(restored.server, "t")).toEqual(["Before", "Before", "Again", "Again"]);
});
