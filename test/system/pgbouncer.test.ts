import { afterAll, describe } from "vitest";
import { hostedContract, ROLES } from "../storage/contract/hosted.ts";
import { storageContract } from "../storage/contract/index.ts";
import { processContract } from "../storage/contract/processes.ts";
import { postgresRecipe } from "../storage/targets.ts";
import { emptyDatabase, postgres } from "../support/postgres.ts";
import { fullDiskContract } from "./full-disk.ts";
import { startPgBouncer } from "./pgbouncer.ts";

const pgbouncer = await startPgBouncer(postgres.url, Object.values(ROLES));
afterAll(() => pgbouncer.close());
const newUrl = async () => pgbouncer.through(await emptyDatabase());

describe("through PgBouncer in transaction mode", () => {
  const recipe = async () => postgresRecipe(await newUrl());
  storageContract(recipe);
  processContract(recipe);
  hostedContract(pgbouncer.through);
  fullDiskContract(async (disk) => postgresRecipe(pgbouncer.through(await postgres.createDatabaseOn(disk))));
});
