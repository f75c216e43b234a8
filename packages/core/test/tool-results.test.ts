import { Readable } from "node:stream";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { invokeTool } from "../src/tools/server-tool.ts";
import { calls, serverTool, startApp } from "./app.ts";
import { user } from "./transcripts.ts";

async function resultOf(value, options) {
  const app = await startApp({
    tools: { look: serverTool(() => value, options) },
    agui: { limits: { serverResultBytes: 100_000 } },
  });
  app.modelWill(calls("s:look"), "Done");
  const { text, events } = await app.run([user("q")]);
  expect(text).toBe("Done");
  return { model: app.modelRead().at(-1), elsewhere: JSON.stringify([events, app.logs]) };
}

class Order {
  id = 7;
  #secret = "private";
  get secret() {
    return this.#secret;
  }
}
class Sealed {
  #id = 7;
  get id() {
    return this.#id;
  }
}
const shared = { a: 1 };
const cycle = { name: "Ada", friends: [] };
cycle.friends.push(cycle);
const doubled = Array.from({ length: 60 }).reduce((inner) => [inner, inner], []);
function* endless() {
  for (;;) yield;
}

test.each([
  ["a Map", new Map([["a", 1]]), '{"a":1}'],
  [
    "a Map with other keys",
    new Map([
      [1, "a"],
      ["1", "b"],
    ]),
    '[[1,"a"],["1","b"]]',
  ],
  ["a Set and an iterator", [new Set([1]), ["a"].values()], '[[1],["a"]]'],
  ["bigints", { small: 5n, large: 2n ** 64n }, '{"small":5,"large":"18446744073709551616"}'],
  ["numbers that JSON lacks", [NaN, -Infinity], '["NaN","-Infinity"]'],
  ["dates", [new Date(0), new Date(NaN)], '["1970-01-01T00:00:00.000Z","Invalid Date"]'],
  [
    "an error",
    Object.assign(new RangeError("Too far"), { code: 3 }),
    '{"name":"RangeError","message":"Too far","code":3}',
  ],
  ["a URL and a pattern", [new URL("https://a.example"), /a/g], '["https://a.example/","/a/g"]'],
  ["a class's instance", new Order(), '{"id":7}'],
  ["one object twice", [shared, shared], '[{"a":1},{"a":1}]'],
  ["an embedding", new Float32Array([0.5, 2]), "[0.5,2]"],
  ...[Buffer.alloc(1e6), new Uint8Array(1e6), new ArrayBuffer(1e6), new Blob([Buffer.alloc(1e6)])].map(
    (file) => [`a ${file.constructor.name}`, { file }, '{"file":"[1000000 bytes of binary data, left out]"}'],
  ),
])("the model reads %s", async (_name, value, text) => {
  expect((await resultOf(value)).model).toBe(`s: ${text}`);
});

test.each([
  ["a cycle", cycle, "a circular reference at #/friends/0"],
  ["a promise that was not awaited", { rows: Promise.resolve([]) }, "class Promise"],
  ["a Response", new Response("a"), "class Response"],
  ["a stream", Readable.from(["a"]), "class Readable"],
  ["an object with only private fields", new Sealed(), "class Sealed"],
  ["a list 10,000 deep", JSON.parse("[".repeat(1e4) + "]".repeat(1e4)), "deeper than 1000 levels"],
  ["a text past the limit", "é".repeat(50_001), "larger than 100000 bytes"],
  ["a value that doubles 60 times", doubled, "larger than 100000 bytes"],
  ["an iterator without end", endless(), "larger than 100000 bytes"],
])("for %s, the model is told that the tool ran, and why it has no result", async (_name, value, cause) => {
  const { model } = await resultOf(value);
  expect(model).toMatch(/^s failed: Error: the tool ran, but/);
  expect(model).toContain(cause);
});

test("the keys of a filtered result that is left out reach neither the page nor the log", async () => {
  const { model, elsewhere } = await resultOf({ "ada@private": cycle }, { clientOutput: () => "ok" });
  expect(model).toContain("ada@private");
  expect(elsewhere).not.toContain("ada@private");
});

/** Pairs of a value and the JSON that means the same. */
const { pair } = fc.letrec((tie) => {
  const list = fc.array(tie("pair"), { maxLength: 3 });
  const fields = fc.uniqueArray(
    fc.tuple(fc.constantFrom("a", "toJSON", "__proto__", "constructor"), tie("pair")),
    { selector: ([key]) => key },
  );
  const side = (entries, index) => entries.map(([key, both]) => [key, both[index]]);
  return {
    pair: fc.oneof(
      { maxDepth: 4 },
      fc
        .oneof(fc.string({ unit: "binary" }), fc.integer(), fc.boolean(), fc.constant(null))
        .map((it) => [it, it]),
      fc.bigInt({ min: 2n ** 53n }).map((it) => [it, String(it)]),
      fc.date({ noInvalidDate: true }).map((it) => [it, it.toISOString()]),
      fc.uint8Array().map((it) => [it, `[${it.length} bytes of binary data, left out]`]),
      list.map((items) => [items.map(([value]) => value), items.map(([, json]) => json)]),
      list.map((items) => [new Set(items.map(([value]) => [value])), items.map(([, json]) => [json])]),
      fields.map((it) => [Object.fromEntries(side(it, 0)), Object.fromEntries(side(it, 1))]),
      fields.map((it) => [new Map(side(it, 0)), Object.fromEntries(side(it, 1))]),
    ),
  };
});

test("any result comes out with its meaning, or is refused for its size", async () => {
  const maxBytes = 200;
  const refusal = "Error: the tool ran, but its result was left out, because it is larger than 200 bytes.";
  const property = fc.asyncProperty(pair, async ([value, json]) => {
    const tool = { definition: { name: "look" }, tool: serverTool(() => [value]) };
    const { content } = await invokeTool(tool, {}, {}, { maxBytes, logger: { error() {} } });
    const text = JSON.stringify([json]);
    expect(content).toBe(Buffer.byteLength(text) > maxBytes ? refusal : text);
  });
  await fc.assert(property, { seed: 15, numRuns: 1000 });
});
