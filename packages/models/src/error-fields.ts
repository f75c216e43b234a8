// What providers' errors say, wherever their SDKs and wire formats put it.
import { isJsonObject, type JsonObject, parseObject } from "@b4run/toolloop/internal";

const MAX_SAID_CHARACTERS = 8000;
/** How far to look through errors that wrap others. */
const MAX_WRAPPERS = 4;

export interface ErrorFields {
  status?: number;
  /** The provider's or the network's name for the failure, such as `insufficient_quota` or `ECONNREFUSED`. */
  code?: string;
  /** The provider's own words, which may quote the conversation. */
  said?: string;
  retryAfterMs?: number;
}

export function readErrorFields(thrown: unknown, headers?: unknown): ErrorFields & { said: string } {
  const fields = isJsonObject(thrown) ? thrown : { message: thrown };
  const { $metadata: aws, message, code, type, param, error, data } = fields;
  const status = [
    fields.status,
    fields.statusCode,
    fields.status_code,
    isJsonObject(aws) && aws.httpStatusCode,
    code,
    // LangChain wraps some errors in its own.
    isJsonObject(fields.cause) && fields.cause.status,
  ]
    .map(Number)
    .find((it) => it >= 400 && it < 600);
  const said = [message, code, type, param, error, data]
    .flatMap((it) => (typeof it === "string" ? it : isJsonObject(it) ? describe(it) : []))
    .join(" ")
    .slice(0, MAX_SAID_CHARACTERS);
  return {
    status,
    said,
    code: codeIn(thrown),
    retryAfterMs: readRetryAfter(headers ?? fields.headers, said),
  };
}

/** Only a single word passes, because this is for the default log. */
export function asCode(value: unknown): string | undefined {
  return typeof value === "string" && /^[a-z][\w.-]{0,63}$/i.test(value) ? value : undefined;
}

/** The innermost is the most exact. */
export function codeIn(error: unknown, depth: number = MAX_WRAPPERS): string | undefined {
  const fields = typeof error === "string" ? parseObject(error) : error;
  if (!isJsonObject(fields) || depth === 0) return undefined;
  const inner = codeIn(fields.error ?? fields.data ?? fields.cause, depth - 1);
  return inner ?? asCode(fields.code) ?? asCode(fields.status) ?? asCode(fields.type);
}

function describe(body: JsonObject): string {
  try {
    return JSON.stringify(body);
  } catch {
    return "";
  }
}

function readRetryAfter(headers: unknown, said: string): number | undefined {
  const header = (name: string): unknown =>
    headers instanceof Headers ? headers.get(name) : isJsonObject(headers) && headers[name];
  const after = String(header("retry-after"));
  return [
    Number.parseFloat(String(header("retry-after-ms"))),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Math.max(0, Date.parse(after) - Date.now()),
    // Gemini says it in the body.
    Number(/retryDelay\W+([\d.]+)s/.exec(said)?.[1]) * 1000,
  ].find((it) => it >= 0);
}
