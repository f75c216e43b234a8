import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { expect } from "vitest";
import { openTab } from "../support/browser.ts";

/** The playground in a tab, worked by roles and labels. Closing it checks that the page had no faults. */
export async function openPlayground(browser: Browser, url: string, options: BrowserContextOptions = {}) {
  const tab = await openTab(browser, url, { timezoneId: "Europe/Paris", ...options });
  return {
    ...drive(tab.page),
    /** The same address in another tab of the same browser. */
    async secondTab() {
      const page = await tab.page.context().newPage();
      page.on("pageerror", (error) => tab.faults.push(error.message));
      await page.goto(tab.page.url());
      return drive(page);
    },
    async [Symbol.asyncDispose]() {
      await tab[Symbol.asyncDispose]();
      expect(tab.faults).toEqual([]);
    },
  };
}

function drive(page: Page) {
  const composer = page.getByRole("textbox", { name: "Message" });
  const chat = page.getByRole("log");
  const button = (name: string) => page.getByRole("button", { name, exact: true });

  return {
    page,
    chat,
    button,
    composer,
    async say(text: string) {
      await composer.fill(text);
      await composer.press("Enter");
    },
    async signIn(name: string) {
      await page.getByLabel("Authorization header").fill(`Bearer ${name}`);
      await button("Use header").click();
    },
    async defineTool(name: string, parameters: string) {
      await page.getByRole("radio", { name: "Browser tools" }).check();
      if (!(await page.getByLabel("Parameters").isVisible())) await button("Define a tool").click();
      await page.getByLabel("Name", { exact: true }).fill(name);
      await page.getByLabel("Parameters").fill(parameters);
      await button("Save tool").click();
    },
    threadId: () => new URLSearchParams(new URL(page.url()).hash.slice(1)).get("thread"),
    expectChat: (text: string) => expect.poll(() => chat.innerText()).toContain(text),
    /** The steps of the tool's latest call in the timeline. */
    expectSteps: (tool: string, ...steps: string[]) =>
      expect
        .poll(() =>
          page.getByRole("list", { name: tool }).last().locator("li > :first-child").allInnerTexts(),
        )
        .toEqual(steps),
  };
}
