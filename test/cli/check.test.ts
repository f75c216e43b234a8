import { readdirSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { TestApp } from "../support/app.ts";
import { agentFile, configFile, toolFile } from "../support/sources.ts";
import { CHAT, KEY, STACK_FRAME, TOOL } from "./support.ts";

test("a sound app passes with no key, and no database is created", async () => {
  await using app = new TestApp({
    ...CHAT,
    "b4.config.ts": `import { createSqliteClientToolCallStore, sqliteStorage } from "@b4run/sqlite-storage";
      console.log("Loading the config");
      setInterval(() => {}, 1000);
      const clientToolStore = createSqliteClientToolCallStore({ path: "calls.sqlite" });
      export default { storage: sqliteStorage(), server: { agui: { clientTools: ["/chat"], clientToolStore } } };`,
  });
  const [text, json] = await Promise.all([app.run(["check"]), app.run(["check", "--json"])]);
  expect(text).toMatchObject({
    code: 0,
    stdout: "No problems in 1 route. Sign-in is off, so the app is served to this machine only.\n",
  });
  expect(json.code).toBe(0);
  expect(JSON.parse(json.stdout)).toEqual({ ok: true, problems: [] });
  expect(readdirSync(app.dir).toSorted()).toEqual(["b4.config.ts", "src"]);
});

test("a server tool named like a client tool fails the check and the boot, even if no route offers it", async () => {
  const reserved = [
    "src/tools/CLIENT_shared.ts",
    "src/app/chat/tools/Client_denied.mjs",
    "src/app/chat/tools/client_plain.ts",
  ];
  await using app = new TestApp(
    {
      "src/app/chat/index.ts": agentFile({ tools: { allow: [], deny: ["Client_denied"] } }),
      "src/tools/clients.ts": TOOL,
      ...Object.fromEntries(reserved.map((file) => [file, TOOL])),
    },
    KEY,
  );
  const [check, start] = await Promise.all([app.run(["check", "--json"]), app.run(["start", "--port", "0"])]);
  expect([check.code, start.code]).toEqual([1, 1]);
  expect(JSON.parse(check.stdout)).toEqual({
    ok: false,
    problems: reserved.map((file) => ({
      code: "B4_E1001",
      file,
      message: expect.stringContaining("Rename the file"),
    })),
  });
  expect(start.output.trim().split("\n")).toEqual(
    reserved.map((file) => expect.stringMatching(`^${file}: .*B4_E1001`)),
  );
});

test("a route listed for client tools must exist and have a model that calls tools", async () => {
  await using app = new TestApp({
    ...CHAT,
    "src/app/plain/index.ts": agentFile({}, '{ stream() {}, _llmType: () => "plain" }'),
    "b4.config.ts": configFile({ server: { agui: { clientTools: ["/chat", "/caht", "/plain"] } } }),
  });
  const { code, stdout } = await app.run(["check"]);
  expect(code).toBe(1);
  expect(stdout.split("\n")).toEqual([
    expect.stringMatching(/^b4.config.ts: .*"\/caht".*The routes are: \/chat, \/plain. \[B4_E3002]$/),
    expect.stringMatching(/^b4.config.ts: .*"\/plain".*bindTools.* \[B4_E3003]$/),
    "",
    "2 problems.",
    "",
  ]);
});

describe("one pass over an app that is full of mistakes", () => {
  // The mistake, its file, that file's text, the code, and what the message says.
  const MISTAKES: [string, string, string | Buffer, string, RegExp][] = [
    [
      "a syntax error",
      "src/tools/syntax.ts",
      "const a = 1;\nconst b = ;",
      "B4_E4001",
      /Unexpected token src\/tools\/syntax.ts:2:/,
    ],
    [
      "a file that throws",
      "src/tools/throws.ts",
      '\n\nthrow new Error("No luck.");',
      "B4_E4001",
      /No luck at src\/tools\/throws.ts:3\. Fix/,
    ],
    [
      "a missing package",
      "src/tools/needs.ts",
      'import "not-installed";',
      "B4_E4001",
      /'not-installed' at src\/tools\/needs.ts:1\. Install it/,
    ],
    [
      "a misspelt import",
      "src/tools/typo.ts",
      'import { tol } from "@b4run/sdk";\nexport default tol({});',
      "B4_E4001",
      /The import `tol` is not a function at src\/tools\/typo.ts:2\./,
    ],
    [
      "no default export",
      "src/tools/named.ts",
      "export const a = 1;",
      "B4_E1003",
      /Add `export default tool\(/,
    ],
    ["a tool without run", "src/tools/idle.ts", toolFile(""), "B4_E1003", /`run`: expected a function/],
    [
      "input that is no object",
      "src/tools/text.ts",
      toolFile("inputSchema: z.string(), run() {}"),
      "B4_E1003",
      /Wrap it: z.object/,
    ],
    [
      "input that JSON lacks",
      "src/tools/date.ts",
      toolFile("inputSchema: z.object({ at: z.date() }), run() {}"),
      "B4_E1003",
      /only types that JSON has/,
    ],
    ["a tool name with a space", "src/tools/look up.ts", TOOL, "B4_E1002", /Rename the file/],
    ["a tool in two files", "src/tools/twice.ts", TOOL, "B4_E1004", /also the tool "twice"/],
    [
      "a plain object for a route",
      "src/app/object/index.ts",
      "export default {};",
      "B4_E2002",
      /expected agent\({ \.\.\. }\), from "@b4run\/sdk"/,
    ],
    [
      "a model with no provider",
      "src/app/model/index.ts",
      agentFile({}, '"gpt-4o"'),
      "B4_E2002",
      /"openai:<model>"/,
    ],
    [
      "an unknown agent option",
      "src/app/option/index.ts",
      agentFile({ prompt: "Hi" }),
      "B4_E2002",
      /Unknown key `prompt`.* one of: model, systemPrompt/,
    ],
    [
      "a misspelt denied tool",
      "src/app/deny/index.ts",
      agentFile({ tools: { deny: ["twcie"] } }),
      "B4_E1005",
      /`tools.deny` names "twcie".*twice/,
    ],
    [
      "two routes on one path",
      "src/app/chat/index.ts",
      agentFile(),
      "B4_E2003",
      /\(group\)\/chat\/index.ts serves the same path/,
    ],
    [
      "an unknown config key",
      "b4.config.ts",
      configFile({ server: { agui: { clientTool: [] } } }),
      "B4_E3001",
      /Unknown key `server.agui.clientTool`.* one of: clientTools,/,
    ],
    [
      "a tsconfig that extends nothing",
      "tsconfig.json",
      '{ "extends": "./base.json" }',
      "B4_E4001",
      /'.\/base.json' not found/,
    ],
    ["a .env in UTF-16", ".env", Buffer.from("\uFEFFPORT=1", "utf16le"), "B4_E4001", /Save it as UTF-8/],
  ];
  let problems;

  beforeAll(async () => {
    await using app = new TestApp({
      "src/tools/twice.js": TOOL,
      "src/app/(group)/chat/index.ts": agentFile(),
      ...Object.fromEntries(MISTAKES.map(([, file, text]) => [file, text])),
    });
    ({ problems } = JSON.parse((await app.run(["check", "--json"])).stdout));
  });

  test.each(MISTAKES)("explains %s, in %s", (_mistake, file, _text, code, message) => {
    expect(problems.filter((problem) => problem.file === file)).toEqual([
      { code, file, message: expect.stringMatching(message) },
    ]);
  });

  test("reports nothing else, and no stack or path outside the app", () => {
    expect(problems).toHaveLength(MISTAKES.length);
    const messages = problems.map(({ message }) => message).join("\n");
    expect(messages).not.toMatch(STACK_FRAME);
    expect(messages).not.toMatch(/node_modules|my app /);
  });
});
