import type { ChatClient } from "@b4run/toolloop";
import { createParser } from "eventsource-parser";
import { withPath } from "../environment.ts";
import { ModelError } from "../model-error.ts";
import type { Endpoint } from "../openai.ts";
import { providerClient } from "../provider-client.ts";
import { dispatcherFor } from "../proxy.ts";
import { ChunkReader } from "./chunks.ts";
import { post } from "./post.ts";
import { dialectOf, toRequestBody } from "./wire.ts";

export function chatCompletionsClient({ account, model, baseUrl, body, ...endpoint }: Endpoint): ChatClient {
  const url = withPath(baseUrl, "/chat/completions");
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

      const reader = new ChunkReader(reply);
      const parser = createParser({
        onEvent({ data }) {
          if (data !== "" && data !== "[DONE]") reader.read(data);
        },
        onComment: onAlive,
      });
      await post(await dispatcherFor(endpoint.proxies), { url, headers, body: json, signal }, (text) => {
        reply.meter.receive(text.length);
        parser.feed(text);
      });
      if (reply.finishReason === undefined) throw new ModelError("incomplete");
      reply.providerData = reader.providerData(writer);
    },
  });
}
