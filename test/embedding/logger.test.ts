import { inspect } from "node:util";
import { agent, memoryStorage, tool } from "@b4run/sdk";
import { createServer } from "@b4run/server";
import { scriptedModel } from "@b4run/testing";
import { expect, onTestFinished, test } from "vitest";
import { postTo, result, user } from "../support/agui.ts";

async function serve(log, thrown) {
  const model = scriptedModel({ calls: [{ name: "fail" }] }, "It failed.", "Still here.");
  const fail = tool({ description: "Fails", run: () => Promise.reject(thrown) });
  const server = await createServer({
    routes: { "/chat": { agent: agent({ model }), tools: { fail } } },
    storage: memoryStorage(),
    logger: { info: log, warn: log, error: log },
  });
  onTestFinished(() => server.close({ graceMs: 0 }));
  return (threadId, ...messages) => postTo(server, { threadId, messages });
}

test.each([
  ["throws", () => JSON.parse("{")],
  ["rejects", () => Promise.reject(new Error("The log is full"))],
])("a logger that %s stops no turn, and holds no thread", async (_how, log) => {
  const send = await serve(log, new Error("Oops"));
  expect(await send("t", result("stray", ""), user("Hi"))).toMatchObject({ text: "It failed." });
  expect(await send("t", user("Hello?"))).toMatchObject({ text: "Still here." });
});

test("no id or error reaches a logger with a character that steers a terminal or forges a line", async () => {
  const evil = "a\u001B[2J\u009B\u202E\nforged";
  const cause = new AggregateError([new Error(evil)], evil);
  const thrown = Object.assign(new TypeError(evil, { cause }), { details: { [evil]: [evil] } });
  cause.cause = thrown;
  const lines = [];
  const send = await serve((fields, message) => lines.push({ ...fields, message }), thrown);
  await send(evil, user("Hi"));

  const escaped = String.raw`a\u001b[2J\u009b\u202e\u000aforged`;
  const { err } = lines.find(({ message }) => message === "A tool threw");
  expect(err).toMatchObject({ name: "TypeError", message: escaped, details: { [escaped]: [escaped] } });
  expect(err.stack).toMatch(/\n\s+at .*logger\.test\.ts/);
  expect(lines.at(-1)).toMatchObject({ message: "Run finished", threadId: escaped });
  // oxlint-disable-next-line no-control-regex -- they are what is looked for
  expect(inspect(lines, { depth: null })).not.toMatch(/[\u001B\u009B\u202E]|\n\s*forged/);
  expect(thrown.message).toBe(evil);
});
