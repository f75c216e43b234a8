import type { ClientToolCallStore, IssuedToolCall, ToolCallRecord, ToolCallResult } from "@b4run/sdk";

/** Checks by name. Each is given an empty store. */
export type Checks = Record<string, (store: ClientToolCallStore) => Promise<void>>;

export const THREAD = "thread";
/** Past 32 bits, as every real time is. */
export const NOW = Date.UTC(2030, 0, 1);

export function call(toolCallId: string, overrides: Partial<IssuedToolCall> = {}): IssuedToolCall {
  return {
    threadId: THREAD,
    toolCallId,
    runId: "run",
    routeId: "/chat",
    kind: "client",
    name: "get_time_zone",
    issuedAt: NOW,
    expiresAt: NOW + 600_000,
    ...overrides,
  };
}

export function result(content: ToolCallResult["content"]): ToolCallResult {
  return { messageId: "message", content };
}

export async function issueAll(
  store: ClientToolCallStore,
  toolCallIds: readonly string[],
  threadId: string = THREAD,
): Promise<void> {
  for (const id of toolCallIds) await store.issue(call(id, { threadId }));
}

export function idsOf(records: readonly ToolCallRecord[]): string[] {
  return records.map(({ toolCallId }) => toolCallId);
}

/** Strings that a careless store would refuse, change or mix up. */
export const AWKWARD: readonly string[] = [
  "a",
  "A",
  "a ",
  "a\0",
  "a\0b",
  "a\\u0000",
  "\uD800",
  "\uDC00",
  "\uFFFD",
  "\u00E9",
  "e\u0301",
  "😀",
  "1",
  "01",
  "%",
  "'; --",
  "$1",
  "\r\n",
  "__proto__",
];
