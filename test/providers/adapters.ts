// Every way to reach a provider. The conformance suite runs each of its tests on each row.

import { afterAll, afterEach, assert, beforeAll } from "vitest";
import { clientTool, Page } from "../support/agui.ts";
import { TestApp } from "../support/app.ts";
import { configFile, toolFile } from "../support/sources.ts";
import { PROVIDERS } from "./providers.ts";

/** The source text of a model, given its name and its stand-in's address. */
type Source = (name: string, url: string) => string;

const named =
  (prefix: string): Source =>
  (name) =>
    `"${prefix}:${name}"`;
const builtIn =
  (options = ""): Source =>
  (name, url) =>
    `openai("${name}", { apiKey: "test", baseUrl: "${url}/v1", ${options} })`;
const chatOpenAi =
  (options = ""): Source =>
  (name, url) =>
    `new (await import("@langchain/openai")).ChatOpenAI({ model: "${name}", configuration: { baseURL: "${url}/v1" }, ${options} })`;
const aiSdk =
  (module: string, factory: string, { path = "/v1", method = "languageModel", options = "" } = {}): Source =>
  (name, url) =>
    `(await import("${module}")).${factory}({ apiKey: "test", baseURL: "${url}${path}", ${options} }).${method}("${name}")`;

const STATELESS_RESPONSES =
  'useResponsesApi: true, zdrEnabled: true, modelKwargs: { include: ["reasoning.encrypted_content"] }';

/** Where an adapter falls short. The suite asserts what happens instead. */
interface Exceptions {
  /** Attachments that become a note. */
  notes?: ("image" | "pdf")[];
  /** The library drops the provider's readable reasoning. */
  dropsReasoning?: boolean;
  /** The library drops the count of reasoning tokens. */
  dropsReasoningTokens?: boolean;
  /** The library drops `topP` beside a temperature. */
  dropsTopP?: boolean;
  /** The library drops `reasoningEffort`. */
  dropsEffort?: boolean;
  /** The library drops an error inside a stream, which then passes as cut. */
  hidesStreamErrors?: boolean;
  /** Of an error inside a stream the library keeps only the message, so a malformed call has no name. */
  dropsStreamErrorFields?: boolean;
  /** The library hides the provider's signs of life, so a long think is a timeout. */
  hidesKeepAlives?: boolean;
}

const row = (
  route: string,
  provider: keyof typeof PROVIDERS,
  source: Source,
  exceptions: Exceptions = {},
) => ({
  route,
  source,
  ...PROVIDERS[provider],
  model: PROVIDERS[provider].standIn,
  notes: [],
  ...exceptions,
});

export const ADAPTERS = [
  row("openai-chat", "chat", named("openai")),
  row("openai-responses", "responses", builtIn('api: "responses"')),
  row("openai-gemini", "geminiChat", builtIn(), { notes: ["pdf"] }),
  row("openai-mistral", "mistral", builtIn(), { notes: ["pdf"] }),
  row("openai-deepseek", "deepseek", builtIn(), { notes: ["image", "pdf"] }),
  row("openai-openrouter", "openrouter", builtIn()),
  row("openai-groq", "groq", builtIn(), { notes: ["pdf"] }),
  row("anthropic", "anthropic", named("anthropic"), { dropsReasoningTokens: true, hidesKeepAlives: true }),
  row("google", "gemini", named("google"), { hidesStreamErrors: true }),
  row("langchain-chat", "chat", chatOpenAi(), { hidesKeepAlives: true }),
  row("langchain-responses", "responses", chatOpenAi(STATELESS_RESPONSES), { hidesKeepAlives: true }),
  row("langchain-gemini-chat", "geminiChat", chatOpenAi(), {
    notes: ["pdf"],
    dropsEffort: true,
    hidesKeepAlives: true,
  }),
  row(
    "ai-sdk-chat",
    "chat",
    aiSdk(import.meta.resolve("@ai-sdk/openai"), "createOpenAI", { method: "chat" }),
    {
      dropsReasoning: true,
      hidesKeepAlives: true,
    },
  ),
  row("ai-sdk-responses", "responses", aiSdk(import.meta.resolve("@ai-sdk/openai"), "createOpenAI"), {
    hidesKeepAlives: true,
  }),
  row("ai-sdk-azure", "azure", aiSdk(import.meta.resolve("@ai-sdk/azure"), "createAzure"), {
    hidesKeepAlives: true,
  }),
  row("ai-sdk-anthropic", "anthropic", aiSdk(import.meta.resolve("@ai-sdk/anthropic"), "createAnthropic"), {
    dropsTopP: true,
  }),
  row(
    "ai-sdk-google",
    "gemini",
    aiSdk(import.meta.resolve("@ai-sdk/google"), "createGoogleGenerativeAI", { path: "/v1beta" }),
  ),
  row("ai-sdk-groq", "groq", aiSdk(import.meta.resolve("@ai-sdk/groq"), "createGroq"), {
    dropsStreamErrorFields: true,
    notes: ["pdf"],
    hidesKeepAlives: true,
  }),
  row("ai-sdk-mistral", "mistral", aiSdk(import.meta.resolve("@ai-sdk/mistral"), "createMistral"), {
    notes: ["pdf"],
    hidesKeepAlives: true,
  }),
  row("ai-sdk-deepseek", "deepseek", aiSdk(import.meta.resolve("@ai-sdk/deepseek"), "createDeepSeek"), {
    notes: ["image", "pdf"],
    hidesKeepAlives: true,
  }),
  row(
    "ai-sdk-bedrock",
    "bedrock",
    aiSdk(import.meta.resolve("@ai-sdk/amazon-bedrock"), "createAmazonBedrock", {
      path: "",
      options: 'region: "us-east-1"',
    }),
    { notes: ["pdf"] },
  ),
];

