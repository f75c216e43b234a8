import { TestClient } from "@b4run/testing";
import { expect, test } from "vitest";
import { AnthropicStandIn } from "../support/anthropic-stand-in.ts";
import { copyExample } from "../support/example.ts";
import { GeminiStandIn } from "../support/gemini-stand-in.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";

test("with no key, the example's labelled demo model asks the browser for its time zone", async () => {
  await using app = copyExample();
  const server = await app.serve("dev");
  expect(server.output).toContain("scripted demo model");

  expect((await new TestClient(server.url).say("What is my time zone?")).text).toContain(
    "Offer me a client tool named get_time_zone",
  );

  const page = new TestClient(server.url, { tools: { get_time_zone: {} } });
  for (const zone of ["Europe/Paris", "Asia/Tokyo"]) {
    const { calls } = await page.say("What is my time zone?");
    expect(calls).toMatchObject([{ name: "get_time_zone" }]);
    expect((await page.answer(calls[0].id, zone)).text).toBe(
      `[Scripted demo model] Your time zone is ${zone}.`,
    );
  }
  const { pending } = await page.say("Plan a delivery");
  expect((await page.answer(pending[0].id, "Asia/Tokyo")).text).toMatch(/My subagent.*is Asia\/Tokyo/);
  expect((await page.say("Tell me a joke")).text).toContain("I only follow a script");
});

test("with a key, the example uses the provider's model and its own server tool", async () => {
  await using model = await new OpenAiStandIn().start();
  await using app = copyExample(model.env);
  const server = await app.serve();
  model.script({
    calls: ["Europe/Paris", "Nowhere"].map((timeZone) => ({ name: "current_time", args: { timeZone } })),
  });

  expect((await new TestClient(server.url).say("What time is it?")).text).toBe("Done.");
  expect(model.lastHistory.slice(-2)).toEqual([
    expect.stringMatching(/\d\d:\d\d$/),
    expect.stringContaining("not an IANA time zone"),
  ]);
});

test.each([
  ["Anthropic", AnthropicStandIn],
  ["Google", GeminiStandIn],
])("with only a key for %s, the example uses that provider", async (_, Provider) => {
  await using model = await new Provider().start();
  await using app = copyExample(model.env);
  const server = await app.serve();

  expect((await new TestClient(server.url).say("Hello")).text).toBe("Done.");
});
