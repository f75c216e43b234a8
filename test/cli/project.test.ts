import { loadApp } from "@b4run/cli/testing";
import { scriptedModel, TestClient } from "@b4run/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { post, user } from "../support/agui.ts";
import { TestApp } from "../support/app.ts";
import { agentFile, toolFile } from "../support/sources.ts";
import { CHAT, replyingAgent, TOOL } from "./support.ts";

async function load(files: object, options = {}) {
  await using app = new TestApp({ ...CHAT, ...files });
  const model = scriptedModel();
  const server = await loadApp({ root: app.dir, model, ...options });
  onTestFinished(() => server.close());
  return { model, server };
}

async function resultOf(name: string, files: object) {
  const { model, server } = await load(files);
  model.script({ calls: [{ name }] }, "Done.");
  return (await new TestClient(server).say("Go")).calls[0].result;
}

test("loadApp serves the app's own routes, approvals and sign-in, and never its real storage", async () => {
  const { model, server } = await load({
    "b4.config.ts": `import { createMemoryClientToolCallStore } from "@b4run/sdk";
      const clientToolStore = new Proxy(createMemoryClientToolCallStore(), { get: () => () => { throw new Error("Real"); } });
      export default { server: { agui: { clientToolStore } } };`,
    "src/auth.ts": 'export default ({ headers }) => (headers.has("x-user") ? { id: "ada" } : null);',
    "src/app/chat/index.ts": agentFile({ tools: { approve: ["refund"] } }),
    "src/app/chat/tools/refund.ts": `import { paid } from "../../../bank";\n${toolFile("run: () => paid")}`,
    "src/bank.ts": 'export const paid = "Paid";',
  });
  await expect(new TestClient(server).say("Hi")).rejects.toMatchObject({ status: 401 });

  model.script({ calls: [{ name: "refund" }] }, "Done.");
  const browser = new TestClient(server, { headers: { "x-user": "ada" } });
  expect((await browser.say("Refund me")).approvals).toHaveLength(1);
  expect(await browser.decide("once")).toMatchObject({ text: "Done.", calls: [{ result: "Paid" }] });
});

test("tools, routes and the config load in every form, and tests and helpers are skipped", async () => {
  const BROKEN = 'throw new Error("This file must be skipped");';
  const { model, server } = await load({
    "b4.config.cjs": 'module.exports = { server: { agui: { clientTools: ["/help"] } } };',
    "src/app/help/index.tsx": agentFile(),
    "src/tools/add.cts": TOOL,
    "src/tools/card.tsx": `import { renderToString } from "../render";\n${toolFile("run: () => renderToString(<b>Hi</b>)")}`,
    "src/render.ts": "export const renderToString = (it) => `<${it.type}>${it.props.children}`;",
    "src/tools/refund/index.ts": 'export { default } from "./refund.ts";',
    "src/tools/refund/refund.ts": TOOL,
    "src/tools/helpers/index.ts": BROKEN,
    "src/tools/add.spec.ts": BROKEN,
    "src/tools/__tests__/add.ts": BROKEN,
  });
  model.script({ calls: [{ name: "card" }] }, "Done.");
  const { calls } = await new TestClient(server, { route: "/help", tools: { pick: {} } }).say("Go");
  expect(model.requests[0].tools.map(({ name }) => name)).toEqual(["add", "card", "refund", "client_pick"]);
  expect(calls[0].result).toBe("<b>Hi");
});

test("a tool imports a class with decorated fields, methods and parameters", async () => {
  const result = await resultOf("order", {
    "tsconfig.json": '{ "compilerOptions": { "experimentalDecorators": true } }',
    "src/order.ts": `export const seen: string[] = [];
      const Note = () => (_target: object, key?: string) => void seen.push(key ?? "class");
      const Fixed = (target: object, key: string) => void Object.defineProperty(target, key, { get: () => "fixed" });
      @Note()
      export class Order {
        @Note() id!: string;
        @Note() count: number = 2;
        @Fixed label?: string;
        #price = 3;
        @Note() total(@Note() tax: number) { return this.count * this.#price + tax; }
      }`,
    "src/line.ts": "const Note = () => {};class Line{@Note id!: string}",
    "src/tools/order.ts": `import "../line";
      import { Order, seen } from "../order";
      ${toolFile("run: () => [seen, new Order().label, new Order().total(1)].join()")}`,
  });
  expect(result).toBe("id,count,total,total,class,fixed,7");
});

