import { spawn } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { vi } from "vitest";
import { ROOT, TestApp } from "../support/app.ts";

// `npm run test:system` has installed and built it.
const EXAMPLE = join(ROOT, "apps/copilotkit");

/** The example's agent under `b4 start`, and its built page in front of it. */
export class Site {
  url = "";
  readonly #app: TestApp;
  #server;
  #port = "";
  #vite;

  constructor(files: Record<string, string>) {
    this.#app = new TestApp({});
    cpSync(join(EXAMPLE, "src"), join(this.#app.dir, "src"), { recursive: true });
    this.#app.write(files);
  }

  async start(env) {
    Object.assign(this.#app.env, env);
    this.#server = await this.#app.serve();
    this.#port = new URL(this.#server.url).port;

    const args = ["node_modules/vite/bin/vite.js", "preview", "--host", "127.0.0.1", "--port", "0"];
    this.#vite = spawn(process.execPath, args, { cwd: EXAMPLE, env: { B4_URL: this.#server.url } });
    let output = "";
    for (const stream of [this.#vite.stdout, this.#vite.stderr])
      stream.on("data", (text) => (output += text));
    this.url = await vi.waitFor(() => {
      const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(stripVTControlCharacters(output))?.[0];
      if (!url) throw new Error(`Vite has not started:\n${output}`);
      return url;
    }, 45_000);
  }

  async crash() {
    await this.#server.crash();
    this.#server = undefined;
  }

  async restart() {
    this.#server ??= this.#app.spawn(["start", "--port", this.#port]);
    await this.#server.waitFor(/"url":/);
  }

  async [Symbol.asyncDispose]() {
    this.#vite?.kill();
    await this.#app[Symbol.asyncDispose]();
  }
}

/** The page as its user sees it. */
export function listPage(page) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const box = page.getByRole("textbox", { name: "Message" });
  const texts = async (locator) => (await locator.allInnerTexts()).map((it) => it.trim()).filter(Boolean);
  const type = async (text) => {
    await box.fill(text);
    await box.press("Enter");
  };
  // Suggestions show once the chat is connected and at rest.
  const atRest = () => button("Make it green").waitFor();
  return {
    page,
    button,
    box,
    type,
    atRest,
    say: async (text) => {
      await atRest();
      await type(text);
    },
    items: () => texts(page.locator("main li")),
    said: () => texts(page.getByTestId("copilot-user-message")),
    replies: () => texts(page.getByTestId("copilot-assistant-message").locator(".cpk\\:prose")),
    cards: async () => (await texts(page.locator(".card"))).map((it) => it.replace(/\s+/g, " ")),
    status: () => page.locator(".status").innerText(),
  };
}
