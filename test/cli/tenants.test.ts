import { join } from "node:path";
import { loadApp } from "@b4run/cli/testing";
import { sqliteStorage } from "@b4run/sqlite-storage";
import { TestClient } from "@b4run/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { TestApp } from "../support/app.ts";
import { replyingAgent } from "./support.ts";

const SIGN_IN = `(request) => ({ id: request.headers.get("x-user"), org: request.headers.get("x-org") })`;
const AUTH = `export default ${SIGN_IN};\n`;
const ROUTE = { "src/app/chat/index.ts": replyingAgent('"Hello"') };
const OPEN_POLICY = { "src/thread-access.ts": "export default () => true;" };
const as = (id, org) => ({ "x-user": id, "x-org": org });

describe("the named exports of src/auth.ts", () => {
  test.each([
    ["src/auth.ts", `${AUTH}export const tenantOf = ({ org }) => org;`],
    ["src/auth.cjs", `module.exports = Object.assign(${SIGN_IN}, { tenantOf: ({ org }) => org });`],
  ])("tenantOf in %s walls tenants off", async (file, source) => {
    await using app = new TestApp({ ...ROUTE, ...OPEN_POLICY, [file]: source });
    const b4 = await loadApp({ root: app.dir });
    const ada = new TestClient(b4, { headers: as("ada", "acme") });
    await ada.say("Hi");
    const statusFor = async (headers) => (await b4.request(`/threads/${ada.threadId}`, { headers })).status;
    expect([await statusFor(as("bob", "acme")), await statusFor(as("bob", "zeta"))]).toEqual([200, 404]);
    await b4.close();
  });

  test("one that is misspelt, misplaced or no function stops the boot", async () => {
    const near = [
      "tenantof",
      "tenant_of",
      "tennantOf",
      "tneatnOf",
      "getTenantId",
      "tenantFor",
      "restoreUser",
    ];
    await using app = new TestApp({
      ...ROUTE,
      "src/auth.ts": AUTH + near.map((name) => `export const ${name} = () => "a";`).join("\n"),
      "src/thread-access.ts": 'export default () => true; export const tenantOf = () => "a";',
    });
    const { message } = await loadApp({ root: app.dir }).catch((error) => error);
    for (const name of near) expect(message).toContain(`src/auth.ts: The export \`${name}\` looks like`);
    expect(message).toContain("src/thread-access.ts: The export `tenantOf` looks like");

    await using other = new TestApp({
      ...ROUTE,
      "src/auth.ts": `${AUTH}export const tenantOf = undefined, restore = {};`,
    });
    const { code, stdout } = await other.run(["check"]);
    expect(stdout).toMatch(/`tenantOf` is not a function.*B4_E4003.*\n.*`restore` is not a function/);
    expect(code).toBe(1);
  });

  test("other exports are left alone", async () => {
    const source = `${AUTH}export const tenants = {}, store = () => 1, signToken = () => 1, isTenantAdmin = () => 1;`;
    await using app = new TestApp({ ...ROUTE, "src/auth.ts": source });
    await expect((await loadApp({ root: app.dir })).close()).resolves.toBeUndefined();
  });
});

describe("an operator's commands", () => {
  const app = new TestApp({ ...ROUTE, "src/auth.ts": `${AUTH}export const tenantOf = ({ org }) => org;` });
  const threads = {};
  let b4;
  const run = (line) => app.run(line.split(" "));
  const cells = (table) =>
    table
      .trim()
      .split("\n")
      .map((line) => line.split(/ {2,}/));

  beforeAll(async () => {
    const usage = { inputTokens: 10, outputTokens: 2 };
    const model = { complete: async () => ({ message: { role: "assistant", content: "Hello" }, usage }) };
    b4 = await loadApp({ root: app.dir, model, storage: sqliteStorage({ dir: join(app.dir, ".b4") }) });
    for (const [id, org] of [
      ["ada", "acme"],
      ["bob", "acme"],
      ["ada", "zeta"],
    ]) {
      const client = new TestClient(b4, { headers: as(id, org) });
      await client.say("Hi");
      threads[`${id}@${org}`] = client.threadId;
    }
  });
  afterAll(async () => {
    await b4.close();
    await app[Symbol.asyncDispose]();
  });

  test("b4 usage prints what b4.usage returns, or a table", async () => {
    const [json, table, past] = await Promise.all(
      ["--by tenant --since 2020-01-01 --json", "--by tenant,principal", "--by model --until 2020-01-01"].map(
        async (flags) => (await run(`usage ${flags}`)).stdout,
      ),
    );
    const acme = { group: "acme", calls: 2, inputTokens: 20, outputTokens: 4, cachedInputTokens: 0 };
    expect(JSON.parse(json)).toEqual([acme, expect.objectContaining({ group: "zeta", calls: 1 })]);
    expect(JSON.parse(json)).toEqual(await b4.usage({ by: "tenant" }));
    expect(cells(table).slice(0, 2)).toEqual([
      ["TENANT", "PRINCIPAL", "CALLS", "INPUT", "OUTPUT", "CACHED INPUT", "ESTIMATED CALLS"],
      ["acme", "ada", "1", "10", "2", "0", "0"],
    ]);
    expect(past).toBe("There is no usage.\n");
  });

  test("b4 threads shows tenants, authors and a pause", async () => {
    const id = threads["bob@acme"];
    await b4.pause(id);
    await b4.append(id, { author: "Grace", content: "I will help." });
    const [list, shown] = await Promise.all([run("threads list --tenant acme"), run(`threads show ${id}`)]);
    expect(cells(list.stdout).map((row) => row.slice(1, 3))).toEqual([
      ["TENANT", "OWNER"],
      ["acme", "bob"],
      ["acme", "ada"],
    ]);
    expect(shown.stdout).toMatch(/Tenant +acme\n[^]*Status +paused\n[^]*assistant \(Grace\): I will help\./);
  });

  test.each([
    ["usage --by tenant,plan", /^--by takes one or more of .*, not "plan"/],
    ["usage --by tenant --since 2026-02-30", /--since: expected a date such as/],
    ["erase", /^Say whose data/],
    ["erase --tenant acme --principal ", /^--principal is empty/],
    ["erase --tenant acme --tenant zeta", /only once/],
    ["erase --principal ada", /^2 tenants have/],
  ])("b4 %s is refused with its cause, and erases nothing", async (line, cause) => {
    const { code, output } = await run(line);
    expect(output).toMatch(cause);
    expect(output).not.toContain("    at ");
    expect(code).toBe(1);
    expect((await b4.export({ tenantId: "acme" })).threads).toHaveLength(2);
  });

  test("b4 erase removes one tenant's principal, or a whole tenant", async () => {
    const left = async (tenantId) => (await b4.export({ tenantId })).threads.length;
    const { stdout } = await run("erase --principal ada --tenant acme --json");
    expect(JSON.parse(stdout)).toMatchObject({ threads: 1 });
    expect([await left("acme"), await left("zeta")]).toEqual([1, 1]);

    expect(cells((await run("erase --tenant zeta")).stdout)).toContainEqual(["threads", "1"]);
    expect([await left("acme"), await left("zeta")]).toEqual([1, 0]);
  });
});
