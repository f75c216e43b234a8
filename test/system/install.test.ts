import { execFile } from "node:child_process";
import { globSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { writeLinkedTarballs } from "../../scripts/pack/tarballs.mjs";
import { clientTool, Page, result } from "../support/agui.ts";
import { ROOT, TestApp } from "../support/app.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { agentFile, configFile, toolFile } from "../support/sources.ts";
import { npmInstall } from "./install.ts";

const PACKAGES = readdirSync(join(ROOT, "packages"));
const outside = mkdtempSync(join(tmpdir(), "b4 install "));
const model = await new OpenAiStandIn().start();
const app = new TestApp(
  { "package.json": "{}" },
  { ...model.env, npm_config_update_notifier: "false" },
  {
    parent: outside,
    // Without --no, npx would fetch a stranger's package if ours had failed to link its command.
    command: ["npx", "--no", "--", "b4"],
  },
);
const installed = (...path) => join(app.dir, "node_modules/@b4run", ...path);
const run = (command, ...args) => promisify(execFile)(command, args, { cwd: app.dir });
let lookedUp;

beforeAll(async () => {
  const tarballs = join(outside, "tarballs");
  await writeLinkedTarballs(tarballs);
  const files = globSync("*.tgz", { cwd: tarballs }).map((file) => join(tarballs, file));
  lookedUp = await npmInstall(app.dir, ...files);
  app.write({
    "b4.config.ts": configFile({ server: { agui: { clientTools: ["/chat"] } } }),
    "src/app/chat/index.ts": agentFile(),
    "src/app/chat/tools/double.ts": toolFile(
      "inputSchema: z.object({ n: z.number() }), run: ({ n }) => n * 2",
    ),
  });
}, 300_000);

afterAll(async () => {
  await app[Symbol.asyncDispose]();
  await model[Symbol.asyncDispose]();
  rmSync(outside, { recursive: true, force: true });
});

test("npm looks none of b4's names up on the registry", () => {
  expect(lookedUp).toEqual([]);
});

test("every package arrives with its README and the licence", () => {
  expect(readdirSync(installed())).toEqual(PACKAGES);
  for (const name of PACKAGES) {
    expect(readFileSync(installed(name, "README.md"), "utf8")).toContain(`# @b4run/${name}\n`);
    expect(readFileSync(installed(name, "LICENSE"), "utf8")).toBe(
      readFileSync(join(ROOT, "LICENSE"), "utf8"),
    );
  }
});

test("every package can be imported without its optional peers", async () => {
  const imports = PACKAGES.filter((name) => name !== "cli").map((name) => `import "@b4run/${name}";`);
  const source = `${imports.join("")} console.log("imported");`;
  expect((await run(process.execPath, "--input-type=module", "-e", source)).stdout).toBe("imported\n");
});

test("npx b4 check passes the app", async () => {
  const { code, stdout } = await app.run(["check", "--json"]);
  expect(JSON.parse(stdout)).toEqual({ ok: true, problems: [] });
  expect(code).toBe(0);
});

test("npx b4 init writes an app whose own test passes", async () => {
  expect((await app.run(["init", "fresh"])).code).toBe(0);
  expect(readdirSync(join(app.dir, "fresh"))).toEqual(expect.arrayContaining([".env.example", ".gitignore"]));
  expect(await npmInstall(join(app.dir, "fresh"))).toEqual([]);
  const { stdout } = await run("npm", "test", "--prefix", "fresh");
  expect(stdout).toMatch(/ pass [1-9]/);
});

test("npx b4 dev serves the playground and a round trip", async () => {
  const { url } = await app.serve("dev");

  const html = await (await fetch(url)).text();
  const assets = html.match(/\/playground\/[^"]+/g);
  expect(assets).toContain("/playground/main.js");
  for (const asset of assets) expect([asset, (await fetch(url + asset)).status]).toEqual([asset, 200]);

  model.script(
    { calls: [{ id: "pick", name: "client_pick_number" }] },
    { calls: [{ name: "double", args: { n: 21 } }] },
    { text: "It is 42." },
  );
  const page = new Page(`${url}/agui/chat`, [clientTool("pick_number")]);
  expect((await page.say("Double my number")).pending).toEqual(["pick"]);
  expect((await page.send(result("pick", "21"))).text).toBe("It is 42.");
  expect(model.lastHistory.filter((line) => line.startsWith("tool"))).toEqual(["tool: 21", "tool: 42"]);
});
