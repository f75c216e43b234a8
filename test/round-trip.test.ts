import { describe, expect, test } from "vitest";
import { clientTool, Page, result } from "./support/agui.ts";
import { TestApp } from "./support/app.ts";
import { OpenAiStandIn } from "./support/openai-stand-in.ts";
import {
  agentFile,
  configFile,
  createAgentFile,
  LANGCHAIN_OPENAI,
  OPENAI,
  stateGraphFile,
} from "./support/sources.ts";

const BRIEF = { systemPrompt: "Be brief." };

describe.each([
  ["the direct adapter", agentFile(BRIEF, OPENAI)],
  ["a LangChain model", agentFile(BRIEF, LANGCHAIN_OPENAI)],
  ["an agent from createAgent", createAgentFile(BRIEF)],
  ["a StateGraph", stateGraphFile(BRIEF)],
])("b4 dev with %s", (_name, routeSource) => {
  test("a browser's tool is answered after the server was killed between call and answer", async () => {
    await using model = await new OpenAiStandIn().start();
    await using app = new TestApp(
      {
        "b4.config.ts": configFile({ server: { agui: { clientTools: ["/chat"] } } }),
        "src/app/chat/index.ts": routeSource,
      },
      model.env,
    );
    model.script(
      { calls: [{ id: "call_zone", name: "client_get_time_zone" }] },
      { text: ["It is ", "Paris."] },
    );

    const first = await app.serve("dev");
    const page = new Page(`${first.url}/agui/chat`, [clientTool("get_time_zone")]);
    const asked = await page.say("What is my time zone?");
    expect(asked.types).toEqual([
      "RUN_STARTED",
      "TOOL_CALL_START",
      "TOOL_CALL_ARGS",
      "TOOL_CALL_END",
      "RUN_FINISHED",
    ]);
    expect(asked.calls).toEqual([{ id: "call_zone", name: "get_time_zone", args: {} }]);
    expect(asked.last.outcome).toEqual({ type: "success", pendingToolCallIds: ["call_zone"] });

    await first.crash();
    page.agent.url = `${(await app.serve("dev")).url}/agui/chat`;

    const answered = await page.send(result("call_zone", "Europe/Paris"));
    expect(answered.text).toBe("It is Paris.");
    expect(answered.last.usage).toEqual([
      { provider: "openai", model: "test-model", inputTokens: 7, outputTokens: 3, totalTokens: 10 },
    ]);
    expect(model.lastHistory).toEqual([
      "system: Be brief.",
      "user: What is my time zone?",
      "assistant: client_get_time_zone({})",
      "tool: Europe/Paris",
    ]);
    expect(page.messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "assistant"]);
    expect(model.violations).toEqual([]);
  });
});

test("b4 dev with a subagent: its call to the browser is answered after the server was killed", async () => {
  await using model = await new OpenAiStandIn().start();
  await using app = new TestApp(
    {
      "b4.config.ts": configFile({ server: { agui: { clientTools: ["/chat"] } } }),
      "src/app/chat/index.ts": agentFile({ subagents: { clock: "/clock" } }),
      "src/app/clock/index.ts": agentFile({ ...BRIEF, expose: false }),
    },
    model.env,
  );
  model.script(
    { calls: [{ name: "clock", args: { task: "Find the time zone" } }] },
    { calls: [{ name: "client_get_time_zone" }] },
    { text: "Paris." },
    { text: "It is Paris." },
  );

  const first = await app.serve("dev");
  const page = new Page(`${first.url}/agui/chat`, [clientTool("get_time_zone")]);
  const { calls, pending } = await page.say("What is my time zone?");
  expect(calls.map(({ name }) => name)).toEqual(["clock", "get_time_zone"]);
  expect(pending).toEqual([calls[1].id]);

  await first.crash();
  page.agent.url = `${(await app.serve("dev")).url}/agui/chat`;

  const answered = await page.send(result(pending[0], "Europe/Paris"));
  expect(answered.last.usage).toMatchObject([{ inputTokens: 14, outputTokens: 6 }]);
  expect(page.messages.at(-1).content).toBe("It is Paris.");
  expect(JSON.stringify(model.requests[2])).toMatch(/Be brief.*Find the time zone.*Europe\/Paris/);
  expect(model.lastHistory).toEqual([
    "user: What is my time zone?",
    'assistant: clock({"task":"Find the time zone"})',
    "tool: Paris.",
  ]);
  expect(model.violations).toEqual([]);
});
