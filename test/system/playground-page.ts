import type { Browser, BrowserContextOptions } from "playwright-core";
import { expect } from "vitest";
import { openTab } from "../support/browser.ts";

/** The playground in a tab, worked by roles and labels. Closing it checks that the page had no faults. */
export async function openPlayground(browser: Browser, url: string, options: BrowserContextOptions = {}) {
  const tab = await openTab(browser, url, { timezoneId: "Europe/Paris", ...options });
  const { page } = tab;
  const chat = page.getByRole("log");
  const button = (name: string) => page.getByRole("button", { name, exact: true });

  return {
    page,
    chat,
    button,
    async say(text: string) {
      await page.getByRole("textbox", { name: "Message" }).fill(text);
      await button("Send").click();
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
    async [Symbol.asyncDispose]() {
      await tab[Symbol.asyncDispose]();
      expect(tab.faults).toEqual([]);
    },
  };
}