export const PICK = { name: "client_pick" };
export const LOOK_UP = { name: "look-up", args: { id: "7" } };

/** The tool of the variant `drawing`. */
const DRAW = `import { clientTool } from "@b4run/sdk";
export default clientTool({ description: "Draw", streamArguments: true });`;

const routeFile = (
  model: string,
  { output, ...options }: Variant = {},
) => `import { agent, openai } from "@b4run/sdk";
import { z } from "zod";
export default agent({ model: ${model}, output: ${output}, ...${JSON.stringify(options)} });`;

/** An agent's options. With `isOlder`, its model is one that takes a temperature. `output` is source text. */
type Variant = { isOlder?: boolean; output?: string } & Record<string, unknown>;

/**
 * Serves one app to a file's tests, with the route `/<route>` for each adapter and `/<route>-<variant>` for each
 * variant. `others` has more routes' models. A test fails if a request broke one of a provider's rules.
 */
export function serveAdapters(variants: Record<string, Variant> = {}, others: Record<string, string> = {}) {
  const suffixed = Object.entries(variants).map(([name, variant]) => [`-${name}`, variant] as const);
  const routes = ADAPTERS.flatMap(({ route, source, name, olderName = name, model }) =>
    [["", {}] as const, ...suffixed].map(([suffix, { isOlder, ...options }]: readonly [string, Variant]) => ({
      id: `/${route}${suffix}`,
      text: routeFile(source(isOlder ? olderName : name, model.url), options),
    })),
  );
  for (const [route, model] of Object.entries(others))
    routes.push({ id: `/${route}`, text: routeFile(model) });
  const { chat, anthropic, gemini } = PROVIDERS;
  const app = new TestApp(
    {
      "b4.config.ts": configFile({ server: { agui: { clientTools: routes.map(({ id }) => id) } } }),
      "src/tools/look-up.ts": toolFile(
        "inputSchema: z.object({ id: z.string() }), run: ({ id }) => `found ${id}`",
      ),
      ...Object.fromEntries(routes.map(({ id, text }) => [`src/app${id}/index.ts`, text])),
      ...Object.fromEntries(
        routes.flatMap(({ id }) => (id.endsWith("-drawing") ? [[`src/app${id}/tools/draw.ts`, DRAW]] : [])),
      ),
    },
    { ...chat.standIn.env, ...anthropic.standIn.env, ...gemini.standIn.env },
  );
  const standIns = Object.values(PROVIDERS).map(({ standIn }) => standIn);

  let server;
  beforeAll(async () => void (server = await app.serve()));
  afterEach(() =>
    assert.deepEqual(
      standIns.flatMap(({ violations }) => violations.splice(0)),
      [],
    ),
  );
  afterAll(() => Promise.all([app, ...standIns].map((it) => it[Symbol.asyncDispose]())));

  const urlOf = (route: string) => `${server.url}/agui/${route}`;
  return {
    app,
    urlOf,
    open: (route: string) => new Page(urlOf(route), [clientTool("pick")]),
    crashAndRestart: async () => {
      await server.crash();
      server = await app.serve();
    },
  };
}
