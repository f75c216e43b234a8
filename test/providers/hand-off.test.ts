import { agent } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { scriptedModel } from "@b4run/testing";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ADAPTERS, PICK, serveAdapters } from "./adapters.ts";

const { app, open } = serveAdapters();

/** A support desk's own process, on the same database. */
let desk;
beforeAll(async () => {
  const storage = sqliteStorage({ dir: join(app.dir, ".b4") });
  desk = await createServer({ routes: { "/chat": agent({ model: scriptedModel() }) }, storage });
});
afterAll(() => desk.close());

test.each(ADAPTERS)("$route reads a person's messages after a signed call", async ({ route, model }) => {
  const page = open(route);
  model.script({ reasoning: "Let me think.", calls: [PICK] });
  await page.say("Choose");
  await desk.append(page.threadId, { author: "Dana Ng", content: "I will choose." });
  await desk.append(page.threadId, { author: "Zoë", content: "Red." });

  expect((await page.say("Thanks")).text).toBe("Done.");
  expect(model.lastHistory.join("\n")).toMatch(/Choose.*Dana Ng.*I will choose\..*Zoë.*Red\..*Thanks/s);
});
