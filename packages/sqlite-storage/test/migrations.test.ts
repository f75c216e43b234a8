import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { afterEach, beforeEach, expect, test } from "vitest";
import { connect } from "../src/connect.ts";
import { sqliteStorage } from "../src/index.ts";
import { migrate } from "../src/migrate.ts";

const FIRST = "CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('first');";
const SECOND = "INSERT INTO notes VALUES ('second');";

let dir: string;
beforeEach(() => void (dir = mkdtempSync(join(tmpdir(), "b4 migrations "))));
afterEach(() => rmSync(dir, { recursive: true }));

async function notesAfter(...migrations: string[]) {
  const schemas = [{ name: "threads" as const, migrations }];
  const connection = await connect(join(dir, "notes.sqlite"), (opened) => migrate(opened, schemas));
  const notes = connection.prepare("SELECT text FROM notes").pluck().all();
  connection.close();
  return notes;
}

test("an upgrade runs only the migrations that are new", async () => {
  expect(await notesAfter(FIRST)).toEqual(["first"]);
  expect(await notesAfter(FIRST, SECOND)).toEqual(["first", "second"]);
  expect(await notesAfter(FIRST, SECOND)).toEqual(["first", "second"]);
});

test("a migration that fails half way leaves nothing behind, and can run once it is put right", async () => {
  await expect(notesAfter(FIRST, "DELETE FROM notes; DROP TABLE missing;")).rejects.toThrow("no such table");
  expect(await notesAfter(FIRST)).toEqual(["first"]);
  expect(await notesAfter(FIRST, SECOND)).toEqual(["first", "second"]);
});

test("two openers that both see a migration as due run it once", async () => {
  const both = await Promise.all([notesAfter(FIRST, SECOND), notesAfter(FIRST, SECOND)]);
  expect(both).toEqual([
    ["first", "second"],
    ["first", "second"],
  ]);
});

test.each(["threads", "calls"])(
  "a file whose %s are from a newer b4 is refused and left untouched",
  async (name) => {
    await (await sqliteStorage({ dir }).open()).close();
    const path = join(dir, "threads.sqlite");
    new Sqlite(path).exec(`INSERT INTO b4_migrations VALUES ('${name}', 999)`).close();
    const before = readFileSync(path);

    await expect(sqliteStorage({ dir }).open()).rejects.toThrow(/threads.sqlite: A newer b4 .* Upgrade b4/);
    expect(readFileSync(path).equals(before)).toBe(true);
  },
);

test("a file that is no database is named and left untouched", async () => {
  const path = join(dir, "threads.sqlite");
  writeFileSync(path, "My notes");
  await expect(sqliteStorage({ dir }).open()).rejects.toThrow(`${path}: file is not a database`);
  expect(readFileSync(path, "utf8")).toBe("My notes");
});
