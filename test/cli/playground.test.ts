import { expect, test } from "vitest";
import { TestApp } from "../support/app.ts";
import { CHAT, KEY } from "./support.ts";

test("b4 dev serves the playground without sign-in, under a strict policy, and b4 start does not", async () => {
  await using app = new TestApp({ ...CHAT, "src/auth.ts": "export default () => null;" }, KEY);
  const dev = await app.serve("dev");

  const page = await fetch(dev.url);
  expect(page.headers.get("content-type")).toContain("text/html");
  expect(page.headers.get("cache-control")).toBe("no-cache");
  expect(page.headers.get("content-security-policy")).toContain("default-src 'none'; script-src 'self';");
  const files = [...(await page.text()).matchAll(/(?:src|href)="(.+?)"/g)].map(([, path]) => path);
  const statuses = await Promise.all(files.map(async (path) => (await fetch(dev.url + path)).status));
  expect(statuses).toEqual([200, 200, 200]);

  for (const path of [
    "/copilotkit/info",
    "/playground/api/app",
    "/playground/missing.js",
    "/playground/..%2Fmain.js",
  ])
    expect((await fetch(dev.url + path)).status).toBe(401);
  await dev.stop();

  const production = await app.serve("start");
  for (const path of ["/", ...files]) expect((await fetch(production.url + path)).status).toBe(401);
});
