import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { TestClient } from "@b4run/testing";
import { expect, test } from "vitest";
import { ROOT, TestApp } from "../support/app.ts";
import { STACK_FRAME } from "./support.ts";

const run = promisify(execFile);
const filesIn = (dir) =>
  readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());

test("a new app passes b4 check and its own test, and calls a browser's tool with no key", async () => {
  await using app = new TestApp({});
  expect(await app.run(["init"])).toMatchObject({ code: 0, stdout: expect.stringContaining("is a script") });
  expect(readdirSync(app.dir)).toEqual(expect.arrayContaining([".env.example", ".gitignore"]));

  const [checked, tested, server] = await Promise.all([
    app.run(["check"]),
    run(process.execPath, ["--test", "--test-reporter=tap"], { cwd: app.dir, env: {} }),
    app.serve("dev"),
  ]);
  expect(checked).toMatchObject({
    code: 0,
    stdout: "No problems in 1 route. Sign-in is off, so the app is served to this machine only.\n",
  });
  expect(tested.stdout).toContain("# pass 1\n# fail 0");

  const browser = new TestClient(server.url, { tools: { get_time_zone: { handler: () => "Asia/Tokyo" } } });
  // The scripted model only tells the time, so the playground must suggest nothing else.
  const { routes } = await (await fetch(`${server.url}/playground/api/app`)).json();
  expect(routes[0].suggestedPrompts).toEqual(["What time is it?"]);
  const { text, calls } = await browser.say("What time is it?");
  expect(calls).toMatchObject([{ name: "get_time_zone" }, { args: { timeZone: "Asia/Tokyo" } }]);
  expect(text).toMatch(/^\[Scripted demo model\] It is .*\d\d:\d\d\.$/);
});

test("a new folder gets a valid package that declares all that the app imports", async () => {
  await using app = new TestApp({});
  expect((await app.run(["init", "apps/My App!"])).stdout).toContain("cd 'apps/My App!'");

  const dir = join(app.dir, "apps/My App!");
  const { name, dependencies, devDependencies } = JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));
  const sources = filesIn(dir).map((file) => readFileSync(join(file.parentPath, file.name), "utf8"));
  const imported = [...sources.join("").matchAll(/from "(?!\.|node:)((?:@[^/]+\/)?[^/"]+)/g)].map(
    ([, from]) => from,
  );
  expect(name).toBe("my-app");
  // No registry has b4's packages, so each is a link to the copy that wrote the app.
  const linked = Object.entries({ ...dependencies, ...devDependencies }).filter(([it]) =>
    it.startsWith("@b4run/"),
  );
  const nameAt = (link) =>
    JSON.parse(readFileSync(join(dir, link.replace("file:", ""), "package.json"), "utf8")).name;
  expect(linked.map(([, link]) => nameAt(link))).toEqual(linked.map(([it]) => it));
  expect(Object.keys({ ...dependencies, ...devDependencies })).toEqual(expect.arrayContaining(imported));
});

test("files that are there stay as they are, and init says what they need", async () => {
  const mine = { "package.json": "{}", ".gitignore": "dist\r\n", "b4.config.mjs": "export default {};" };
  await using app = new TestApp(mine);
  const { code, stdout } = await app.run(["init"]);

  expect(code).toBe(0);
  for (const [file, text] of Object.entries(mine)) {
    expect(readFileSync(join(app.dir, file), "utf8")).toBe(text);
    expect(stdout).toContain(`kept   ${file}, unchanged. It `);
  }
  expect(readdirSync(app.dir)).not.toContain("b4.config.ts");
  expect(stdout).toContain("npm install @b4run/cli@file:../../packages/cli @b4run/sdk@file:");
});

test("a package.json that is a module already needs nothing", async () => {
  await using app = new TestApp({ "package.json": '{ "type": "module" }' });
  expect((await app.run(["init"])).stdout).toContain("kept   package.json, unchanged.\n");
});

test("a file in the folder's place is a plain error", async () => {
  await using app = new TestApp({ notes: "Mine" });
  const { code, output } = await app.run(["init", "notes"]);
  expect(code).toBe(1);
  expect(output).toContain("Choose another folder");
  expect(output).not.toMatch(STACK_FRAME);
});

test("npm packs every file of the template", async () => {
  await using copy = new TestApp({});
  const cwd = copy.dir;
  for (const name of ["package.json", "templates"])
    cpSync(join(ROOT, "packages/cli", name), join(cwd, name), { recursive: true });
  const flags = ["--dry-run", "--json", "--ignore-scripts", "--offline", "--no-update-notifier"];
  const [{ files }] = Object.values(JSON.parse((await run("npm", ["pack", ...flags], { cwd })).stdout));
  expect(files.filter(({ path }) => path.startsWith("templates/"))).toHaveLength(
    filesIn(join(cwd, "templates")).length,
  );
});

test("the Dockerfile says what to do while the app links to a b4 outside it", async () => {
  await using app = new TestApp({});
  await app.run(["init"]);
  const [, firstStep] = /^RUN (.*)/m.exec(readFileSync(join(app.dir, "Dockerfile"), "utf8"));
  const build = () => run("sh", ["-c", firstStep], { cwd: app.dir });
  await expect(build()).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining("vendor/*.tgz") });

  app.write({ "package.json": JSON.stringify({ dependencies: { "@b4run/cli": "file:vendor/cli.tgz" } }) });
  await expect(build()).resolves.toEqual({ stdout: "", stderr: "" });
});
