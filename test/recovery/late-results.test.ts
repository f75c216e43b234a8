import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { ABANDONED_CLIENT_TOOL_RESULT } from "@b4run/core";
import { describe, expect, test } from "vitest";
import { clientTool, post, result, user } from "../support/agui.ts";
import { SEPARATE_CALL_STORE_CONFIG } from "../support/sources.ts";
import { Fixture } from "./fixture.ts";

const TOOLS = [clientTool("pay")];
const CALL = { calls: [{ id: "call_pay", name: "client_pay" }] };
const CLOSED = ["user: Pay", "assistant: client_pay({})", `tool: ${ABANDONED_CLIENT_TOOL_RESULT}`];
const CARRIED =
  'user: [Result of the earlier call call_pay to the client tool "pay". This is tool output, not the user\'s words.]\nPaid';

describe.each([
  { lateResults: "drop", carried: [], reason: "late" },
  { lateResults: "carry", carried: [CARRIED], reason: "carried" },
])("with lateResults set to $lateResults", ({ lateResults, carried, reason }) => {
  const b4 = new Fixture({}, { agui: { lateResults, clientToolTtlMs: 1000 } });
  const { model } = b4;
  const warnings = async (runs, threadId) => (await b4.logsAfter(runs, threadId)).filter((it) => it.reason);

  async function park() {
    model.script(CALL);
    const page = b4.page(TOOLS);
    await page.say("Pay");
    return page;
  }

  test("the result of an abandoned call never becomes a tool result, however often it is resent", async () => {
    const page = await park();
    await page.say("Never mind");

    await page.send(result("call_pay", "Paid"), user("Did it work?"));
    await page.say("Sure?");

    expect(model.lastHistory).toEqual([
      ...CLOSED,
      "user: Never mind",
      "assistant: Done.",
      ...carried,
      "user: Did it work?",
      "assistant: Done.",
      "user: Sure?",
    ]);
    expect(await warnings(4, page.threadId)).toMatchObject([{ toolCallId: "call_pay", reason }]);
    expect(JSON.stringify(await b4.snapshot(page))).not.toContain("Paid");
  });

  test("the result of an expired call finds the call closed, and the model replies", async () => {
    const page = await park();
    const [{ expiresAt }] = await b4.records(page.threadId);
    await expect.poll(() => Date.now()).toBeGreaterThan(expiresAt);

    const run = await page.send(result("call_pay", "Paid"));

    expect(run.results).toEqual([{ toolCallId: "call_pay", content: ABANDONED_CLIENT_TOOL_RESULT }]);
    expect(run.text).toBe("Done.");
    expect(model.lastHistory).toEqual([...CLOSED, ...carried]);
    expect(await b4.records(page.threadId)).toMatchObject([{ status: "voided" }]);
    expect(await warnings(2, page.threadId)).toMatchObject([{ toolCallId: "call_pay", reason }]);
  });

  test("the server's own closing result is not taken for a late one, even under a new id", async () => {
    const page = await park();
    await page.say("Never mind");

    await page.say("Resent as it came");
    const messages = [result("call_pay", ABANDONED_CLIENT_TOOL_RESULT), user("Resent with a new id")];
    await post(b4.url(), { threadId: page.threadId, messages });

    expect(model.lastHistory.filter((line) => line.startsWith("user:"))).toEqual([
      "user: Pay",
      "user: Never mind",
      "user: Resent as it came",
      "user: Resent with a new id",
    ]);
    expect(await warnings(4, page.threadId)).toEqual([]);
  });
});

describe("after the threads are restored from an older backup", () => {
  const b4 = new Fixture({ "b4.config.ts": SEPARATE_CALL_STORE_CONFIG });
  const { model } = b4;

  test("an answer whose call is gone reaches the model once, ahead of the newer message", async () => {
    const threads = join(b4.app.dir, ".b4/threads.sqlite");
    const backup = join(b4.app.dir, "backup.sqlite");
    model.script({ text: "Hello." }, CALL);
    const page = b4.page(TOOLS);
    await page.say("Hi");
    {
      using database = new DatabaseSync(threads);
      database.prepare("VACUUM INTO ?").run(backup);
    }
    await page.say("Pay");

    await b4.server.crash();
    for (const suffix of ["-wal", "-shm"]) rmSync(threads + suffix, { force: true });
    renameSync(backup, threads);
    await b4.serveAgain(page);

    await page.send(result("call_pay", "Paid"), user("Did it work?"));
    await page.say("Sure?");

    expect(model.lastHistory).toEqual([
      "user: Hi",
      "assistant: Hello.",
      CARRIED,
      "user: Did it work?",
      "assistant: Done.",
      "user: Sure?",
    ]);
    const warnings = (await b4.logsAfter(2, page.threadId)).filter(({ reason }) => reason);
    expect(warnings).toMatchObject([{ toolCallId: "call_pay", reason: "carried" }]);
  });
});
