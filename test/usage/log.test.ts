import { agent, tool } from "@b4run/sdk";
import { trace } from "@opentelemetry/api";
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";
import { expect, onTestFinished, test } from "vitest";
import { modelOf, serve } from "./app.ts";

const calling = (run) => ({
  agent: agent({ model: modelOf({ calls: ["lookup"] }) }),
  tools: { lookup: tool({ description: "Looks up", run }) },
});

test("a run's log line and each of its spans name the principal and the tenant, and no other claim", async () => {
  const exporter = new InMemorySpanExporter();
  trace.setGlobalTracerProvider(
    new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }),
  );
  onTestFinished(() => trace.disable());
  const authenticate = () => ({ id: "ann", org: "acme", token: "PRIVATE" });
  const { say, log } = await serve({ route: calling(() => "found"), authenticate });
  await say("Hi");

  const spans = () => exporter.getFinishedSpans().map(({ name, attributes }) => ({ name, attributes }));
  const attributes = { "enduser.id": "ann", "b4.tenant.id": "acme" };
  await expect
    .poll(spans)
    .toMatchObject(
      ["chat", "execute_tool lookup", "chat", "invoke_agent /chat"].map((name) => ({ name, attributes })),
    );
  expect(log).toMatchObject([{ message: "Run finished", principalId: "ann", tenantId: "acme" }]);
  expect(JSON.stringify([log, spans()])).not.toContain("PRIVATE");
});

test("an error whose parts point at each other is logged with each part once", async () => {
  const parts = Array.from({ length: 4 }, (_, index) => ({ name: `part ${index}` }));
  for (const part of parts) Object.assign(part, parts);
  const { say, log } = await serve({
    route: calling(() => Promise.reject(Object.assign(new Error("Oops"), { parts }))),
  });
  await say("Hi");
  expect(
    JSON.stringify(log)
      .match(/part \d/g)
      .toSorted(),
  ).toEqual(parts.map(({ name }) => name));
});
