import { expect, test } from "vitest";
import { EventLog } from "../src/public/events.ts";

const text = (piece, messageId = "m") => ({ type: "delta", stream: "text", messageId, text: piece });
const thought = (piece) => ({ type: "delta", stream: "reasoning", messageId: "thought", text: piece });
const args = (id) => ({ type: "call", messageId: "m", call: { id } });
const END = { type: "ended" };

function logOf(...events) {
  const log = new EventLog();
  for (const event of events) log.push(event);
  return log;
}

test("tokens of one message that arrive together leave as one event, and nothing else is joined", () => {
  const log = logOf(thought("a"), thought("b"), text("c"), text("d"), text("e", "n"), args("f"), args("g"));
  expect(log.since(0)).toEqual([thought("ab"), text("cd"), text("e", "n"), args("f"), args("g")]);
});

test("an event that a reader has had never grows", () => {
  const log = logOf(text("a"));
  const first = log.since(0);
  log.push(text("b"));
  expect([first, log.since(1)]).toEqual([[text("a")], [text("b")]]);
});

test("nothing follows the terminal event", async () => {
  const log = logOf(text("a"));
  log.push(END);
  log.push(text("late"));
  log.push({ type: "ended", ending: "another" });
  expect(await Array.fromAsync(log.read())).toEqual([[text("a"), END]]);
});

test("readers that wait and one that comes late get the same events, and no empty batch", async () => {
  const log = new EventLog();
  const readers = [log.read(), log.read()];
  const nextBatches = () => Promise.all(readers.map(async (reader) => (await reader.next()).value));

  const first = nextBatches();
  log.push(text("a"));
  await Promise.resolve();
  log.push(text("b"));
  expect(await first).toEqual([[text("ab")], [text("ab")]]);

  const second = nextBatches();
  await new Promise((resolve) => setImmediate(resolve));
  log.push(END);
  expect(await second).toEqual([[END], [END]]);
  expect(await nextBatches()).toEqual([undefined, undefined]);
  expect(await Array.fromAsync(log.read())).toEqual([[text("ab"), END]]);
});
