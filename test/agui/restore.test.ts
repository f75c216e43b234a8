import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { result, user } from "../support/agui.ts";
import { agentFile, SEPARATE_CALL_STORE_CONFIG } from "../support/sources.ts";
import { asks, useApp } from "./harness.ts";

const b4 = useApp({
  "b4.config.ts": SEPARATE_CALL_STORE_CONFIG,
  "src/app/chat/index.ts": agentFile(),
});
const { model } = b4;

/** Backs a database file up, and returns the function that puts the backup in its place. */
function backUp(name: string) {
  const file = join(b4.app.dir, ".b4", name);
  const backup = join(b4.app.dir, `${name}.backup`);
  using database = new DatabaseSync(file);
  database.prepare("VACUUM INTO ?").run(backup);

  return async () => {
    await b4.server.crash();
    for (const suffix of ["-wal", "-shm"]) rmSync(file + suffix, { force: true });
    copyFileSync(backup, file);
    await b4.restart();
  };
}

test("after the threads are restored from a backup, no answer is lost and none stands without its call", async () => {
  const answeredSince = await b4.parked();
  const calledSince = b4.thread();
  await calledSince.say("Hi");
  const restore = backUp("threads.sqlite");
  await answeredSince.send(result("a", "42"));
  model.script(asks("b"));
  await calledSince.say("Ask me");
  await restore();

  expect((await answeredSince.send(result("a", "another"))).text).toBe("Done.");
  expect(model.lastHistory).toEqual(["user: Hi", "assistant: client_ask({})", "tool: 42"]);

  await calledSince.send(result("b", "the answer"), user("Well?"));
  expect(model.lastHistory.slice(2)).toEqual([expect.stringMatching(/^user: .*the answer$/s), "user: Well?"]);
});

test("after the records are restored from a backup, a call that was answered since takes no second answer", async () => {
  const thread = await b4.parked();
  const restore = backUp("client-tool-calls.sqlite");
  await thread.send(result("a", "42"));
  await restore();

  expect(await thread.send(result("a", "another"))).toMatchObject({ text: "", pending: [] });
  await thread.say("Thanks");
  expect(model.lastHistory.slice(2)).toEqual(["tool: 42", "assistant: Done.", "user: Thanks"]);
});
