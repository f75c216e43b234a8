import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { clientTool, Page, post, result, user } from "../support/agui.ts";
import { TestApp, type TestServer } from "../support/app.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { postgres } from "../support/postgres.ts";
import { agentFile, configFile } from "../support/sources.ts";

const statusOf = async ({ url }: TestServer, path: string) => (await fetch(`${url}${path}`)).status;

describe("two replicas with B4_DATABASE_URL", () => {
  const model = new OpenAiStandIn();
  let url: URL;
  let app: TestApp;
  let one: TestServer;
  let two: TestServer;

  beforeAll(async () => {
    await model.start();
    url = new URL(await postgres.createDatabase());
    url.password ||= "SECRET";
    app = new TestApp(
      {
        "b4.config.ts": configFile({ server: { agui: { clientTools: ["/chat"] } } }),
        "src/app/chat/index.ts": agentFile(),
      },
      { ...model.env, B4_DATABASE_URL: url.href },
    );
    [one, two] = await Promise.all([app.serve(), app.serve()]);
  });
  afterAll(async () => {
    await app[Symbol.asyncDispose]();
    await model[Symbol.asyncDispose]();
  });

  async function parkedOn({ url: server }: TestServer) {
    model.script({ calls: [{ id: "a", name: "client_ask" }] });
    const page = new Page(`${server}/agui/chat`, [clientTool("ask")]);
    expect((await page.say("Hi")).pending).toEqual(["a"]);
    return page;
  }

  test("one takes the answer to a call that the other made", async () => {
    const page = await parkedOn(one);
    page.agent.url = `${two.url}/agui/chat`;
    expect((await page.send(result("a", "42"))).text).toBe("Done.");
    expect(model.lastHistory).toEqual(["user: Hi", "assistant: client_ask({})", "tool: 42"]);
  });

  test("one follows and cancels a run that is going on in the other", async () => {
    model.script({ text: "Once upon", hold: new Promise(() => {}) });
    const input = { threadId: "story", runId: "r", messages: [user("Hi")] };
    const running = post(`${one.url}/agui/chat`, input);
    await expect.poll(() => model.requests).toHaveLength(1);

    const following = await fetch(`${two.url}/threads/story/runs/r/stream`);
    const cancel = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
    expect((await fetch(`${two.url}/threads/story/cancel`, cancel)).ok).toBe(true);
    expect((await running).last.outcome).toEqual({ type: "cancelled" });
    expect(await following.text()).toContain("Once upon");
  });

  test("while the database is down they refuse with 503, and afterwards carry on without a restart", async () => {
    const { threadId } = await parkedOn(one);
    const answer = () => post(`${two.url}/agui/chat`, { threadId, messages: [result("a", "42")] });

    await postgres.stop();
    const refused = await answer();
    const health = [await statusOf(one, "/readyz"), await statusOf(one, "/healthz")];
    const boot = await app.run(["start", "--port", "0"]);
    await postgres.start();

    expect(refused).toMatchObject({ status: 503, code: "storage_unavailable" });
    expect(health).toEqual([503, 200]);
    expect(boot.code).toBe(1);
    expect(boot.output).toMatch(/^B4_DATABASE_URL is unusable. Cannot open the Postgres database: .+\n$/);
    for (const server of [one, two]) await expect.poll(() => statusOf(server, "/readyz")).toBe(200);
    expect((await answer()).text).toBe("Done.");
    expect(model.lastHistory.at(-1)).toBe("tool: 42");
    expect([refused.body, boot.output, one.output, two.output].join()).not.toContain(url.password);
  });
});
