import type { ThreadReport } from "@b4run/core/setup";
import { escapeControls } from "@b4run/toolloop/internal";
import { printable } from "../problems.ts";

type StepReport = ThreadReport["steps"][number];
type CallReport = StepReport["calls"][number];
type WaitKind = ThreadReport["waits"][number]["kind"];
type Summary = Omit<ThreadReport, "steps" | "messages">;

const PREVIEW_LENGTH = 200;

const WAITS: Record<WaitKind, string> = {
  approval: "approval of",
  review: "someone else's approval of",
  client: "client tool",
  input: "question",
  signal: "webhook",
  timer: "timer",
};

export function formatJson(value: unknown): string {
  return printable(JSON.stringify(value, null, 2));
}

export function formatThreadList(threads: readonly Summary[]): string {
  const hasTenants = threads.some(({ tenantId }) => tenantId !== undefined);
  const ifTenants = (cell: string): string[] => (hasTenants ? [cell] : []);
  const rows = threads.map((thread) => {
    const { id, tenantId = "-", ownerId = "-", routeId = "-", updatedAt, status } = thread;
    const waits = new Set(waitsOf(thread).map(({ what }) => what));
    return [
      id,
      ...ifTenants(tenantId),
      ownerId,
      routeId,
      timeOf(updatedAt),
      status,
      [...waits].join(", ") || "-",
    ];
  });
  return formatTable(
    ["THREAD", ...ifTenants("TENANT"), "OWNER", "ROUTE", "UPDATED", "STATUS", "WAITS FOR"],
    rows,
  );
}

export function formatThread(thread: ThreadReport): string {
  const { id, ownerId = "-", routeId = "-", status, activeRunId, wakesAt, steps, messages } = thread;
  const lines = [
    `Thread     ${id}`,
    ...(thread.tenantId === undefined ? [] : [`Tenant     ${thread.tenantId}`]),
    `Owner      ${ownerId}`,
    `Route      ${routeId}`,
    `Created    ${timeOf(thread.createdAt)}`,
    `Updated    ${timeOf(thread.updatedAt)}`,
    `Status     ${status}${activeRunId === undefined ? "" : ` (run ${activeRunId})`}`,
    ...(status === "unfinished"
      ? [`Waits for  ${wakesAt === undefined ? "a retry or a new message" : "a server to take it up"}`]
      : []),
    ...waitsOf(thread).map(({ what, details }) => `Waits for  ${[what, ...details].join(", ")}`),
    "",
    "Messages",
    ...messages.map((message) => {
      const calls = message.role === "assistant" ? (message.toolCalls ?? []) : [];
      const parts = [preview(message.content), ...calls.map((call) => `[calls ${call.function.name}]`)];
      const author = message.role === "assistant" && (message.name ?? message.model);
      const inside = message.subagent ? `  [${message.subagent.name}] ` : "";
      return `  ${inside}${message.role}${author ? ` (${author})` : ""}: ${parts.filter(Boolean).join(" ")}`;
    }),
    ...steps.flatMap(describeStep),
  ];
  return lines.map(escapeControls).join("\n");
}

function describeStep({ routeId, status, stoppedBy, calls }: StepReport, index: number): string[] {
  return [
    "",
    `Step ${index + 1} on ${routeId}: ${status}${stoppedBy ? `, ended the run with ${stoppedBy}` : ""}`,
    ...calls.flatMap(describeCall),
  ];
}

function describeCall(call: CallReport): string[] {
  const details = {
    arguments: call.rawArguments === undefined ? preview(call.arguments) : undefined,
    expires: call.expiresAt === undefined ? undefined : timeOf(call.expiresAt),
    interrupt: call.interruptId,
    decision: call.decision,
    passed: call.passed?.join(", ") || undefined,
    executed: call.executed,
    reason: call.reason,
    "raw arguments": call.rawArguments,
  };
  return [
    `  ${call.toolCallId}  ${call.name} (${call.kind})  ${call.state}`,
    ...Object.entries(details).flatMap(([label, value]) =>
      value === undefined ? [] : [`    ${label}: ${value}`],
    ),
  ];
}

function waitsOf({ waits, queuedRuns }: Summary): { what: string; details: string[] }[] {
  const at = (label: string, time?: number): string[] =>
    time === undefined ? [] : [`${label} ${timeOf(time)}`];
  const ofCalls = waits.map(({ kind, name, inTool, question, expiresAt }) => ({
    what: `${WAITS[kind]} ${name}${inTool === undefined ? "" : ` in ${inTool}`}`,
    details: [
      ...(question === undefined ? [] : [`"${preview(question)}"`]),
      // A client call's own expiry is shown with its step.
      ...(kind === "client" && !inTool ? [] : at(kind === "timer" ? "due" : "until", expiresAt)),
    ],
  }));
  const ofRuns = queuedRuns.map(({ runId, notBefore }) => ({
    what: "queued run",
    details: [runId, ...at("not before", notBefore)],
  }));
  return [...ofCalls, ...ofRuns];
}

function preview(content: unknown = ""): string {
  const text = (typeof content === "string" ? content : JSON.stringify(content)).replaceAll(/\s+/g, " ");
  return text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text;
}

/** An app's own call store may hand back any number. */
function timeOf(milliseconds: number): string {
  const date = new Date(milliseconds);
  return Number.isNaN(date.getTime()) ? "unreadable" : date.toISOString();
}

export function formatTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [header, ...rows].map((cells) => cells.map(escapeControls));
  const widths = header.map((_, column) => Math.max(...lines.map((cells) => cells[column]?.length ?? 0)));
  return lines
    .map((cells) =>
      cells
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