const WINDOWS_1252 = (text: string) => Buffer.from(text, "latin1");
const PROMPT = agentFile({ systemPrompt: "Café" });

test.each([
  ["src/app/chat/index.ts", WINDOWS_1252(PROMPT)],
  ["src/app/help/index.mjs", WINDOWS_1252(PROMPT)],
  ["src/app/chat/index.ts", Buffer.from(`\uFEFF${PROMPT}`, "utf16le")],
  ["src/prompt.ts", WINDOWS_1252('export default "Café";')],
  [".env.local", Buffer.from("KEY=1", "utf16le")],
])("%s in another encoding is named", async (file, bytes) => {
  const files = {
    "src/prompt.ts": "",
    "src/tools/find.ts": `import "../prompt";\n${TOOL}`,
    [file]: bytes,
  };
  await expect(load(files)).rejects.toThrow(new RegExp(`: ${file} is in another encoding.*Save it as UTF-8`));
});

test(".env.local wins, references are expanded in any order, and a password keeps its dollars", async () => {
  const expected = {
    T_WHO: "local",
    T_URL: "postgres://local:pa$word$&@host/db",
    T_PASSWORD: "pa$word$&",
    T_SET: "$T_WHO from outside",
    T_FROM_SET: "$T_WHO from outside",
    T_DEFAULT: "fallback",
    T_ESCAPED: "${T_WHO}",
    T_COMMAND: "$(echo ran)",
    T_A: "ab",
  };
  for (const name of [...Object.keys(expected), "T_B"]) vi.stubEnv(name, undefined);
  vi.stubEnv("T_SET", expected.T_SET);
  onTestFinished(() => void vi.unstubAllEnvs());
  await load({
    ".env": [
      "T_URL=postgres://$T_WHO:${T_PASSWORD}@host/db",
      "T_WHO=shared",
      "T_PASSWORD=pa$word$&",
      "T_FROM_SET=${T_SET}",
      "T_DEFAULT=${T_UNSET:-fallback}",
      "T_ESCAPED=\\${T_WHO}",
      "T_COMMAND=$(echo ran)",
      "T_A=a${T_B}",
      "T_B=b${T_A}",
    ].join("\n"),
    ".env.local": "T_WHO=local\rT_SET=local",
  });
  expect(Object.fromEntries(Object.keys(expected).map((name) => [name, process.env[name]]))).toEqual(
    expected,
  );
});

test("b4 dev ignores a folder named .env, reloads on .env.local, and escapes what it logs", async () => {
  await using app = new TestApp({
    ".env/pyvenv.cfg": "home = /usr/bin",
    "src/app/chat/index.ts": replyingAgent(
      '(void Promise.reject(new Error("Boo\\x1b[2J\\u009b\\u202e")), process.env.REPLY ?? "unset")',
    ),
  });
  const server = await app.serve("dev");
  const from = server.output.length;
  app.write({ ".env.local": "REPLY=local" });
  await server.waitFor(/\.env\.local changed.*is ready at/s, from);

  const reply = await post(`${server.url}/agui/chat`, { threadId: "id\u009b\u202e", messages: [user("Hi")] });
  expect(reply.text).toBe("local");
  await server.waitFor(/Boo\\+u001b\[2J\\+u009b\\+u202e/);
  await server.waitFor(/id\\+u009b\\+u202e/);
  expect(server.stdout).not.toMatch(/[\u009b\u202e]/);
});

test.each([
  [
    { deny: { tool: ["refnud"] } },
    /^b4.config.ts: `permissions.deny.tool` names "refnud".*\(refund\).*B4_E3004]$/,
  ],
  [{ allow: { tool: ["Refund"] } }, /^b4.config.ts: `permissions.allow.tool` names "Refund"/],
  [{ allow: { clientTool: ["pick"] } }, /^b4.config.ts: `permissions.allow.clientTool` restricts nothing/],
])("the permissions %j stop the boot", async (permissions, message) => {
  const files = {
    "b4.config.ts": `export default ${JSON.stringify({ permissions })};`,
    "src/tools/refund.ts": TOOL,
  };
  await expect(load(files)).rejects.toThrow(message);
});
