import type { Principal } from "@b4run/sdk";

type FetchHandler = (request: Request) => Response | Promise<Response>;
type HandlerWithEnv = (request: Request, env: object | undefined) => Response | Promise<Response>;

/** A server's base URL, a fetch handler, or anything that has one, such as a Hono app. */
export type TestTarget = string | URL | FetchHandler | { fetch: FetchHandler };

/** The server refused a request, or a run ended with `RUN_ERROR`. */
export class RunError extends Error {
  override readonly name: string = "RunError";
  readonly code: string | undefined;
  /** The HTTP status of a refusal. A run that failed after its stream began has none. */
  readonly status: number | undefined;

  constructor({ message, code, status }: { message: string; code?: string; status?: number }) {
    super(code ? `${message} [${code}]` : message);
    this.code = code;
    this.status = status;
  }
}

export interface Connection {
  /** The URL of one of b4's paths, such as `/threads`. */
  urlOf(path: string): string;
  /** Rejects with a `RunError` if the server refuses. */
  fetch: (url: string, init: RequestInit) => Promise<Response>;
}

/** The server's sign-in reads this key of Hono's `env`, which no request over a network can set. */
const TEST_PRINCIPAL = Symbol.for("b4.testPrincipal");

export function connect(target: TestTarget, basePath: string, principal: Principal | undefined): Connection {
  const isUrl = typeof target === "string" || target instanceof URL;
  if (isUrl && principal)
    throw new TypeError(
      "A principal cannot be sent to a URL. Pass the server itself, or sign in with headers.",
    );
  const base = `${isUrl ? String(target) : "http://localhost"}/${basePath}/`.replaceAll(/(?<!:)\/{2,}/g, "/");

  function send(request: Request): Response | Promise<Response> {
    if (isUrl) return fetch(request);
    const handler: HandlerWithEnv = typeof target === "function" ? target : target.fetch.bind(target);
    return handler(request, principal && { [TEST_PRINCIPAL]: principal });
  }

  return {
    urlOf: (path) => base + path.replace(/^\//, ""),
    async fetch(url, init) {
      const response = await send(new Request(url, init));
      if (response.ok) return response;
      throw await toRefusal(response);
    },
  };
}

async function toRefusal(response: Response): Promise<RunError> {
  const { status } = response;
  const error = field(await response.json().catch(() => undefined), "error");
  const [code, message] = [field(error, "code"), field(error, "message")];
  return typeof code === "string" && typeof message === "string"
    ? new RunError({ status, code, message })
    : new RunError({ status, message: `The reply has status ${status} and is not b4's. Check the path.` });
}

function field(value: unknown, name: string): unknown {
  return Reflect.get(Object(value), name);
}
