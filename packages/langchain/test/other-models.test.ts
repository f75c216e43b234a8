import { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { AIMessage } from "@langchain/core/messages";
import { expect, test } from "vitest";
import { chatClient } from "../dist/index.js";
import { resolveLangChainModel } from "../dist/models/resolve-model.js";

/** A model of the given LangChain type that does not stream, and remembers what it was sent. */
class RecordingModel extends BaseChatModel {
  messages = [];
  tools = [];

  constructor(readonly type: string) {
    super({});
  }

  _llmType() {
    return this.type;
  }

  bindTools(tools) {
    this.tools = tools;
    return this;
  }

  async _generate(messages) {
    this.messages = messages;
    const message = new AIMessage({
      content: "Hi.",
      tool_calls: [{ id: "a", name: "look", args: { n: 1 } }],
    });
    return { generations: [{ text: "Hi.", message }] };
  }
}

async function send(type: string) {
  const model = new RecordingModel(type);
  const response = await chatClient(model).complete(
    {
      messages: [
        {
          role: "assistant",
          content: "",
          toolCalls: [{ id: "functions.look:0", name: "look", arguments: "{}" }],
        },
        { role: "tool", toolCallId: "functions.look:0", content: "42" },
        { role: "user", content: "And now?" },
      ],
    },
    { signal: new AbortController().signal },
  );
  const [, call, result] = model.messages;
  expect(result.tool_call_id).toBe(call.tool_calls[0].id);
  return {
    response,
    id: result.tool_call_id,
    tools: model.tools,
    roles: model.messages.map((it) => it.type),
  };
}

test("a model of an unknown kind gets plain ids and a user's message first, and its reply is read", async () => {
  const { response, id, roles } = await send("home-made");
  expect(id).toMatch(/^\w{1,40}$/);
  expect(roles).toEqual(["human", "ai", "tool", "human"]);
  expect(response.message).toEqual({
    role: "assistant",
    content: "Hi.",
    toolCalls: [{ id: "a", name: "look", arguments: '{"n":1}' }],
  });
});

test("Mistral gets ids of nine characters, and no user message straight after a result", async () => {
  const { id, roles } = await send("mistral_ai");
  expect(id).toMatch(/^[a-zA-Z0-9]{9}$/);
  expect(roles).toEqual(["human", "ai", "tool", "ai", "human"]);
});

test("Bedrock gets a declared tool whenever the history has calls", async () => {
  expect((await send("chat_bedrock_converse")).tools).toHaveLength(1);
});

test.each([
  ["anthropic:claude", {}, "ANTHROPIC_API_KEY is not set"],
  ["google:gemini", { GOOGLE_API_KEY: " " }, "GOOGLE_API_KEY is not set"],
  [
    "google:gemini",
    { GEMINI_API_KEY: "key", GOOGLE_BASE_URL: "localhost:1" },
    "GOOGLE_BASE_URL must be an http",
  ],
  ["anthropic:claude", { ANTHROPIC_API_KEY: "“key”" }, "ANTHROPIC_API_KEY holds a character"],
])("%s with %j says what to set", async (model, env, message) => {
  await expect(resolveLangChainModel(model).connect(env)).rejects.toMatchObject({
    name: "ConfigError",
    message: expect.stringContaining(message),
  });
});
