// Short ways to write what a thread has stored, and to put a request to it.
import { decide } from "../src/decide/decide.ts";
import { ABANDONED_CLIENT_TOOL_RESULT } from "../src/thread/fixed-results.ts";
import { Thread } from "../src/thread/thread.ts";

export const NOW = 1000;

export const user = (id, content = id) => ({ role: "user", id, content });
export const reply = (id, rest = {}) => ({ role: "assistant", id, routeId: "/chat", content: id, ...rest });
export const call = (id, kind = "client") => ({
  id,
  kind,
  name: `client_${id}`,
  publicName: id,
  arguments: "{}",
});
export const step = (...toolCalls) => reply("step", { content: "", toolCalls });
export const result = (toolCallId, content = `${toolCallId}!`, rest = {}) => ({
  role: "tool",
  id: `r-${toolCallId}`,
  toolCallId,
  content,
  ...rest,
});
export const abandoned = (id) => result(id, ABANDONED_CLIENT_TOOL_RESULT, { id: "close", abandoned: true });
export const record = (toolCallId, rest = {}) => ({
  toolCallId,
  name: toolCallId,
  kind: "client",
  routeId: "/chat",
  status: "outstanding",
  expiresAt: NOW + 1,
  ...rest,
});
export const answered = (id, rest = {}) =>
  record(id, { status: "answered", result: { messageId: `r-${id}`, content: `${id}!` }, ...rest });

/** `keep` is how much of the thread a fork has left. */
export function decideOn({ thread = [], records = [], runIds = [], keep, messages, ...settings }) {
  const request = {
    routeId: "/chat",
    runId: "run",
    caller: "browser",
    routeExists: (id) => id !== "/gone",
    resume: [],
    takesClientTools: true,
    maxResultBytes: 16,
    lateResults: "drop",
    messages,
    ...settings,
  };
  const stored = new Thread(thread);
  if (keep !== undefined) stored.rewind(keep);
  for (const runId of runIds) stored.runIds.add(runId);
  return decide(stored, new Map(records.map((it) => [it.toolCallId, it])), request, NOW);
}
