// On undici's lowest level, because an SDK, `fetch` or any kind of stream is most of the cost of a token.
import { StringDecoder } from "node:string_decoder";
import type { Dispatcher } from "undici";
import { codeIn } from "../error-fields.ts";
import { ModelError } from "../model-error.ts";

const MAX_ERROR_CHARACTERS = 4000;
/** b4 times a model's silence itself. */
const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };

interface Post {
  url: URL;
  headers: Record<string, string>;
  body: string;
  signal: AbortSignal;
}

/** Hands a successful response to `onText` as it arrives. Rejects with a `ModelError`, or whatever `onText` throws. */
export async function post(
  dispatcher: Dispatcher,
  { url, headers, body, signal }: Post,
  onText: (text: string) => void,
): Promise<void> {
  signal.throwIfAborted();
  const { promise: ended, resolve, reject } = Promise.withResolvers<void>();
  const decoder = new StringDecoder();
  let request: Dispatcher.DispatchController | undefined;
  let response: { status: number; headers: unknown } | undefined;
  let errorText = "";

  function stop(reason: unknown): void {
    reject(reason);
    request?.abort(new Error("The request was stopped."));
  }
  const abort = (): void => stop(signal.reason);
  const hasFailed = (): boolean => response === undefined || response.status >= 300;
  function failure(): ModelError {
    const error = new Error(`HTTP ${response?.status}: ${errorText.slice(0, MAX_ERROR_CHARACTERS)}`);
    const fields = { status: response?.status, code: codeIn(errorText) };
    return ModelError.from(Object.assign(error, fields), response?.headers);
  }

  signal.addEventListener("abort", abort);
  try {
    dispatcher.dispatch(
      { origin: url.origin, path: url.pathname + url.search, method: "POST", headers, body, ...NO_TIMEOUTS },
      {
        onRequestStart(controller) {
          request = controller;
          // It was still waiting for a connection.
          if (signal.aborted) abort();
        },
        onResponseStart(_controller, status, received) {
          response = { status, headers: received };
        },
        onResponseData(_controller, bytes) {
          try {
            if (!hasFailed()) onText(decoder.write(bytes));
            else if ((errorText += decoder.write(bytes)).length > MAX_ERROR_CHARACTERS) stop(failure());
          } catch (error) {
            stop(error);
          }
        },
        onResponseEnd: () => (hasFailed() ? reject(failure()) : resolve()),
        onResponseError: (_controller, cause) =>
          reject(new ModelError(response ? "incomplete" : "unreachable", { cause })),
      },
    );
    await ended;
  } finally {
    signal.removeEventListener("abort", abort);
  }
}
