import { describe, expect, test } from "vitest";
import { clientTool, result } from "../support/agui.ts";
import { agentFile, LANGCHAIN_OPENAI } from "../support/sources.ts";
import { Fixture, IMAGE } from "./fixture.ts";

const b4 = new Fixture(
  { "src/app/langchain/index.ts": agentFile({}, LANGCHAIN_OPENAI) },
  { agui: { clientTools: ["/chat", "/langchain"] } },
);
const { model } = b4;

const LEFT_OUT = "[Left out: the model's provider refused this content.]";
const TOOLS = [clientTool("read")];
const CALL = { calls: [{ id: "call_read", name: "client_read" }] };
const badRequest = (message) => ({ error: { status: 400, message } });

/** The provider refuses every request that holds `text`. */
function refuse(text: string, refusal) {
  model.respondWith(({ messages }) =>
    JSON.stringify(messages).includes(text) ? refusal : { text: "Done." },
  );
}

describe.each(["chat", "langchain"])("on /%s", (route) => {
  describe.each([
    {
      name: "an attachment that a content filter rejects",
      content: [{ type: "text", text: "What is this?" }, IMAGE],
      trigger: "image_url",
      refusal: badRequest("The image was rejected by our safety system."),
    },
    {
      name: "a message that a content filter rejects",
      content: "Something rude",
      trigger: "rude",
      refusal: badRequest("The prompt triggered the content management policy."),
    },
    {
      name: "a message whose reply a content filter stops",
      content: "Something rude",
      trigger: "rude",
      refusal: { text: "Well, ", finish: "content_filter" },
    },
    {
      name: "too long a message",
      content: "endless ".repeat(1000),
      trigger: "endless",
      refusal: badRequest("This model's maximum context length is 512 tokens."),
    },
  ])("$name", ({ content, trigger, refusal }) => {
    test("is kept out of later requests, while the user still sees it", async () => {
      refuse(trigger, refusal);
      const page = b4.page([], route);
      await page.say("Hi");

      expect((await page.say(content)).code).toBe("model_error");
      expect((await page.say("Forget that")).text).toBe("Done.");

      expect(model.lastHistory).toEqual([
        "user: Hi",
        "assistant: Done.",
        `user: ${LEFT_OUT}`,
        "user: Forget that",
      ]);
      const said = (await b4.snapshot(page)).filter(({ role }) => role === "user");
      expect(said.map((message) => message.content)).toEqual(["Hi", content, "Forget that"]);
    });

    test("is sent again by a retry, and stays once the provider takes it", async () => {
      refuse(trigger, refusal);
      const page = b4.page([], route);
      expect((await page.say(content)).code).toBe("model_error");
      const [refused] = model.requests;

      model.script();
      expect((await page.run()).text).toBe("Done.");
      expect(model.requests).toEqual([refused]);

      await page.say("Thanks");
      expect(model.requests.at(-1).messages[0]).toEqual(refused.messages[0]);
    });
  });

  test("a refused tool result is resent by a retry, and left out once the user moves on", async () => {
    model.script(CALL);
    const page = b4.page(TOOLS, route);
    await page.say("Read the page");
    refuse("rude", badRequest("The prompt triggered the content management policy."));

    expect((await page.send(result("call_read", "Something rude"))).code).toBe("model_error");
    expect((await page.run()).code).toBe("model_error");
    expect(model.requests).toHaveLength(2);
    expect((await page.say("Forget that")).text).toBe("Done.");

    expect(model.lastHistory).toEqual([
      "user: Read the page",
      "assistant: client_read({})",
      `tool: ${LEFT_OUT}`,
      "user: Forget that",
    ]);
    expect((await b4.snapshot(page))[2]).toMatchObject({ role: "tool", content: "Something rude" });
  });

  test("a text-only model reads a note in place of an image result, and is asked with the image only once", async () => {
    model.script(CALL);
    const page = b4.page(TOOLS, route);
    await page.say("Read the page");
    refuse("image_url", badRequest("image_url is only supported by certain models."));
    const content = [{ type: "text", text: "A chart" }, IMAGE];

    expect((await page.send(result("call_read", content))).text).toBe("Done.");
    expect((await page.say("Thanks")).text).toBe("Done.");

    expect(model.requests).toHaveLength(3);
    expect(model.lastHistory[2]).toBe(
      "tool: A chart\n[Left out: image, which the model's provider refused.]",
    );
    expect((await b4.snapshot(page))[2].content).toEqual(content);
  });
});

test("a failure that is not the message's fault leaves the message in the history", async () => {
  model.script({ error: { status: 401 } });
  const page = b4.page();

  expect((await page.say("Hi")).code).toBe("model_error");
  await page.say("Hello?");

  expect(model.lastHistory).toEqual(["user: Hi", "user: Hello?"]);
});

test("a thread recovers when the provider begins to refuse an old turn", async () => {
  model.script();
  const page = b4.page();
  await page.say("Something rude");
  refuse("rude", badRequest("The prompt triggered the content management policy."));

  expect((await page.say("Hello")).code).toBe("model_error");

  expect((await page.say("Hello?")).text).toBe("Done.");
  expect(model.lastHistory.at(-1)).toBe("user: Hello?");
});
