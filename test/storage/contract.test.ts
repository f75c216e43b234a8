import { describe } from "vitest";
import { emptyDatabase } from "../support/postgres.ts";
import { storageContract } from "./contract/index.ts";
import { processContract } from "./contract/processes.ts";
import { newFolder, postgresRecipe, sqliteRecipe } from "./targets.ts";

describe("in memory", () => {
  storageContract(() => ({ from: "@b4run/sdk", factory: "memoryStorage" }));
});

describe("on SQLite", () => {
  const recipe = () => sqliteRecipe(newFolder());
  storageContract(recipe);
  processContract(recipe);
});

describe("on Postgres", () => {
  const recipe = async () => postgresRecipe(await emptyDatabase());
  storageContract(recipe);
  processContract(recipe);
});
