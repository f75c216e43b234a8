// Follows docs/tutorial.md with the page's own files. The packages are the checkout's, and no image is built.
import { execFile } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { build, preview } from "vite";
import { expect, onTestFinished, test, vi } from "vitest";
import { parse } from "../../scripts/docs/pages.mjs";
import { ROOT, TestApp } from "../support/app.ts";
import { launchBrowser, openTab } from "../support/browser.ts";

const blocks = parse(join(ROOT, "docs/tutorial.md"));
const FILE_NAME = /^(?:\/\/|<!--) ([\w./-]+\.\w+)(?: -->)?\n/;

/** The files as they stand when the reader comes to this heading. */
function filesBefore(heading: string) {
  const end = blocks.findIndex(({ content }) => content === heading);
  if (end < 0) throw new Error(`The tutorial has no heading "${heading}".`);
  const files = blocks
    .slice(0, end)
    .filter(({ type, content }) => type === "fence" && FILE_NAME.test(content));
  return Object.fromEntries(files.map(({ content }) => [FILE_NAME.exec(content)[1], content]));
}

const node = (app, ...args) => promisify(execFile)(process.execPath, args, { cwd: app.dir, env: {} });

async function startApp(heading: string) {
  const app = new TestApp({});
  onTestFinished(() => app[Symbol.asyncDispose]());
  expect((await app.run(["init"])).code).toBe(0);
  app.write(filesBefore(heading));

  const config = { root: join(app.dir, "page"), logLevel: "error", preview: { host: "127.0.0.1", port: 0 } };
  const site = await preview(config);
  onTestFinished(() => site.close());
  const buildPage = (b4Url) => {
    vi.stubEnv("VITE_B4_URL", b4Url);
    return build(config);
  };
  return { app, origin: new URL(site.resolvedUrls.local[0]).origin, buildPage };
}

async function send(page, text) {
  await page.getByLabel("Message").fill(text);
  await page.getByRole("button", { name: "Send" }).click();
}

test("the page runs its tool, and a refund's question outlasts a restart", async () => {
  const { app, origin, buildPage } = await startApp("4. Add sign-in");
  const server = await app.serve("dev");
  await buildPage(server.url);
  await using browser = await launchBrowser();
  await using tab = await openTab(browser, origin);
  const { page } = tab;

  await send(page, "show 1042");
  await page.getByText("assistant: Order 1042 is highlighted.").waitFor();
  expect(await page.locator("mark").textContent()).toBe("Order 1042");

  await send(page, "refund 1042");
  await page.getByText("Refund order 1042?").waitFor();
  await server.stop();
  await app.spawn(["dev", "--port", new URL(server.url).port]).waitFor(/is ready at/);
  await page.reload();
  await page.getByRole("button", { name: "Allow" }).click();
  await page.getByText("assistant: Order 1042 was refunded to a guest.").waitFor();
  expect(tab.faults).toEqual([]);
});

test("the finished app passes its test, and the image's command serves a user who signs in", async () => {
  const { app, origin, buildPage } = await startApp("Next");
  app.write({ ".env": `AUTH_SECRET=${"5e".repeat(32)}\n` });
  const [, ...command] = JSON.parse(/^CMD (.*)/m.exec(readFileSync(join(app.dir, "Dockerfile"), "utf8"))[1]);
  app.write({ "node_modules/@b4run/.keep": "" });
  symlinkSync(join(ROOT, "packages/cli"), join(app.dir, "node_modules/@b4run/cli"));
  const [bin, ...args] = command;
  expect((await node(app, bin, "check")).stdout).toContain("Sign-in is on");

  const [[, port], tested, token] = await Promise.all([
    app.spawn(args, { PORT: "0", PAGE_ORIGIN: origin }).waitFor(/"url":"http:\/\/[\d.]+:(\d+)/),
    node(app, "--test", "--test-reporter=tap"),
    node(app, "--env-file=.env", "token.ts", "ada"),
  ]);
  expect(tested.stdout).toContain("# pass 1\n# fail 0");
  const url = `http://127.0.0.1:${port}`;
  expect((await fetch(`${url}/grants`)).status).toBe(401);

  await buildPage(url);
  await using browser = await launchBrowser();
  await using tab = await openTab(browser, origin);
  const { page } = tab;
  await page.getByLabel("Token").fill(token.stdout.trim());
  await page.getByRole("button", { name: "Sign in" }).click();
  await send(page, "refund 1043");
  await page.getByRole("button", { name: "Allow" }).click();
  await page.getByText("assistant: Order 1043 was refunded to ada.").waitFor();
  expect(tab.faults).toEqual([]);
});
