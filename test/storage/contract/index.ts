import { clientToolCallStoreContract } from "@b4run/testing";
import { describe, expect, test } from "vitest";
import { type NewRecipe, open } from "../targets.ts";
import { commitContract } from "./commit.ts";
import { erasureContract } from "./erasure.ts";
import { eventContract } from "./events.ts";
import { leaseContract } from "./leases.ts";
import { listContract } from "./lists.ts";
import { quotaContract } from "./quotas.ts";
import { recordContract } from "./records.ts";
import { threadContract } from "./threads.ts";
import { usageContract } from "./usage.ts";
import { wakeUpContract } from "./wake-ups.ts";

/** What every storage must do. */
export function storageContract(recipe: NewRecipe) {
  describe("calls", () => {
    test.each(clientToolCallStoreContract(async () => (await open(recipe())).calls))(
      "$name",
      async ({ run }) => {
        await expect(run()).resolves.toBeUndefined();
      },
    );
  });
  describe("leases", () => {
    leaseContract(recipe);
  });
  describe("threads", () => {
    threadContract(recipe);
  });
  describe("read and commit", () => {
    commitContract(recipe);
  });
  describe("records with no lease", () => {
    recordContract(recipe);
  });
  describe("wake-ups", () => {
    wakeUpContract(recipe);
  });
  describe("lists and edits", () => {
    listContract(recipe);
  });
  describe("usage", () => {
    usageContract(recipe);
  });
  describe("quotas", () => {
    quotaContract(recipe);
  });
  describe("erasure", () => {
    erasureContract(recipe);
  });
  describe("events", () => {
    eventContract(recipe);
  });
}
