import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { ADAPTERS } from "./adapters.ts";
import { PROVIDERS } from "./providers.ts";

afterAll(() => Promise.all(Object.values(PROVIDERS).map(({ standIn }) => standIn[Symbol.asyncDispose]())));

const NAMES = {
  "openai-chat": "`openai:`, Chat Completions",
  "openai-responses": "`openai:`, Responses",
  "openai-gemini": "`openai:`, Gemini",
  "openai-mistral": "`openai:`, Mistral",
  "openai-deepseek": "`openai:`, DeepSeek",
  "openai-openrouter": "`openai:`, OpenRouter",
  "openai-groq": "`openai:`, Groq",
  anthropic: "`anthropic:`",
  google: "`google:`",
  "langchain-chat": "`ChatOpenAI`, Chat Completions",
  "langchain-responses": "`ChatOpenAI`, Responses",
  "langchain-gemini-chat": "`ChatOpenAI`, Gemini",
  "ai-sdk-chat": "`@ai-sdk/openai`, Chat Completions",
  "ai-sdk-responses": "`@ai-sdk/openai`, Responses",
  "ai-sdk-bedrock": "`@ai-sdk/amazon-bedrock`",
};

function rowOf({ route, notes, ...flags }) {
  const attachments = ["text", "image", "pdf"].filter((kind) => !notes.includes(kind));
  const gaps = [
    flags.hidesKeepAlives && "no pings",
    flags.hidesStreamErrors && "one in a stream reads as a cut",
  ];
  return [
    NAMES[route] ?? `\`${route.replace("ai-sdk-", "@ai-sdk/")}\``,
    "yes",
    flags.dropsReasoning ? "not shown" : "yes",
    "yes",
    "yes",
    "yes",
    attachments.join(", ").replace("pdf", "PDF"),
    flags.dropsReasoningTokens ? "no reasoning count" : "yes",
    ["yes", ...gaps.filter(Boolean)].join("; "),
  ];
}

test("the manual's table has each adapter of the suite, with the exceptions that the suite asserts", () => {
  const manual = readFileSync(new URL("../../docs/models.md", import.meta.url), "utf8");
  const lines = manual.slice(manual.indexOf("## What is tested")).match(/^\| `.*/gm);
  expect(
    lines.map((line) =>
      line
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim()),
    ),
  ).toEqual(ADAPTERS.map(rowOf));
});
