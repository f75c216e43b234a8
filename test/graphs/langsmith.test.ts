import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test, vi } from "vitest";
import { Page } from "../support/agui.ts";
import { TestApp } from "../support/app.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { agentFile, HELPER_GRAPH_TOOL, LANGCHAIN_OPENAI } from "../support/sources.ts";

test("a run is one LangSmith trace, and a tool's graph joins it but not the thread", async () => {
  const spans = [];
  await using langSmith = createServer((request, response) => {
    void text(request).then((body) => spans.push(...(JSON.parse(body || "{}").post ?? [])));
    response.setHeader("connection", "close");
    request.on("end", () =>
      response.end(JSON.stringify({ batch_ingest_config: { use_multipart_endpoint: false } })),
    );
  });
  await once(langSmith.listen(0, "127.0.0.1"), "listening");
  await using model = await new OpenAiStandIn().start();
  await using app = new TestApp(
    { "src/app/chat/index.ts": agentFile({}, LANGCHAIN_OPENAI), "src/tools/delegate.ts": HELPER_GRAPH_TOOL },
    {
      ...model.env,
      LANGSMITH_TRACING: "true",
      LANGSMITH_ENDPOINT: `http://127.0.0.1:${langSmith.address().port}`,
      LANGSMITH_API_KEY: "test",
    },
  );
  const page = new Page(`${(await app.serve()).url}/agui/chat`, []);

  model.script({ calls: [{ name: "delegate", args: { ownSaver: false } }] });
  await page.say("Hi");
  expect(model.requests[1].messages.at(-1).content).toBe("The helper has 4 messages");
  expect(JSON.stringify(model.requests)).not.toContain("PRIVATE");

  const named = (name) => spans.filter((span) => span.name === name);
  await vi.waitUntil(() => named("ChatOpenAI").length === 2 && named("think").length === 1, 20_000);
  expect(new Set(spans.map((span) => span.trace_id)).size).toBe(1);
  expect(named("ChatOpenAI")[0].extra.metadata.thread_id).toBe(page.threadId);
});
