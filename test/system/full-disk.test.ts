import { describe } from "vitest";
import { postgresRecipe, sqliteRecipe } from "../storage/targets.ts";
import { postgres } from "../support/postgres.ts";
import { fullDiskContract } from "./full-disk.ts";

describe("on SQLite", () => {
  fullDiskContract(({ dir }) => sqliteRecipe(dir));
});

describe("on Postgres", () => {
  fullDiskContract(async (disk) => postgresRecipe(await postgres.createDatabaseOn(disk)));
});
