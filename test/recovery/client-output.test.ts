import { expect, test } from "vitest";
import { toolFile } from "../support/sources.ts";
import { Fixture } from "./fixture.ts";

const FULL = '{"name":"Ada","limit":5000}';
const RUN = `run: () => (${FULL})`;
const BROKEN_FILTERS = {
  throws: '() => { throw new Error("No") }',
  throws_tool_error: "(output) => { throw new ToolError(JSON.stringify(output)) }",
  rejects: 'async () => { throw new Error("No") }',
  returns_nothing: "() => {}",
  returns_unawaited: "() => ({ limit: Promise.resolve(1) })",
  returns_cycle: "(output) => Object.assign(output, { self: output })",
};
const TOOLS = {
  plain: RUN,
  filtered: `${RUN}, clientOutput: ({ name }) => ({ name })`,
  mutating: `${RUN}, clientOutput(output) { delete output.limit; return output; }`,
  text: `run: () => '${FULL}', clientOutput: (output) => typeof output`,
  silent: 'run() {}, clientOutput: () => "nothing to show"',
  parsed: `${RUN}, outputSchema: z.object({ name: z.string().toUpperCase() }), clientOutput: (output) => output`,
  off_schema: `${RUN}, outputSchema: z.object({ name: z.number() })`,
  refusing: 'run() { throw new ToolError("No such customer") }, clientOutput: () => "filtered"',
  crashing: 'run() { throw new Error("The database is on fire") }, clientOutput: () => "filtered"',
  ...Object.fromEntries(
    Object.entries(BROKEN_FILTERS).map(([name, filter]) => [name, `${RUN}, clientOutput: ${filter}`]),
  ),
};

const b4 = new Fixture(
  Object.fromEntries(Object.entries(TOOLS).map(([name, body]) => [`src/tools/${name}.ts`, toolFile(body)])),
);
const { model } = b4;

/** Has the model call a tool, and says what each side got. */
async function call(name: string) {
  model.script({ calls: [{ name }] });
  const page = b4.page();
  const run = await page.say("Go");
  expect(run.text).toBe("Done.");
  return { page, client: run.results[0].content, model: model.requests.at(-1).messages.at(-1).content };
}

test("the client sees the filtered result, and the model the full one, in later turns too", async () => {
  const { page, ...seen } = await call("filtered");
  expect(seen).toEqual({ client: '{"name":"Ada"}', model: FULL });

  // The page sends its filtered copy back with this message.
  await page.say("And the limit?");

  expect(model.lastHistory.filter((line) => line.startsWith("tool:"))).toEqual([`tool: ${FULL}`]);
  expect((await b4.snapshot(page))[2]).toMatchObject({ role: "tool", content: '{"name":"Ada"}' });
});

test.each([
  ["a tool without a filter shows both sides the same", "plain", FULL, FULL],
  [
    "a filter that changes its argument cannot alter what the model reads",
    "mutating",
    '{"name":"Ada"}',
    FULL,
  ],
  ["a filter gets a string result unparsed", "text", "string", FULL],
  ["a filter runs even when the tool returns nothing", "silent", "nothing to show", "(empty)"],
  ["both sides get the value that outputSchema parsed", "parsed", '{"name":"ADA"}', '{"name":"ADA"}'],
  ["a ToolError bypasses the filter", "refusing", "No such customer", "Error: No such customer"],
])("%s", async (_story, name, client, modelReads) => {
  expect(await call(name)).toMatchObject({ client, model: modelReads });
});

test.each(Object.keys(BROKEN_FILTERS))(
  "a filter that %s withholds the result and is logged",
  async (name) => {
    const { page, ...seen } = await call(name);

    expect(seen).toEqual({ client: '{"withheld":true}', model: FULL });
    expect(await b4.logsAfter(1, page.threadId)).toContainEqual(
      expect.objectContaining({ tool: name, msg: expect.stringContaining("withheld") }),
    );
  },
);

test.each([
  ["crashing", "The database is on fire"],
  ["off_schema", "does not match its outputSchema at #/name"],
])("the failure of the %s tool is logged, and both sides get a fixed text", async (name, cause) => {
  const { page, ...seen } = await call(name);

  expect(seen).toEqual({ client: "Error: the tool failed.", model: "Error: the tool failed." });
  const [logged] = await b4.logsAfter(1, page.threadId);
  expect(logged).toMatchObject({ tool: name, err: { message: expect.stringContaining(cause) } });
});
