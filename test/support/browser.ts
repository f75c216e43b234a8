import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";

/** The first takes half the CPU of the others. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/** The Chromium that `B4_TEST_CHROMIUM` names, or else the one on the PATH. */
export function launchBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const executablePath = process.env.B4_TEST_CHROMIUM || onPath;
  if (!executablePath) throw new Error("Install chromium, or set B4_TEST_CHROMIUM to a Chromium or Chrome.");
  // Playwright itself switches background networking off.
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** A tab with storage of its own. `faults` gathers uncaught errors, CSP violations and outside requests. */
export async function openTab(browser: Browser, url: string, options: BrowserContextOptions = {}) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(30_000);
  const faults: string[] = [];
  await context.route(
    ({ hostname }) => !["127.0.0.1", "localhost"].includes(hostname),
    (route) => {
      faults.push(`Request to ${route.request().url()}`);
      return route.abort();
    },
  );

  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  await page.goto(url);
  return { page, faults, [Symbol.asyncDispose]: () => context.close() };
}
