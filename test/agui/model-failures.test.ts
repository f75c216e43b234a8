import { describe, expect, onTestFinished, test } from "vitest";
import { result } from "../support/agui.ts";
import { configFile } from "../support/sources.ts";
import { ADAPTERS, adapterRoutes, asks, useApp } from "./harness.ts";

const b4 = useApp({
  "b4.config.ts": configFile({ server: { agui: { clientTools: ["/chat", "/langchain"] } } }),
  ...adapterRoutes(),
  ...adapterRoutes({ modelTimeoutMs: 300 }, "impatient/"),
});
const { model } = b4;
const failure = (status, message = "") => ({
  error: { status, message: `SECRET sk-test-key ${message}`, headers: { "retry-after": "0" } },
});

describe.each(ADAPTERS)("with %s", (_name, route) => {
  test("a rate limit and a server error are retried unseen", async () => {
    model.script(failure(429), failure(503));
    expect((await b4.thread(route).say("Hi")).text).toBe("Done.");
    expect(model.requests).toHaveLength(3);
  });

  test.each([
    ["auth", failure(401), 1],
    ["context length", failure(400, "This model's maximum context length is 8192 tokens"), 1],
    ["rate limit", failure(429), 3],
    ["provider", failure(500), 3],
  ])(
    "the client learns the kind of a failure (%s), the log its status, and neither the provider's words",
    async (kind, reply, attempts) => {
      const thread = b4.thread(route);
      model.respondWith(() => reply);
      const failed = await thread.say("Hi");
      expect(failed.last).toMatchObject({
        type: "RUN_ERROR",
        code: "model_error",
        message: expect.stringContaining(kind),
      });
      expect(failed.body).not.toMatch(/SECRET|sk-test|node_modules/);
      expect(model.requests).toHaveLength(attempts);
      const logs = await b4.logsAfter(1, thread.threadId);
      expect(logs.at(-1).err).toMatchObject({ status: reply.error.status });
      expect(JSON.stringify(logs)).not.toContain("SECRET");

      model.script();
      expect((await thread.say("Hello?")).text).toBe("Done.");
    },
  );

  test("a model that falls silent times out", async () => {
    const { promise: hold, resolve: release } = Promise.withResolvers();
    onTestFinished(release);
    model.respondWith(() => ({ hold }));
    const failed = await b4.thread(`impatient/${route}`, []).say("Hi");
    expect(failed.last).toMatchObject({ code: "model_error", message: expect.stringContaining("timeout") });
  });

  test("a stream that is cut off is not retried, and none of its calls reaches the client", async () => {
    const thread = b4.thread(route);
    model.script({ text: "So far", ...asks("a"), finish: null });
    expect(await thread.say("Hi")).toMatchObject({ text: "So far", calls: [], code: "model_error" });
    expect(model.requests).toHaveLength(1);
    expect((await thread.say("Hello?")).text).toBe("Done.");
  });

  test.each([
    ["failed", failure(401)],
    ["was cut off", { text: "So far", finish: null }],
  ])(
    "when the model call after an answer %s, running again retries it with the first answer",
    async (_kind, reply) => {
      const thread = await b4.parked(["a"], route);
      model.script(reply);
      expect((await thread.send(result("a", "42"))).code).toBe("model_error");
      expect((await thread.send(result("a", "another"))).text).toBe("Done.");
      expect(model.lastHistory.slice(0, 3)).toEqual(["user: Hi", "assistant: client_ask({})", "tool: 42"]);
      expect(model.requests).toHaveLength(2);
    },
  );

  test("AG-UI's client can retry a cut-off reply to an answer, and ends with the reply last", async () => {
    const page = b4.page(route);
    model.script(asks("a"), { text: "So far", finish: null });
    await page.say("Hi");
    expect((await page.send(result("a", "42"))).code).toBe("model_error");
    expect((await page.run()).text).toBe("Done.");
    expect(page.messages.at(-1).content).toBe("Done.");
  });
});
