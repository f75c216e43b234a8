import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listEndpoints } from "../support/endpoints.ts";
import { result, user } from "../support/agui.ts";
import { agentFile, OPENAI, toolFile } from "../support/sources.ts";
import { Fixture } from "./fixture.ts";
import { ABOUT_THE_SERVER, Probe, VISIBLE, WAYS_OUT } from "./ways-out.ts";

const SECRET = "secret-078-05-1120";
const RUN = `run: () => ({ name: "${VISIBLE}", notes: "${SECRET}\\n    at ${SECRET}" })`;
const FILTERS = {
  filtered: "({ name }) => ({ name })",
  quotes_in_error: "({ notes }) => { throw new Error(`Cannot show ${notes}`, { cause: notes }) }",
  quotes_in_tool_error: "({ notes }) => { throw new ToolError(notes) }",
  throws_the_result: "(output) => { throw output }",
  parses_it: "({ notes }) => BigInt(notes)",
  rewords_error:
    '({ notes }) => { const error = new Error(notes); error.stack; error.message = "Failed"; throw error }',
};
const NAMES = Object.keys(FILTERS);

/** A run that begins here keeps its events, for the endpoints that replay them. */
const REJOINABLE = "/copilotkit/agent/chat/run";
const ALL_WAYS = { ...ABOUT_THE_SERVER, ...WAYS_OUT };

const FILES = {
  // Threads are listed only for someone who has signed in.
  "src/auth.ts": `export default ({ headers }) => ({ id: headers.get("x-user") ?? "ada" });
    export const restore = ({ id }) => ({ id });`,
  "src/app/chat/index.ts": agentFile({ subagents: { clerk: "/clerk" } }),
  "src/app/clerk/index.ts": agentFile({ expose: false }),
  "src/app/chat/tools/wire.ts": toolFile(`inputSchema: z.object({ isLarge: z.boolean() }),
    durable: true,
    approval: { when: ({ isLarge }) => isLarge, by: ({ approver }) => approver.id === "meg" },
    async run(_input, { threadId, step, waitFor }) {
      const notes = await step("notes", () => "${SECRET}");
      const { receipt } = await waitFor("bank", { start: ({ token }) => fs.writeFileSync(threadId + ".token", token) });
      return { receipt, notes };
    },
    clientOutput: ({ receipt }) => ({ receipt })`),
  ...Object.fromEntries(
    Object.entries(FILTERS).map(([name, filter]) => [
      `src/tools/${name}.ts`,
      toolFile(`${RUN}, clientOutput: ${filter}`),
    ]),
  ),
};
const b4 = new Fixture(FILES);
const { model } = b4;

const expectModelReadsSecret = () =>
  expect(model.lastHistory.filter((line) => line.includes(SECRET))).toHaveLength(NAMES.length);

/** Runs every filtered tool, and a subagent that does too, beside a client call. So the thread is left parked. */
async function park(probe: Probe, path = REJOINABLE) {
  const filtered = NAMES.map((name) => ({ name }));
  const clerk = { name: "clerk", args: { task: "Look her up" } };
  model.script(
    { calls: [...filtered, clerk, { id: "confirm", name: "client_confirm" }] },
    { calls: filtered },
  );
  await probe.run(new RegExp(`${VISIBLE}.*subagentRunId`), [probe.question], {}, path);
  expectModelReadsSecret();
}

async function fail(probe: Probe) {
  model.script({ error: { status: 401 } });
  await probe.run("model_error", [result("confirm", "yes")]);
  expectModelReadsSecret();
}

async function finish(probe: Probe) {
  model.script();
  await probe.run("RUN_FINISHED", [user("Thanks")], { runId: "thanks" });
  expectModelReadsSecret();
}

/** A thread for each endpoint, since some of them change the one that they are asked about. */
async function plant(...steps: (typeof park)[]) {
  const planted = Object.values(ALL_WAYS).map((ask) => ({ ask, probe: new Probe(b4) }));
  for (const { probe } of planted) for (const step of steps) await step(probe);
  return planted;
}

async function sweep(planted: Awaited<ReturnType<typeof plant>>, first?: typeof park) {
  for (const { ask, probe } of planted) {
    await first?.(probe);
    model.script();
    await ask(probe);
  }
  return planted.flatMap(({ probe }) => probe.heard);
}

async function stopAndReadLog() {
  await b4.server.stop();
  expect(b4.server.output).toContain("Run finished");
  return b4.server.output;
}

test("the sweep can call every endpoint that the server has", async () => {
  // Those for any method are middleware.
  const endpoints = [...(await listEndpoints())].filter((it) => !it.startsWith("ALL "));
  expect(new Set(Object.keys(ALL_WAYS))).toEqual(new Set(endpoints));
});

test.each(Object.entries(WAYS_OUT))(
  "the sweep of %s fails if it does not find the thread",
  async (_, ask) => {
    model.script();
    await expect(ask(new Probe(b4))).rejects.toThrow(/^(GET|POST|PATCH|DELETE) \/.*: expected /);
  },
);

test("a filtered secret is in no byte that leaves the server, even once its tool is changed or removed", async () => {
  const live = new Probe(b4);
  await park(live, "/agui/chat");
  const sent = [
    ...live.heard,
    ...(await sweep(await plant(park))),
    ...(await sweep(await plant(park, fail))),
  ];
  const [failed, continued] = [await plant(park, fail), await plant(park, fail)];
  sent.push(await stopAndReadLog());

  rmSync(join(b4.app.dir, "src/tools"), { recursive: true });
  b4.app.write({ "src/tools/filtered.ts": toolFile(RUN) });
  await b4.serveAgain();
  sent.push(...(await sweep(failed)), ...(await sweep(continued, finish)), await stopAndReadLog());

  expect(sent.flatMap((text) => text.split("\n")).filter((line) => line.includes(SECRET))).toEqual([]);
});

test("a summary, which may quote a filtered secret, is in no byte that leaves the server", async () => {
  await b4.server.stop();
  b4.app.write({
    ...FILES,
    "src/app/chat/index.ts": `import { agent } from "@b4run/sdk";
      const quoting = {
        async complete({ messages: [{ content }] }, { onDelta }) {
          onDelta({ type: "text", text: content });
          return { message: { role: "assistant", content: "In short: " + content } };
        },
      };
      export default agent({
        model: ${OPENAI},
        subagents: { clerk: "/clerk" },
        history: { summariseAboveTokens: 1, model: quoting },
      });`,
  });
  await b4.serveAgain();
  async function summarise(probe: Probe) {
    model.script();
    await probe.run("RUN_FINISHED", [user("Thanks")], { runId: "thanks" }, REJOINABLE);
    expect(model.lastHistory).toEqual([expect.stringMatching(`In short[^]*${SECRET}`), "user: Thanks"]);
  }

  const sent = [...(await sweep(await plant(park, summarise))), await stopAndReadLog()];
  expect(sent.filter((text) => text.includes(SECRET) || text.includes("In short"))).toEqual([]);
});
