import { clientToolsMiddleware } from "@b4run/langchain";
import { Annotation, MessagesAnnotation } from "@langchain/langgraph";
import { createAgent, providerStrategy, toolStrategy } from "langchain";
import { expect, test } from "vitest";
import { z } from "zod";
import { result } from "../support/agui.ts";
import { inTurn, says, serve, useModel } from "./served.ts";

const { provider, model } = await useModel();
const Ticket = z.object({ priority: z.enum(["low", "high"]) }).meta({ title: "ticket" });
const HIGH = { priority: "high" };

test.each([
  ["by a tool", toolStrategy(Ticket), { calls: [{ name: "ticket", args: HIGH }] }],
  ["by the provider", providerStrategy(Ticket), { text: JSON.stringify(HIGH) }],
])("an agent's response, given %s, is the run's result", async (_name, responseFormat, reply) => {
  const { page, client, threadId } = await serve(createAgent({ model, responseFormat }));
  provider.script(reply, reply);
  expect((await page.say("It is on fire")).last.result).toEqual(HIGH);
  expect((await client.threads.getState(threadId)).values.structuredResponse).toEqual(HIGH);
  expect((await page.say("Still")).last.result).toEqual(HIGH);
});

test.each([
  ["a schema", Ticket],
  ["a strategy", toolStrategy(Ticket)],
])("with the middleware and %s, it comes after a park and one repair", async (_name, responseFormat) => {
  const agent = createAgent({ model, responseFormat, middleware: [clientToolsMiddleware()] });
  const app = await serve(agent, { hasPageTool: true });
  const wrong = { text: '{"priority":"now"}' };
  provider.script(
    { calls: [{ id: "a", name: "client_ask" }] },
    wrong,
    { text: JSON.stringify(HIGH) },
    wrong,
    wrong,
  );

  expect((await app.page.say("It is on fire")).last.result).toBeUndefined();
  expect((await app.page.send(result("a", "Yes"))).last.result).toEqual(HIGH);
  expect(provider.lastHistory.at(-1)).toMatch(/^user: .*priority/);
  expect(app.page.messages.at(-1).content).toBe(JSON.stringify(HIGH));
  expect(JSON.stringify(app.page.messages)).not.toContain("now");
  expect((await app.page.say("And this?")).code).toBe("invalid_output");
});

test("a StateGraph's channel of that name stays private", async () => {
  const state = Annotation.Root({ ...MessagesAnnotation.spec, structuredResponse: Annotation() });
  const { page } = await serve(
    inTurn({ say: () => ({ ...says("Hi"), structuredResponse: "SECRET" }) }, state).compile(),
  );
  expect(JSON.stringify((await page.say("Hi")).events)).not.toContain("SECRET");
});
