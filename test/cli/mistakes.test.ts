import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import { TestApp } from "../support/app.ts";
import { agentFile, configFile } from "../support/sources.ts";
import { CHAT, KEY } from "./support.ts";

/** A failure whose whole output is one line for each pattern, so it holds no stack. */
function failure(...lines: RegExp[]) {
  return { code: 1, lines: lines.map((line) => expect.stringMatching(line)) };
}

async function outcome(app: TestApp, args: string[], env = {}) {
  const { code, output } = await app.run(args, env);
  return { code, lines: output.trim().split("\n") };
}

const START = ["start", "--port", "0"];

test("each bad config value is named by its key", async () => {
  const config = { server: { port: 80, leaseMs: "5s", agui: { clientToolTtlMs: 0, lateResults: "keep" } } };
  await using app = new TestApp({ ...CHAT, "b4.config.ts": configFile(config) }, KEY);
  expect(await outcome(app, START)).toEqual(
    failure(
      /^b4.config.ts: `server.leaseMs`: expected number, received string/,
      /^b4.config.ts: `server.agui.clientToolTtlMs`: .*>0/,
      /^b4.config.ts: `server.agui.lateResults`: expected one of "drop"\|"carry"/,
      /^b4.config.ts: Unknown key `server.port`/,
    ),
  );
});

test("a broken tool file is named with its line, and cannot steer the terminal", async () => {
  await using app = new TestApp(
    { ...CHAT, "src/tools/find.ts": '\nthrow new Error("No\\x07\\r\\nluck");' },
    KEY,
  );
  expect(await outcome(app, START)).toEqual(
    failure(/^src\/tools\/find.ts: .*No\\u0007 luck at src\/tools\/find.ts:2\. Fix it/),
  );
});

test("a missing key is reported once, however many routes need it", async () => {
  await using app = new TestApp({ ...CHAT, "src/app/other/index.ts": agentFile() });
  expect(await outcome(app, START)).toEqual(
    failure(/^src\/app\/chat\/index.ts: OPENAI_API_KEY is not set. Put it in .env/),
  );
});

test.each(["dev", "start"])("b4 %s on a port in use says how to choose another", async (command) => {
  await using other = createServer().listen(0, "127.0.0.1");
  await once(other, "listening");
  const { port } = other.address();
  await using app = new TestApp({ ...CHAT, ".env": `PORT=${port}` }, KEY);
  expect(await outcome(app, [command])).toEqual(
    failure(new RegExp(`^Port ${port} is already in use.*--port or PORT`)),
  );
});

test("a port that is no number is quoted, and the flag comes before PORT", async () => {
  await using app = new TestApp(CHAT, { ...KEY, PORT: "0" });
  expect(await outcome(app, ["start", "--port", "80a"])).toEqual(failure(/^--port must be a number.*"80a"/));
});

test("a damaged database is named", async () => {
  await using app = new TestApp({ ...CHAT, ".b4/threads.sqlite": "My notes" }, KEY);
  expect(await outcome(app, START)).toEqual(failure(/threads.sqlite: file is not a database/));
});

test.each(["dev", "routes"])("b4 %s in the wrong folder says what an app needs", async (command) => {
  await using app = new TestApp({});
  expect(await outcome(app, [command])).toEqual(failure(/no routes. Add src\/app\/chat\/index.ts/));
});

function onNode(version: string) {
  const preload = `Object.defineProperty(process.versions, "node", { value: "${version}" });`;
  return new TestApp({ "node.cjs": preload }, { NODE_OPTIONS: "--require ./node.cjs" });
}

test.each(["20.30.0", "22.21.1"])("Node %s is told which version to install", async (version) => {
  await using app = onNode(version);
  expect(await outcome(app, START)).toEqual(
    failure(new RegExp(`^b4 needs Node 22.22 or newer, and this is Node ${version}. Install`)),
  );
});

test("Node 22.22 is new enough", async () => {
  await using app = onNode("22.22.0");
  expect(await app.run(["--version"])).toMatchObject({
    code: 0,
    output: expect.stringMatching(/^\d+\.\d+\.\d+/),
  });
});

test("help lists the commands and their options, and a mistyped command gets a suggestion", async () => {
  await using app = new TestApp({});
  const help = await app.run(["--help"]);
  expect(help.code).toBe(0);
  for (const command of ["dev", "start", "check", "routes"])
    expect(help.stdout).toMatch(new RegExp(`^  ${command} .* \\w+`, "m"));
  expect((await app.run(["dev", "--help"])).stdout).toMatch(/--port.*--host.*Example/s);
  expect(await outcome(app, ["strat"])).toEqual(
    failure(/unknown command/, /Did you mean start/, /b4 --help/),
  );
});
