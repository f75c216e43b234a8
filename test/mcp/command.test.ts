import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TestApp } from "../support/app.ts";
import { agentFile } from "../support/sources.ts";
import { ownHttp } from "./support.ts";

const WITHOUT_PACKAGE = `import { registerHooks } from "node:module";
registerHooks({ resolve: (name, context, next) => next(name === "@b4run/mcp" ? "not-installed" : name, context) });`;

test("`b4 routes` lists the servers, and neither it nor `b4 check` connects to one", async () => {
  const own = await ownHttp();
  const files = { command: process.execPath, args: ["-e", "fs.writeFileSync('started', '')"] };
  await using app = new TestApp({
    "src/app/chat/index.ts": agentFile({ mcp: { docs: { url: `${own.url}?key=private` }, files } }),
    "no-mcp.mjs": WITHOUT_PACKAGE,
  });
  const [routes, check, bare] = await Promise.all([
    app.run(["routes"]),
    app.run(["check"]),
    app.run(["check"], { NODE_OPTIONS: "--import ./no-mcp.mjs" }),
  ]);

  expect(routes.stdout).toMatch(/\/chat +no +docs_\* \(MCP over HTTP\), files_\* \(MCP over stdio\)\n/);
  expect(check.code).toBe(0);
  expect([own.requests, existsSync(join(app.dir, "started"))]).toEqual([[], false]);
  expect(bare).toMatchObject({ code: 1, stdout: expect.stringContaining("needs the package @b4run/mcp") });
});
