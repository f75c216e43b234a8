// OpenAI, and every server that speaks its APIs.
import { validateHeaderName, validateHeaderValue } from "node:http";
import { unescape } from "node:querystring";
import { type ChatClient, ConfigError } from "@b4run/toolloop";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { z } from "zod";
import { chatCompletionsClient } from "./chat-completions/client.ts";
import { type Environment, readBaseUrl, readKey } from "./environment.ts";
import { accountOf, newLessons } from "./lessons.ts";
import { ModelError } from "./model-error.ts";
import type { Model } from "./model.ts";
import { type Proxies, readProxies } from "./proxy.ts";

const OPENAI_URL = "https://api.openai.com/v1";
/** These refuse tools on Chat Completions. So may later ones, whose refusal then says so. */
const NEEDS_RESPONSES = /^gpt-(5\.[6-9]|[6-9])|codex|-pro\b|deep-research|computer-use/;
const USE_RESPONSES = /v1\/responses|responses API/i;
const OF_THE_CONNECTION = /^(content-length|expect|keep-alive|transfer-encoding|upgrade)$/i;

/** Where a model is, and what each request to it carries. */
export interface Endpoint {
  account: string;
  model: string;
  /** May have a query. */
  baseUrl: URL;
  headers: Record<string, string>;
  body: JsonObject;
  proxies: Proxies | undefined;
}

const optionsSchema = z.strictObject({
  kind: z.literal("openai"),
  model: z.string().trim().min(1),
  apiKey: z.string().optional(),
  baseUrl: z.string().optional(),
  headers: z.record(z.string(), z.string().optional()).default({}),
  api: z.enum(["chat", "responses"]).optional(),
  body: z.record(z.string(), z.unknown()).default({}),
});
type Options = z.output<typeof optionsSchema>;

/** Undefined unless this is `"openai:<model>"` or what `openai()` makes. */
export function parseOpenAi(given: unknown): Options | undefined {
  const model = typeof given === "string" && /^openai:(\S+)$/.exec(given)?.[1];
  if (model) return { kind: "openai", model, headers: {}, body: {} };
  if (!isJsonObject(given) || given.kind !== "openai") return undefined;
  const { data, error } = optionsSchema.safeParse(given);
  if (data) return data;
  const faults = error.issues.map(({ path, message }) => [...path.slice(0, 1), message].join(": "));
  throw new ConfigError(`openai() has a wrong option. ${faults.join(". ")}.`);
}

/** The accounts whose refusal has said to use the Responses API. */
const switched = newLessons<true>();

export function connectOpenAi(options: Options, env: Environment): Model {
  const endpoint = endpointOf(options, env);
  const { model: name, baseUrl, account } = endpoint;
  const needsResponses = baseUrl.href === OPENAI_URL && NEEDS_RESPONSES.test(name);
  const chat = chatCompletionsClient(endpoint);
  let responses: Promise<ChatClient> | undefined;

  const complete: ChatClient["complete"] = async (request, callOptions) => {
    const usesResponses = options.api ? options.api === "responses" : needsResponses || switched.get(account);
    if (!usesResponses) {
      try {
        return await chat.complete(request, callOptions);
      } catch (error) {
        if (options.api || !USE_RESPONSES.test(ModelError.from(error).said)) throw error;
      }
    }
    responses ??= import("./responses.ts").then((it) => it.responsesClient(endpoint));
    const response = await (await responses).complete(request, callOptions);
    if (!usesResponses) switched.set(account, true);
    return response;
  };
  return { provider: "openai", name, client: { complete }, account };
}

function endpointOf({ model, body, ...given }: Options, env: Environment): Endpoint {
  // The environment's key belongs to the environment's address. Even a blank `baseUrl` says that it is not meant.
  const hasOwnUrl = given.baseUrl !== undefined;
  const apiKey = readKey(given, "apiKey") ?? (hasOwnUrl ? undefined : readKey(env, "OPENAI_API_KEY"));
  if (given.baseUrl?.trim() === "")
    throw new ConfigError("openai() has an empty baseUrl. Set it, or leave it out.");
  const baseUrl = hasOwnUrl
    ? readBaseUrl(given, "baseUrl", OPENAI_URL)
    : readBaseUrl(env, "OPENAI_BASE_URL", OPENAI_URL);

  const headers: Endpoint["headers"] = {
    "user-agent": "b4",
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
  };
  for (const [name, value] of Object.entries(given.headers))
    if (value !== undefined) headers[name.toLowerCase()] = checkHeader(name, value.trim());

  // Local servers such as Ollama need no key.
  if (!headers.authorization && baseUrl === OPENAI_URL) {
    throw new ConfigError(
      hasOwnUrl
        ? "openai() has a baseUrl, so OPENAI_API_KEY is not used. Give it an apiKey too."
        : "OPENAI_API_KEY is not set. Put it in .env or the environment, or set OPENAI_BASE_URL to a server that needs no key.",
    );
  }
  // `fetch` refuses a URL with a password, and quotes it.
  const url = new URL(baseUrl);
  if (url.username)
    headers.authorization ??= `Basic ${Buffer.from(unescape(`${url.username}:${url.password}`)).toString("base64")}`;
  url.username = url.password = "";
  const account = accountOf(url.href, model, headers);
  const proxies = readProxies(env);
  const hasProxy = proxies?.[url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY"];
  if (hasProxy && headers["proxy-authorization"])
    throw new ConfigError(
      "openai() has a Proxy-Authorization header. Put the name and password in the proxy's URL.",
    );
  return { account, model, baseUrl: url, headers, body, proxies: hasProxy ? proxies : undefined };
}

function checkHeader(name: string, value: string): string {
  if (OF_THE_CONNECTION.test(name))
    throw new ConfigError(
      `openai() has a header, ${JSON.stringify(name)}, that is the connection's to set. Leave it out.`,
    );
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
    return value;
  } catch {
    throw new ConfigError(
      `openai() has a header, ${JSON.stringify(name)}, with a character that HTTP does not allow.`,
    );
  }
}
