import { gzipSync } from "node:zlib";
import { build } from "rolldown";
import { expect, test } from "vitest";

test("a page pays under 10 KB gzipped for the client, its hook and their dependencies", async () => {
  const page = 'export * from "@b4run/client"; export * from "@b4run/client/react";';
  const { output } = await build({
    input: "page",
    plugins: [
      {
        name: "page",
        resolveId: (id) => (id === "page" ? id : null),
        load: (id) => (id === "page" ? page : null),
      },
    ],
    platform: "browser",
    external: ["react"],
    logLevel: "silent",
    write: false,
    output: { minify: true },
  });

  expect(output).toMatchObject([
    { imports: ["react"], exports: ["ClientError", "createClient", "useThread"] },
  ]);
  expect(gzipSync(output[0].code).length).toBeLessThan(10_000);
});
