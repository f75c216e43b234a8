import type { B4Error } from "@b4run/core/service";
import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";

const INVALID_DEFINITIONS = { status: 422, errorId: "B4_E5401" } as const;

const RESPONSES: Record<B4Error["code"], { status: ContentfulStatusCode; errorId?: string }> = {
  invalid_json: { status: 400 },
  invalid_envelope: { status: 400 },
  unauthenticated: { status: 401 },
  forbidden: { status: 403 },
  refused: { status: 403 },
  thread_not_found: { status: 404 },
  run_not_found: { status: 404 },
  grant_not_found: { status: 404 },
  wait_not_found: { status: 404 },
  approval_not_found: { status: 404 },
  route_not_found: { status: 404 },
  client_tool_pending: { status: 409 },
  resume_required: { status: 409 },
  resume_route_mismatch: { status: 409 },
  stale_interrupt: { status: 409 },
  thread_exists: { status: 409 },
  run_in_flight: { status: 409 },
  wait_closed: { status: 410 },
  payload_too_large: { status: 413 },
  client_tool_result_too_large: { status: 413 },
  unsupported_media_type: { status: 415 },
  unsupported_option: { status: 422 },
  webhook_not_allowed: { status: 422 },
  client_tools_not_allowed: { status: 422 },
  client_tools_not_supported: { status: 422 },
  invalid_client_tool: INVALID_DEFINITIONS,
  duplicate_client_tool: INVALID_DEFINITIONS,
  client_tool_too_deep: INVALID_DEFINITIONS,
  client_tool_budget_exceeded: INVALID_DEFINITIONS,
  queue_full: { status: 429 },
  quota_exceeded: { status: 429 },
  client_tool_store_unavailable: { status: 503 },
  storage_unavailable: { status: 503 },
  shutting_down: { status: 503 },
  model_error: { status: 500 },
  malformed_tool_input: { status: 500 },
  recovery_failed: { status: 500 },
  max_iterations: { status: 500 },
  invalid_output: { status: 500 },
  INTERRUPT_RECONCILIATION_ERROR: { status: 500 },
  internal_error: { status: 500 },
};

export function refuse(c: Context, { code, message, retryAfterMs }: B4Error): Response {
  if (retryAfterMs !== undefined) c.header("Retry-After", `${Math.ceil(retryAfterMs / 1000)}`);
  const { status, errorId } = RESPONSES[code];
  return c.json({ error: { code, message, errorId } }, status);
}

/** For a request that never reaches the app. */
export function toRefusal({ code, message }: B4Error): Response {
  return Response.json({ error: { code, message } }, { status: RESPONSES[code].status });
}
