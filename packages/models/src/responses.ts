// OpenAI's Responses API, through the AI SDK's package. Loaded only for a model that uses it.
import { createOpenAI } from "@ai-sdk/openai";
import type { ChatClient } from "@b4run/toolloop";
import { isJsonObject, type JsonObject, parseObject } from "@b4run/toolloop/internal";
import { aiSdkClient, type Listener } from "./ai-sdk/client.ts";
import { withPath } from "./environment.ts";
import type { Endpoint } from "./openai.ts";
import { fetchDispatcherFor } from "./proxy.ts";

export async function responsesClient({
  account,
  model,
  baseUrl,
  headers,
  body,
  proxies,
}: Endpoint): Promise<ChatClient> {
  const url = withPath(baseUrl, "/responses");
  const dispatcher = proxies && (await fetchDispatcherFor(proxies));

  /** By a call's signal. The package keeps signs of life to itself until the first token. */
  const listeners = new WeakMap<AbortSignal, Listener>();

  // The package only writes the body and reads the stream, so no key or address of the environment gets in.
  const post: typeof fetch = async (_url, init) => {
    const written = typeof init?.body === "string" ? parseObject(init.body) : undefined;
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(merge(written ?? {}, body)),
      signal: init?.signal,
      // As on Chat Completions. A header of the app's own may hold a key, and would follow to any host.
      redirect: "manual",
      dispatcher,
    });
    const listener = init?.signal && listeners.get(init.signal);
    const watched = new TransformStream<Uint8Array, Uint8Array>({
      transform(bytes, next) {
        listener?.onAlive?.();
        listener?.onBytes(bytes.length);
        next.enqueue(bytes);
      },
    });
    return new Response(response.body?.pipeThrough(watched), {
      status: response.status,
      headers: [...response.headers],
    });
  };

  const provider = createOpenAI({ baseURL: baseUrl.origin, apiKey: "", fetch: post });
  return aiSdkClient(provider.responses(model), `${account} responses`, {
    host: baseUrl.hostname,
    watch(listener, call) {
      listeners.set(listener.signal, listener);
      return call();
    },
  });
}

/** So that `body: { reasoning: { summary } }` leaves the effort in place. */
function merge(written: JsonObject, extra: JsonObject): JsonObject {
  const merged = Object.entries(extra).map(([key, value]): [string, unknown] => {
    const old = written[key];
    return [key, isJsonObject(old) && isJsonObject(value) ? { ...old, ...value } : value];
  });
  return { ...written, ...Object.fromEntries(merged) };
}
