import { TestClient } from "@b4run/testing";
import { expect, test } from "vitest";
import { TestApp } from "../support/app.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { recipe } from "./recipes.ts";

const NODE = { command: [process.execPath] };

test("the manual's Express server makes a round trip, and stops on SIGTERM", async () => {
  await using model = await new OpenAiStandIn().start();
  await using app = new TestApp(recipe("server.ts"), { ...model.env, PORT: "0" }, NODE);
  const server = app.spawn(["server.ts"]);
  const [, port] = await server.waitFor(/port: (\d+)/);

  model.script({ calls: [{ name: "today" }, { name: "client_city" }] });
  const tools = { city: { handler: () => "Oslo" } };
  const browser = new TestClient(`http://127.0.0.1:${port}/assistant`, { tools });
  expect((await browser.say("x".repeat(200_000))).text).toBe("Done.");
  expect(model.lastHistory.slice(-2)).toEqual([expect.stringMatching(/^tool: .* \d{4}$/), "tool: Oslo"]);
  expect(await server.stop()).toBe(0);
});

test("the manual's Fastify app answers, and closes b4 with itself", async () => {
  const main = `import { TestClient } from "@b4run/testing";
    import { app } from "./fastify.ts";
    const origin = await app.listen({ host: "127.0.0.1", port: 0 });
    console.log((await new TestClient(origin + "/assistant").say("Hi")).text);
    await app.close();`;
  await using model = await new OpenAiStandIn().start();
  await using app = new TestApp({ ...recipe("fastify.ts"), "main.mjs": main }, model.env, NODE);
  expect(await app.run(["main.mjs"])).toMatchObject({ code: 0, stdout: "Done.\n" });
});
