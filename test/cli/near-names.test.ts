import { loadApp } from "@b4run/cli/testing";
import { expect, test } from "vitest";
import { TestApp } from "../support/app.ts";
import { replyingAgent, TOOL } from "./support.ts";

const ROUTE = replyingAgent('"Hello"');
const AUTH = 'export default (request) => (request.headers.has("x-user") ? { id: "ada" } : null);';
const POLICY = "export default ({ principal, thread }) => thread?.ownerId === principal?.id;";
const CONFIG = "export default {};";

async function load(files: Record<string, string>) {
  await using app = new TestApp({ "src/app/chat/index.ts": ROUTE, ...files });
  await (await loadApp({ root: app.dir })).close();
}

test.each([
  ["src/auth/index.ts", AUTH, "only from src/auth.ts"],
  ["src/auth/index.mjs", 'export { default } from "./jwt.mjs";', "only from src/auth.ts"],
  ["src/Auth.ts", AUTH, "only from src/auth.ts"],
  ["src/auth.tsx", AUTH, "only from src/auth.ts"],
  ["src/auth.ts.txt", AUTH, "only from src/auth.ts"],
  ["src/auth.TS", AUTH, "Rename it to end in .ts"],
  ["src/authenticate.ts", "export default () => null;", "only from src/auth.ts"],
  ["src/sign-in.ts", `import { getToken } from "next-auth/jwt";\n${AUTH}`, "only from src/auth.ts"],
  ["auth.cjs", "module.exports = (request) => null;", "only from src/auth.ts"],
  ["src/lib/auth.ts", AUTH, "only from src/auth.ts"],
  ["src/app/auth.ts", AUTH, "only from src/auth.ts"],
  ["src/app/chat/auth.ts", AUTH, "only from src/auth.ts"],
  ["src/threadAccess.ts", POLICY, "only from src/thread-access.ts"],
  ["src/thread_access.js", POLICY, "only from src/thread-access.ts"],
  ["src/thread-access/index.ts", POLICY, "only from src/thread-access.ts"],
  ["src/auth/policy.ts", POLICY, "only from src/thread-access.ts"],
  ["thread-access.ts", POLICY, "only from src/thread-access.ts"],
  ["src/b4.config.ts", CONFIG, "only from b4.config.ts"],
  ["B4.config.ts", CONFIG, "only from b4.config.ts"],
  ["b4.config.json", "{}", "only from b4.config.ts"],
  ["src/app/chat/tools/Tool.TS", TOOL, "Rename it to end in .ts"],
  ["src/app/chat/tools/utils.ts", "export const one = 1;", 'start its name with "_" if it is a helper'],
  ["src/app/chat/tools/billing/refund.ts", TOOL, "Nothing loads this tool"],
  ["src/app/chat/Tools/refund.ts", TOOL, "Nothing loads this tool"],
  ["src/app/help/Index.ts", ROUTE, "Nothing loads this route"],
  ["src/app/help.ts", ROUTE, "Nothing loads this route"],
])("%s stops the boot, which names it", async (file, source, fix) => {
  await expect(load({ [file]: source })).rejects.toThrow(new RegExp(`^${file}: .*${fix}.*$`));
});

test("a Next.js project's own files are left alone", async () => {
  const component = "export default function Page({ request }) { return <main>Hi</main>; }";
  await expect(
    load({
      "auth.ts": 'import NextAuth from "next-auth";\nexport const { auth, handlers } = NextAuth({});',
      "auth.config.ts": "export default { providers: [] };",
      "lib/auth.ts": "export default NextAuth({ callbacks: { authorized: ({ request }) => true } });",
      "src/lib/auth.ts": 'import { cookies } from "next/headers";\nexport default async function user() {}',
      "src/auth/index.ts": 'export * from "./session.ts";',
      "src/auth.tsx": component,
      "src/auth.css": "main {}",
      "src/policy.ts": 'export default "Privacy";',
      "src/app/auth/page.tsx": component,
      "src/app/sign-in/index.tsx": component,
      "src/app/tools/page.tsx": component,
      "src/app/api/auth/[...nextauth]/route.ts": "export const GET = () => new Response();",
    }),
  ).resolves.toBeUndefined();
});

test("a near name beside the real file, or a route that another file imports, is a helper", async () => {
  await expect(
    load({
      "src/auth.ts": 'export { default } from "./auth/index.ts";',
      "src/auth/index.ts": AUTH,
      "src/app/help/index.ts": 'export { default } from "./agent";',
      "src/app/help/agent.ts": ROUTE,
    }),
  ).resolves.toBeUndefined();
});
