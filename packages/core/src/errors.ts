import { ModelError } from "@b4run/models";
import { recogniseAcrossCopies } from "@b4run/toolloop/internal";

/** Fixed strings: a message says how to put things right and never repeats text from a request. */
const MESSAGES = {
  invalid_json: "The body is not valid JSON.",
  invalid_envelope: "The body is not a valid request.",
  unsupported_media_type: "Send the body as JSON, with the header Content-Type: application/json.",
  unsupported_option: "The request asks for something that this server does not serve.",
  unauthenticated: "The credentials are missing or were refused. Sign in, and send them with the request.",
  forbidden: "You may not do this to this thread. Use a thread of your own.",
  thread_not_found: "There is no such thread.",
  run_not_found: "There is no such run, or it ended too long ago. Load the thread instead.",
  thread_exists: "A thread with this id exists. Use it, or choose another id.",
  resume_required:
    "This thread is waiting for an approval. Decide it in `resume`, with or before the new message.",
  resume_route_mismatch: "Another route raised this interrupt. Send `resume` to that route.",
  route_not_found: "There is no such route. `b4 routes` lists the ones this app has.",
  client_tool_pending:
    "This thread is waiting on a call. Answer it over AG-UI, on the route that made it. A new user message sent there abandons a client tool's call.",
  stale_interrupt: "`resume` names an interrupt that this thread never raised. Send the request without it.",
  run_in_flight: "Another run is using this thread. Wait for it to finish, then send the request again.",
  payload_too_large:
    "The request brings too much that is new. Send less, reload the page, or raise server.agui.limits.bodyBytes.",
  client_tool_result_too_large:
    "A client tool's result is too large. The call is still open: send a shorter result, or raise server.agui.limits.resultBytes.",
  client_tools_not_allowed: "This route does not take client tools.",
  client_tools_not_supported:
    "This route cannot call client tools. An agent needs a model that can call tools, and a graph needs clientToolsMiddleware(). Change the route, or send no `tools`.",
  invalid_client_tool: "A client tool's definition is not valid.",
  duplicate_client_tool: "Two client tools have the same name.",
  client_tool_too_deep: "A client tool's schema is nested too deeply.",
  client_tool_budget_exceeded: "The client tools are too many or too large.",
  client_tool_store_unavailable:
    "The tool call store is unavailable. Nothing was lost: send the request again.",
  storage_unavailable: "The database is unavailable. Nothing was lost: send the request again.",
  shutting_down: "The server is shutting down. Send the request again.",
  quota_exceeded: "A quota is used up. Try again when it starts over.",
  grant_not_found: "You have no such grant. `GET /grants` lists yours.",
  wait_not_found: "There is no such wait. Use the URL or the token that `waitFor` gave to its `start`.",
  wait_closed: "It is too late: the wait has timed out, or its call was cancelled.",
  approval_not_found: "You have no such approval to decide. `GET /approvals` lists yours.",
  webhook_not_allowed: "This server sends no webhook to that address. Add it to server.webhooks.allow.",
  queue_full:
    "Too many runs are waiting on this thread. Wait for some to end, or raise server.maxQueuedRuns.",
  recovery_failed:
    "The turn was taken up three times and got no further, so it was stopped. Send a new message to go on.",
  refused: "The app refused this run.",
  model_error: "The model call failed.",
  malformed_tool_input:
    "The model wrote invalid tool arguments twice, so the run was stopped. Send a new message to go on.",
  invalid_output:
    "The model's reply did not match the agent's output schema, and neither did its repair. Ask again, or simplify the schema.",
  max_iterations:
    "The run reached its limit of model calls. Send a new message to go on, or raise the agent's maxIterations.",
  INTERRUPT_RECONCILIATION_ERROR:
    "A tool call's result is missing from storage, so the model was not called. Send a new message to go on.",
  internal_error: "Something went wrong in the server. Its log has the cause.",
} as const;

export type ErrorCode = keyof typeof MESSAGES;

/** A failure that a client may be told of. Anything private goes in `cause`, which is only logged. */
export class B4Error extends Error {
  override readonly name: string = "B4Error";
  readonly code: ErrorCode;
  /** How long until the same request can succeed, if that is known. */
  readonly retryAfterMs: number | undefined;

  static {
    recogniseAcrossCopies(this, "B4Error");
  }

  constructor(code: ErrorCode, options: { message?: string; cause?: unknown; retryAfterMs?: number } = {}) {
    super(options.message ?? MESSAGES[code], options);
    this.code = code;
    this.retryAfterMs = options.retryAfterMs;
  }

  static from(error: unknown): B4Error {
    if (error instanceof B4Error) return error;
    if (error instanceof ModelError)
      return new B4Error("model_error", { message: error.message, cause: error.summary });
    return new B4Error("internal_error", { cause: error });
  }
}

/** Turns a database's failure into the error that a client is told of. */
export function fromStorage<Result>(
  operation: Promise<Result>,
  code: ErrorCode = "storage_unavailable",
): Promise<Result> {
  return operation.catch((cause: unknown) => {
    throw cause instanceof B4Error ? cause : new B4Error(code, { cause });
  });
}
