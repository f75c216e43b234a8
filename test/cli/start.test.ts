import { expect, test } from "vitest";
import { post, user } from "../support/agui.ts";
import { TestApp } from "../support/app.ts";
import { OpenAiStandIn } from "../support/openai-stand-in.ts";
import { CHAT, isServing } from "./support.ts";

test("b4 start logs JSON, and on SIGTERM closes its port but lets the run in flight finish", async () => {
  await using model = await new OpenAiStandIn().start();
  await using app = new TestApp(CHAT, model.env);
  const server = await app.serve("start");
  const hold = Promise.withResolvers();
  model.script({ text: "Finished in time.", hold: hold.promise });
  const running = post(`${server.url}/agui/chat`, { threadId: "one\ntwo", messages: [user("Hi")] });
  await expect.poll(() => model.requests).toHaveLength(1);

  const stopped = server.stop();
  await expect.poll(() => isServing(server.url)).toBe(false);
  hold.resolve(undefined);

  expect(await running).toMatchObject({ text: "Finished in time.", last: { outcome: { type: "success" } } });
  expect(await stopped).toBe(0);
  expect(
    server.output
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { msg: "Listening", url: server.url, routes: ["/chat"] },
    { msg: expect.stringContaining("Shutting down") },
    { msg: "Run finished", threadId: "one\\u000atwo", outcome: "success" },
  ]);
  expect(server.output).not.toContain(model.env.OPENAI_API_KEY);
});
