// On Node's own HTTP client, because an SDK, or `fetch` and its web streams, is most of the cost of a token.
import * as http from "node:http";
import * as https from "node:https";
import { type ChatClient, ConfigError } from "@b4run/toolloop";
import { createParser } from "eventsource-parser";
import { adaptRequest } from "../adapt-request.ts";
import { type Environment, readBaseUrl, readKey } from "../environment.ts";
import { ModelError } from "../model-error.ts";
import { ReplyBuilder } from "../reply-builder.ts";
import { dialectOf, parseChunk, readChunk, toRequestBody } from "./wire.ts";

const OPENAI_URL = "https://api.openai.com/v1";
const MAX_ERROR_CHARACTERS = 2000;

/** Speaks to OpenAI, or to the server that `OPENAI_BASE_URL` names. It makes one attempt for each call. */
export function chatCompletionsClient(model: string, env: Environment): ChatClient {
  const apiKey = readKey(env, "OPENAI_API_KEY");
  const baseUrl = readBaseUrl(env, "OPENAI_BASE_URL", OPENAI_URL);

  // Local servers such as Ollama need no key.
  if (!apiKey && baseUrl === OPENAI_URL) {
    throw new ConfigError(
      "OPENAI_API_KEY is not set. Put it in .env or the environment, or set OPENAI_BASE_URL to a server that needs no key.",
    );
  }

  const dialect = dialectOf(model, baseUrl);
  const url = new URL(`${baseUrl}/chat/completions`);
  const headers = {
    accept: "text/event-stream",
    "user-agent": "b4",
    "content-type": "application/json",
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
  };

  return {
    async complete(request, { signal, onDelta }) {
      const body = JSON.stringify(toRequestBody(model, adaptRequest(request, dialect)));
      const response = await post(url, headers, body, signal);

      const reply = new ReplyBuilder(onDelta);
      const parser = createParser({
        onEvent({ data }) {
          if (data !== "" && data !== "[DONE]") readChunk(parseChunk(data), reply);
        },
      });
      await readText(response, (text) => parser.feed(text));

      if (reply.finishReason === undefined) throw new ModelError("incomplete");
      return reply.build();
    },
  };
}

/** Resolves to a successful response whose body is still to be read. */
async function post(
  url: URL,
  headers: http.OutgoingHttpHeaders,
  body: string,
  signal: AbortSignal,
): Promise<http.IncomingMessage> {
  const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
    (url.protocol === "https:" ? https : http)
      .request(url, { method: "POST", headers, signal }, resolve)
      .on("error", (cause) => reject(new ModelError("unreachable", { cause })))
      .end(body);
  });
  const status = response.statusCode ?? 0;
  if (status >= 200 && status < 300) return response;

  let text = "";
  await readText(response, (piece) => (text = (text + piece).slice(0, MAX_ERROR_CHARACTERS)));
  throw Object.assign(new Error(`HTTP ${status}: ${text}`), {
    status,
    headers: { "retry-after": response.headers["retry-after"] },
  });
}

/** Rejects with whatever `onText` throws, or if the connection breaks. */
function readText(response: http.IncomingMessage, onText: (text: string) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    response
      .setEncoding("utf8")
      .on("data", (text: string) => {
        try {
          onText(text);
        } catch (error) {
          reject(error);
          response.destroy();
        }
      })
      .on("error", (cause) => reject(new ModelError("incomplete", { cause })))
      .on("end", resolve);
  });
}
