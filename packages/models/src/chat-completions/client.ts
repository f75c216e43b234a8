// On Node's own HTTP client, because an SDK, or `fetch` and its web streams, is most of the cost of a token.
import * as http from "node:http";
import * as https from "node:https";
import type { ChatClient } from "@b4run/toolloop";
import { createParser } from "eventsource-parser";
import { withPath } from "../environment.ts";
import { codeIn } from "../error-fields.ts";
import { ModelError } from "../model-error.ts";
import type { Endpoint } from "../openai.ts";
import { providerClient } from "../provider-client.ts";
import { sharedByProxies } from "../proxy.ts";
import { ChunkReader } from "./chunks.ts";
import { dialectOf, toRequestBody } from "./wire.ts";

const MAX_ERROR_CHARACTERS = 4000;

const agentsFor = sharedByProxies((proxyEnv) => {
  const options = { keepAlive: true, timeout: 5000, proxyEnv };
  return new Map([http, https].map((transport) => [transport, new transport.Agent(options)]));
});

export function chatCompletionsClient({ account, model, baseUrl, body, ...endpoint }: Endpoint): ChatClient {
  const url = withPath(baseUrl, "/chat/completions");
  const transport = url.protocol === "https:" ? https : http;
  const agent = endpoint.proxies && agentsFor(endpoint.proxies).get(transport);
  const headers = { accept: "text/event-stream", "content-type": "application/json", ...endpoint.headers };
  const dialect = dialectOf(model, baseUrl.href);
  // Behind one address there may be many providers, each with reasoning of its own.
  const writer = `chat ${baseUrl.hostname} ${model}`;

  return providerClient({
    account,
    model,
    dialect,
    adds: ["max_tokens", "stream_options", "pastReasoning"],
    async send(request, reply, { signal, onAlive, without }) {
      const json = JSON.stringify({
        ...toRequestBody(request, { model, dialect, writer, without }),
        ...body,
      });
      const response = await post(transport.request(url, { method: "POST", headers, agent, signal }), json);

      const reader = new ChunkReader(reply);
      const parser = createParser({
        onEvent({ data }) {
          if (data !== "" && data !== "[DONE]") reader.read(data);
        },
        onComment: onAlive,
      });
      await readText(response, (text) => {
        reply.meter.receive(text.length);
        parser.feed(text);
      });
      if (reply.finishReason === undefined) throw new ModelError("incomplete");
      reply.providerData = reader.providerData(writer);
    },
  });
}

/** Resolves to a successful response whose body is still to be read. */
async function post(request: http.ClientRequest, body: string): Promise<http.IncomingMessage> {
  const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
    request
      .on("response", resolve)
      .on("error", (error) => reject(new ModelError("unreachable", { cause: withoutPassword(error) })))
      .end(body);
  });
  const { statusCode: status = 0, headers } = response;
  if (status >= 200 && status < 300) return response;

  let text = "";
  const failure = (): ModelError => {
    const error = new Error(`HTTP ${status}: ${text.slice(0, MAX_ERROR_CHARACTERS)}`);
    return ModelError.from(Object.assign(error, { status, code: codeIn(text) }), headers);
  };
  await readText(response, (piece) => {
    text += piece;
    if (text.length > MAX_ERROR_CHARACTERS) throw failure();
  });
  throw failure();
}

/** Node's error for a refused tunnel quotes the proxy's whole URL. */
function withoutPassword(error: Error): Error {
  const message = error.message.replaceAll(/\/\/\S*@/g, "//");
  return message === error.message ? error : new Error(message);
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
