import { expect, test } from "vitest";
import { TestApp } from "../support/app.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { agentFile } from "../support/sources.ts";

const READY = { calls: [{ name: "report_ready", args: { word: "ready" } }] };
const BY_MODEL = {
  good: READY,
  chatty: { text: "ready" },
  broke: { error: { status: 402, message: "Insufficient Balance \u001B[31m" } },
};

test("b4 check calls no model unless asked, and then each one once", async () => {
  await using model = await new OpenAiStandIn().start();
  model.respondWith(() => READY);
  await using app = new TestApp(
    { "src/app/a/index.ts": agentFile(), "src/app/b/index.ts": agentFile() },
    model.env,
  );
  expect(await app.run(["check"])).toMatchObject({
    code: 0,
    stdout: "No problems in 2 routes. Sign-in is off, so the app is served to this machine only.\n",
  });
  expect(model.requests).toEqual([]);

  const { code, stdout } = await app.run(["check", "--models"]);
  expect([code, model.requests.length]).toEqual([0, 1]);
  expect(stdout).toMatch(/^openai:test-model +yes +yes +yes$/m);
});

test("b4 check --models says what is wrong with each model of a list, and names a missing key", async () => {
  await using model = await new OpenAiStandIn().start();
  model.respondWith((body) => BY_MODEL[body.model]);
  const list = '["openai:good", "openai:chatty", "openai:broke", "anthropic:claude-test"]';
  await using app = new TestApp({ "src/app/chat/index.ts": agentFile({}, list) }, model.env);

  const { code, stdout } = await app.run(["check", "--models", "--json"]);
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    problems: [{ code: "B4_E4002", message: expect.stringContaining("ANTHROPIC_API_KEY") }],
    models: [
      { model: "openai:good", ok: true, callsTools: true, reportsUsage: true, notes: [] },
      { model: "openai:chatty", ok: false, notes: ["It answered, but did not call the tool."] },
      {
        model: "openai:broke",
        ok: false,
        notes: [expect.stringContaining("(billing)"), expect.stringContaining("Insufficient Balance")],
      },
    ],
  });
  const text = (await app.run(["check", "--models"])).stdout;
  expect(text).toMatch(/^openai:broke: HTTP 402.*Insufficient Balance/m);
  expect(text).toMatch(/3 problems\.\n$/);
});
